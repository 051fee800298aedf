#ifndef SUDOKU_CHECK_REPORT_HPP
#define SUDOKU_CHECK_REPORT_HPP

#include <sudoku/print.hpp>

#include <chrono>
#include <cstdint>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "options.hpp"
#include "pictures/picture.hpp"

/// The option that would read a board, where the library's reason asks for one.
std::string option_for(const sudoku::result& reason);

/// Its sentence, with digits in the chosen alphabet.
std::string sentence_of(const sudoku::result& outcome, const options& chosen);

/// A result, which the command may put in other words or under another name.
struct verdict {
    sudoku::result outcome{};
    std::string cause{};  // empty for the result's own
    std::string_view fault = name_of(outcome.kind());
    std::vector<sudoku::result> findings{};
};

/// Everything that the command writes, and the counts behind its exit status.
class report {
public:
    explicit report(const options& chosen);

    void start_file(const std::string& path);

    /// The file holds whole puzzles, so that is what the count will call them.
    void expect_puzzles() { has_puzzles_ = true; }

    /// What is written next is about a puzzle of this name, which may be empty. The `notes` say
    /// what was not checked.
    void start_puzzle(std::int64_t line, std::string_view name,
                      std::vector<std::string> notes = {});

    /// One more of that puzzle's notes.
    void note(std::int64_t line, std::string text);

    /// A board that was checked. `board` is its line for --json, and may be empty.
    void checked(std::int64_t line, const verdict& found, std::string_view board) {
        ++(found.outcome                                      ? passed_
           : found.outcome.kind() == sudoku::fault::undecided ? undecided_
                                                              : failed_);
        if (!found.outcome || chosen_.json || chosen_.explains)
            write_verdict(found, line, 0, board);
        if (shows_progress_) show_progress();
    }

    /// A board that passed, where nothing is written of such boards.
    void passed() {
        ++passed_;
        if (shows_progress_) show_progress();
    }

    /// A `cause` takes the place of the error's own words.
    void damaged(const sudoku::text_result& error, std::string cause = {});

    /// Trouble that the library has no result for. A line of 0 means the whole file.
    void trouble(std::int64_t line, std::string_view cause);

    void commented_out(std::int64_t boards) { commented_out_ += boards; }

    /// False once either output has been closed.
    static bool can_write() { return std::cout && std::cerr; }

    /// Whether a failed board should be drawn under its reason.
    bool draws_failures() const { return draws_; }

    /// Draws a failure. `grid` is the same board as the library draws it, which shows no jigsaw.
    template <int Capacity>
    void draw(const picture& shown, const sudoku::drawing<Capacity>& grid) {
        const char* const before = has_colour_ ? "\033[1;31m[" : "[";
        const char* const after = has_colour_ ? "]\033[0m" : "]";
        if (is_jigsaw(shown)) {
            failures() << with_regions(shown, before, after);
        } else {
            failures() << grid.marking(shown.marked, before, after);
        }
    }

    /// For --print grid. What goes to a file must read back, so only a terminal gets a jigsaw's
    /// regions.
    template <class Board, class Rules>
    void print_grid(const Board& board, const Rules& rules) const {
        if (prints_to_terminal_) {
            const picture shown = picture_of(board, board, rules, chosen_.symbols);
            if (is_jigsaw(shown)) return void(std::cout << with_regions(shown, "", "") << '\n');
        }
        std::cout << sudoku::as_grid(board, rules, chosen_.symbols) << '\n';
    }

    /// Keeps a picture for the document that `finish` writes, with its title and the words below
    /// it.
    void add_picture(picture shown, std::int64_t line, const verdict& found);

    /// Takes the progress line off the terminal, before anything else is written.
    void clear_progress();

    /// Writes the closing count, and gives the exit status.
    int finish();

private:
    using clock = std::chrono::steady_clock;

    std::ostream& failures() const {
        return chosen_.print == print_style::none ? std::cout : std::cerr;
    }
    std::int64_t boards() const { return passed_ + failed_ + undecided_ + damaged_; }
    const char* noun() const { return has_puzzles_ ? " puzzle" : " board"; }
    std::string place(std::int64_t line) const;
    /// Only damage has a column.
    void write_verdict(const verdict& found, std::int64_t line, std::int64_t column,
                       std::string_view board);
    void write_json(const verdict& found, std::int64_t line, std::int64_t column,
                    std::string_view board) const;
    std::string words_for(const verdict& found) const;
    void show_progress();

    const options& chosen_;
    bool draws_;
    bool prints_to_terminal_;
    bool has_colour_;
    bool shows_progress_;
    bool progress_is_shown_ = false;
    clock::time_point next_progress_;
    std::string name_;
    std::string json_name_;
    std::string puzzle_;
    std::vector<std::string> notes_;
    std::int64_t passed_ = 0;
    std::int64_t failed_ = 0;
    std::int64_t undecided_ = 0;
    std::int64_t damaged_ = 0;
    std::int64_t commented_out_ = 0;
    bool had_trouble_ = false;
    bool has_puzzles_ = false;
    std::vector<picture> pictures_;
};

#endif
