#include "puzzles.hpp"

#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <cstdint>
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

account examine(const sudoku::variant_puzzle& level, const attachments& attached,
                const options& chosen) {
    account made{attached};
    made.printed = attached.items;
    puzzle_judge judging{level, attached, chosen};
    if (chosen.needs_solutions && !attached.solution) {
        made.trouble = "--solutions needs a solution, in a catalogue's row or in its JSON";
    } else {
        made.found = judging.decide(made.search);
        const bool is_unique =
            made.found.outcome || made.found.outcome.kind() == sudoku::fault::redundant_given;
        if (chosen.wanted == check::minimal && is_unique && has_listed_rules(level)) {
            made.notes.emplace_back(
                "--minimal looks only at givens; --explain also finds rules that are not needed");
        }
    }
    illustrate(made, level.givens(), judging.shown(), level.rules(), chosen);
    return made;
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
        if (entry) return add(entry, {{entry.line()}});
        if (is_from_a_tool(body)) return take_converted(entry, body);
        const std::string cause = entry.reason().message().c_str();
        out_.damaged(entry, row_counts{text}.are_sound() ? cause + " (--format catalogue)" : "");
    }

    void take_catalogue(input& file) {
        file.keep_quotes_together();
        auto entries = sudoku::read_puzzles(text_pieces{std::ref(file)});
        bool has_entries = false;
        while (entries.next()) {
            const sudoku::parsed_puzzle& entry = entries.current();
            has_entries = true;
            const origin from{entry.line(), with_single_quotes(entry.name())};
            if (entry) {
                add(entry, {from});
            } else if (const std::string_view text = puzzle_in(entry); is_from_a_tool(text)) {
                take_converted(entry, text.starts_with(R"({"")") ? with_single_quotes(text) : text);
            } else {
                out_.damaged(entry, {}, from);
            }
        }
        out_.commented_out(entries.commented_out());
        if (!file.error().empty()) {
            out_.trouble(file.met_a_long_line() ? entries.line() + 1 : 0, file.error());
        } else if (!has_entries) {
            out_.trouble(0, "there is no puzzle here");
        }
    }

private:
    /// `refused` is the entry that the library made of the text.
    void take_converted(const sudoku::parsed_puzzle& refused, std::string_view text) try {
        const converted_puzzle made = convert_puzzle(text);
        const std::string row = '\t' + made.items + '\t' + std::string{refused.solution_text()};
        auto entries = sudoku::read_puzzles(in_one_piece(row));
        entries.next();
        const sudoku::parsed_puzzle& entry = entries.current();
        const origin from{refused.line(),
                          refused.name().empty() ? made.title : with_single_quotes(refused.name()),
                          made.notes};
        if (entry) return add(entry, answers_in(made, entry, from));
        out_.damaged({entry.reason(), refused.line(), refused.column()},
                     made.key_at(entry.column() - 2) + entry.reason().message().c_str(), from);
    } catch (const conversion_error& error) {
        out_.damaged({sudoku::parse_puzzle("?").reason(), refused.line(), refused.column()},
                     error.what(), {0, with_single_quotes(refused.name())});
    }

    /// With a note for each answer that will not be checked.
    attachments answers_in(const converted_puzzle& made, const sudoku::parsed_puzzle& entry,
                           const origin& from) const {
        const sudoku::sized_board& givens = entry.puzzle().givens();
        attachments found{from};
        found.has_unread_rules = made.has_unread_rules && !chosen_.ignores_unread;
        if (!made.solution.empty()) {
            found.solution = filled_in(givens, made.solution);
            found.may_lack_digits = !entry.has_solution();
            if (entry.has_solution() && found.solution != entry.solution())
                found.notes.emplace_back(
                    "its own solution was not checked, for the catalogue has another");
        }
        if (!made.progress.empty()) {
            found.progress = filled_in(givens, made.progress);
            const bool has_solution = found.solution || entry.has_solution();
            if (chosen_.wanted != check::solved && !(has_solution && is_full(*found.progress)))
                found.notes.emplace_back("the digits that a player entered were not checked");
        }
        return found;
    }

    void add(const sudoku::parsed_puzzle& entry, attachments attached) {
        if (entry.has_solution()) attached.solution = entry.solution();
        if (chosen_.print == print_style::line)
            sudoku::write_puzzle_line(entry.text(), [&](char letter) { attached.items += letter; });
        out_.add_later(
            [&chosen = chosen_](const auto&... given) { return examine(given..., chosen); },
            entry.puzzle(), attached);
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
