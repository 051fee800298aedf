#ifndef SUDOKU_CHECK_REPORT_HPP
#define SUDOKU_CHECK_REPORT_HPP

#include "../judging/account.hpp"
#include "../judging/distinct/first_places.hpp"
#include "../judging/jobs.hpp"
#include "../options/options.hpp"
#include "../reading/input.hpp"
#include "pictures/picture.hpp"

#include <sudoku/parse.hpp>

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Its sentence, with digits in the chosen alphabet.
std::string sentence_of(const sudoku::result& outcome, const options& chosen);

/// Everything that the command writes, and the counts behind its exit status.
class report {
public:
    explicit report(const options& chosen);

    /// Calls `check_file`, which adds what it finds, for each file of the run. Gives the exit
    /// status.
    int on_each_file(const std::function<void(input&)>& check_file);

    /// The file holds whole puzzles, so that is what the count will call them.
    void expect_puzzles() { has_puzzles_ = true; }

    void add(account&& made);

    /// Adds the account that `examine(inputs...)` gives, perhaps later and from copies of them.
    void add_later(const auto& examine, const auto&... inputs) {
        if (!jobs_) return add(examine(inputs...));
        jobs_->add([=, file = file_] {
            account made = examine(inputs...);
            made.file = file;
            return made;
        });
    }

    /// A board that passed, where nothing is searched, compared or written of such boards.
    void passed() {
        ++passed_;
        if (shows_progress_) show_progress();
    }

    /// A `cause` takes the place of the error's own words.
    void damaged(const sudoku::text_result& error, std::string cause = {}, origin from = {});

    /// A line of 0 means the whole file.
    void trouble(std::int64_t line, std::string_view cause);

    void commented_out(std::int64_t boards) { commented_out_ += boards; }

private:
    using clock = std::chrono::steady_clock;

    void write(account& one);
    std::optional<place> find_duplicate(account& one);
    void count(const account& one);
    void write_sentences(const account& one) const;
    void write_json(const account& one, std::optional<place> earlier) const;
    void keep_picture(account& one);
    void show_progress();
    void clear_progress();
    int finish();

    std::int64_t boards() const { return passed_ + failed_ + undecided_ + damaged_; }
    const char* noun() const { return has_puzzles_ ? " puzzle" : " board"; }
    std::string start_of_line(const account& one) const;
    std::string words_for(const account& one) const;

    const options& chosen_;
    std::vector<std::string> names_;  // of the files, with escapes
    std::vector<std::string> json_names_;
    std::size_t file_ = 0;
    bool shows_progress_;
    bool progress_is_shown_ = false;
    clock::time_point next_progress_;
    std::int64_t passed_ = 0;
    std::int64_t failed_ = 0;
    std::int64_t undecided_ = 0;
    std::int64_t damaged_ = 0;
    std::int64_t commented_out_ = 0;
    bool had_trouble_ = false;
    std::atomic<bool> has_puzzles_ = false;
    first_places seen_;
    gallery pictures_;
    std::optional<ordered_jobs<account>> jobs_;  // if there are any, only they call `write`
};

#endif
