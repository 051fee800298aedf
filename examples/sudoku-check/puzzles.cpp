#include "puzzles.hpp"

#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <string_view>
#include <utility>

#include "fpuzzles.hpp"
#include "input.hpp"
#include "judge.hpp"
#include "other_formats.hpp"
#include "report.hpp"

bool is_name_of_a_rule(std::string_view name) {
    return sudoku::parse_puzzle('.' + std::string{name} + '~').reason().code() != "unknown_rule";
}

namespace {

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
        if (entry) return check_entry(entry, entry.line());
        if (is_fpuzzles(body)) return take_fpuzzles(entry, body, "");
        const bool has_fields =
            body.substr(0, body.find('\n')).find('\t') != std::string_view::npos;
        out_.damaged(
            entry,
            entry.reason().message().c_str() +
                std::string{has_fields ? " (names and solutions need --format catalogue)" : ""});
    }

    void take_catalogue(input& file) {
        std::string_view lines;
        auto entries = sudoku::read_puzzles([&] { return lines = file(); });
        bool has_entries = false;
        while (report::can_write() && entries.next()) {
            const sudoku::parsed_puzzle& entry = entries.current();
            has_entries = true;
            out_.start_puzzle(entry.line(), entry.name());
            if (entry) {
                check_entry(entry, entry.line());
            } else if (const std::string_view text = without_leading_comments(entry.text());
                       is_fpuzzles(text)) {
                std::string_view rest{entry.text().data() + entry.text().size(),
                                      lines.data() + lines.size()};
                if (rest.starts_with('"')) rest.remove_prefix(1);
                take_fpuzzles(entry, text, rest.substr(0, rest.find_first_of("\r\n")));
            } else {
                out_.damaged(entry);
            }
        }
        out_.start_puzzle(0, "");
        if (!file.error().empty()) {
            out_.trouble(file.met_a_long_line() ? entries.line() + 1 : 0, file.error());
        } else if (!has_entries && report::can_write()) {
            out_.trouble(0, "there is no puzzle here");
        }
    }

private:
    /// `unread` is how the library refused the text. A catalogue's later `fields` start with a tab.
    void take_fpuzzles(const sudoku::parsed_puzzle& unread, std::string_view text,
                       std::string_view fields) try {
        converted_puzzle made = convert_fpuzzles(text, chosen_.wanted == check::solved);
        const bool has_listed_solution = fields.size() > 1 && fields[1] != '\t';
        auto entries = sudoku::read_puzzles(
            '\t' + made.items + (has_listed_solution ? std::string{fields} : '\t' + made.solution));
        entries.next();
        const sudoku::parsed_puzzle& entry = entries.current();
        if (has_listed_solution && !made.solution.empty() &&
            !fields.substr(1).starts_with(made.solution)) {
            made.notes.emplace_back(
                "its own solution was not checked, for the catalogue has another");
        }
        out_.start_puzzle(unread.line(), unread.name().empty() ? made.title : unread.name(),
                          std::move(made.notes));
        if (entry) return check_entry(entry, unread.line());
        out_.damaged({entry.reason(), unread.line(), unread.column()},
                     made.key_at(entry.column() - 2) + entry.reason().message().c_str());
    } catch (const fpuzzles_error& error) {
        out_.damaged({sudoku::parse_puzzle("?").reason(), unread.line(), unread.column()},
                     error.what());
    }

    void check_entry(const sudoku::parsed_puzzle& entry, std::int64_t line) {
        const sudoku::variant_puzzle& level = entry.puzzle();
        const std::string printed = print(entry);
        if (chosen_.needs_solutions && !entry.has_solution()) {
            return out_.trouble(
                line,
                "--solutions needs a solution, in a catalogue's third field or in f-puzzles JSON");
        }
        sudoku::result outcome =
            chosen_.needs_solutions
                ? sudoku::validate_solution(entry.solution(), level.givens(), level.rules())
                : sudoku::result{};
        bool is_about_solution = !outcome;
        if (outcome) outcome = judge(level.givens(), level.rules(), chosen_);
        if (outcome && !chosen_.needs_solutions) {
            outcome = sudoku::validate_attached_solution(entry);
            is_about_solution = true;
        }
        out_.checked(line, outcome, printed);
        draw_failure(outcome, is_about_solution ? entry.solution() : level.givens(), level.rules(),
                     chosen_, out_);
    }

    /// Prints the puzzle if that is wanted, and gives it as a line if that is.
    std::string print(const sudoku::parsed_puzzle& entry) {
        std::string line;
        if (chosen_.print == print_style::none) return line;
        out_.clear_progress();
        if (chosen_.print == print_style::grid) {
            std::cout << sudoku::as_grid(entry.puzzle().givens(), entry.puzzle().rules()) << '\n';
        } else {
            sudoku::write_puzzle_line(entry.text(), [&](char letter) { line += letter; });
            if (!chosen_.json) std::cout << line << '\n';
        }
        return line;
    }

    const options& chosen_;
    report& out_;
};

}  // namespace

int check_puzzles(const options& chosen) {
    report out{chosen};
    puzzle_checker puzzles{chosen, out};
    for (const std::string& path : chosen.files) {
        out.start_file(path);
        input file{path};
        if (chosen.format == text_format::puzzle) {
            puzzles.take_file(file);
        } else {
            puzzles.take_catalogue(file);
        }
    }
    return out.finish();
}
