#include "puzzles.hpp"

#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "board_text.hpp"
#include "converted.hpp"
#include "illustrate.hpp"
#include "input.hpp"
#include "one_or_many.hpp"
#include "other_formats.hpp"
#include "puzzle_verdict.hpp"
#include "report.hpp"

bool is_name_of_a_rule(std::string_view name) {
    return sudoku::parse_puzzle('.' + std::string{name} + '~').reason().code() != "unknown_rule";
}

bool is_short_form(std::string_view text) {
    return !without_leading_comments(text).empty() && sudoku::parse_puzzle(text);
}

namespace {

/// The text of a field that a spreadsheet has put in quotes.
std::string with_single_quotes(std::string_view field) {
    std::string text;
    for (std::size_t at = 0; at < field.size();
         at += field.substr(at).starts_with(R"("")") ? 2U : 1U)
        text += field[at];
    return text;
}

bool has_listed_rules(const sudoku::variant_puzzle& level) {
    bool has_one = false;
    sudoku::for_each_rule(level.rules(), [&](const sudoku::rule_info& one) {
        has_one = has_one || !one.cells().empty();
    });
    return has_one;
}

/// The givens, with these digits over them.
sudoku::sized_board filled_in(sudoku::sized_board givens, std::string_view digits) {
    for (std::size_t index = 0; index < digits.size(); ++index) {
        if (digits[index] != '.')
            givens[index / givens.size()][index % givens.size()] = digits[index];
    }
    return givens;
}

class puzzle_checker {
public:
    puzzle_checker(const options& chosen, report& out) : chosen_(chosen), out_(out) {}

    void take_file(input& file) {
        std::string text;
        for (std::string_view lines; text.size() <= longest_puzzle && !(lines = file()).empty();)
            text += lines;
        if (!file.error().empty()) return out_.trouble(0, file.error());
        if (text.size() > longest_puzzle)
            return out_.trouble(0, "the file is past the limit of 1 MiB for one puzzle");
        const std::string_view body = without_leading_comments(text);
        if (body.empty()) return out_.trouble(0, "there is no puzzle here");
        const sudoku::parsed_puzzle entry = sudoku::parse_puzzle(text);
        if (entry) return check_entry(entry, {entry.puzzle()}, entry.line());
        if (is_from_a_tool(body)) return take_converted(entry, body);
        const std::string cause = entry.reason().message().c_str();
        out_.damaged(entry, row_counts{text}.are_sound() ? cause + " (--format catalogue)" : "");
    }

    void take_catalogue(input& file) {
        file.keep_quotes_together();
        auto entries = sudoku::read_puzzles(text_pieces{std::ref(file)});
        bool has_entries = false;
        while (report::can_write() && entries.next()) {
            const sudoku::parsed_puzzle& entry = entries.current();
            has_entries = true;
            out_.start_puzzle(entry.line(), with_single_quotes(entry.name()));
            if (entry) {
                check_entry(entry, {entry.puzzle(), solution_of(entry)}, entry.line());
            } else if (const std::string_view text = puzzle_in(entry); is_from_a_tool(text)) {
                take_converted(entry, text.starts_with(R"({"")") ? with_single_quotes(text) : text);
            } else {
                out_.damaged(entry);
            }
        }
        out_.start_puzzle(0, "");
        out_.commented_out(entries.commented_out());
        if (!file.error().empty()) {
            out_.trouble(file.met_a_long_line() ? entries.line() + 1 : 0, file.error());
        } else if (!has_entries && report::can_write()) {
            out_.trouble(0, "there is no puzzle here");
        }
    }

private:
    static std::optional<sudoku::sized_board> solution_of(const sudoku::parsed_puzzle& entry) {
        return entry.has_solution() ? std::optional{entry.solution()} : std::nullopt;
    }

    /// `refused` is the entry that the library made of the text.
    void take_converted(const sudoku::parsed_puzzle& refused, std::string_view text) try {
        converted_puzzle made = convert_puzzle(text);
        const std::string row = '\t' + made.items + '\t' + std::string{refused.solution_text()};
        auto entries = sudoku::read_puzzles(in_one_piece(row));
        entries.next();
        const sudoku::parsed_puzzle& entry = entries.current();
        const std::string name =
            refused.name().empty() ? made.title : with_single_quotes(refused.name());
        if (!entry) {
            out_.start_puzzle(refused.line(), name, std::move(made.notes));
            return out_.damaged({entry.reason(), refused.line(), refused.column()},
                                made.key_at(entry.column() - 2) + entry.reason().message().c_str());
        }
        const whole_puzzle puzzle = with_answers(entry, made);
        out_.start_puzzle(refused.line(), name, std::move(made.notes));
        check_entry(entry, puzzle, refused.line());
    } catch (const conversion_error& error) {
        out_.damaged({sudoku::parse_puzzle("?").reason(), refused.line(), refused.column()},
                     error.what());
    }

    /// Adds a note for each answer that will not be checked.
    whole_puzzle with_answers(const sudoku::parsed_puzzle& entry, converted_puzzle& made) const {
        const sudoku::sized_board& givens = entry.puzzle().givens();
        whole_puzzle puzzle{entry.puzzle(), solution_of(entry)};
        puzzle.has_unread_rules = made.has_unread_rules;
        if (!made.solution.empty()) {
            const sudoku::sized_board own = filled_in(givens, made.solution);
            puzzle.may_lack_digits = !puzzle.solution;
            if (!puzzle.solution) puzzle.solution = own;
            if (puzzle.solution != own)
                made.notes.emplace_back(
                    "its own solution was not checked, for the catalogue has another");
        }
        if (!made.progress.empty()) {
            puzzle.progress = filled_in(givens, made.progress);
            if (chosen_.wanted != check::solved && !(puzzle.solution && is_full(*puzzle.progress)))
                made.notes.emplace_back("the digits that a player entered were not checked");
        }
        return puzzle;
    }

    void check_entry(const sudoku::parsed_puzzle& entry, const whole_puzzle& puzzle,
                     std::int64_t line) {
        const std::string printed = print(entry);
        if (chosen_.needs_solutions && !puzzle.solution)
            return out_.trouble(
                line, "--solutions needs a solution, in a catalogue's row or in its JSON");
        puzzle_judge judging{puzzle, chosen_};
        const verdict found = judging.decide();
        const bool is_unique =
            found.outcome || found.outcome.kind() == sudoku::fault::redundant_given;
        if (chosen_.wanted == check::minimal && is_unique && has_listed_rules(puzzle.level)) {
            out_.note(
                line,
                "--minimal looks only at givens; --explain also finds rules that are not needed");
        }
        out_.checked(line, found, printed);
        illustrate(line, found, puzzle.level.givens(), judging.shown(), puzzle.level.rules(),
                   chosen_, out_);
    }

    /// Prints the puzzle if that is wanted, and gives it as a line if that is.
    std::string print(const sudoku::parsed_puzzle& entry) {
        std::string line;
        if (chosen_.print == print_style::none) return line;
        out_.clear_progress();
        if (chosen_.print == print_style::grid) {
            out_.print_grid(entry.puzzle().givens(), entry.puzzle().rules());
        } else if (chosen_.print == print_style::line) {
            sudoku::write_puzzle_line(entry.text(), [&](char letter) { line += letter; });
            if (!chosen_.json) std::cout << line << '\n';
        }
        return line;
    }

    const options& chosen_;
    report& out_;
};

}  // namespace

void check_puzzle_file(input& file, const options& chosen, report& out) {
    out.expect_puzzles();
    if (chosen.describes_boards()) return out.trouble(0, puzzle_has_its_own_board);
    const std::optional<text_format> format = chosen.format ? chosen.format : format_of(file);
    if (!format) {
        out.trouble(0,
                    "this could be one whole puzzle, or one on each line: say which, by --format "
                    "puzzle or --format catalogue");
    } else if (format == text_format::puzzle) {
        puzzle_checker{chosen, out}.take_file(file);
    } else {
        puzzle_checker{chosen, out}.take_catalogue(file);
    }
}

int check_puzzles(const options& chosen) {
    report out{chosen};
    for (const std::string& path : chosen.files) {
        out.start_file(path);
        input file{path};
        check_puzzle_file(file, chosen, out);
    }
    return out.finish();
}
