#include "puzzles.hpp"

#include <sudoku/puzzle.hpp>

#include <cstdint>
#include <string>
#include <string_view>

#include "../writing/illustrate.hpp"

namespace {

std::string text_of(const sudoku::parsed_puzzle& entry) {
    std::string text;
    entry.write_text([&](char byte) { text += byte; });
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
    const bool prints_line = chosen.print == print_style::line;
    if (prints_line) made.printed = attached.items;
    if ((prints_line && attached.items.empty()) || chosen.needs_forms()) {
        std::string line;
        const sudoku::result written =
            sudoku::write_puzzle_line(level, [&](char letter) { line += letter; });
        if (!written && attached.items.empty()) made.trouble = written.message();
        if (prints_line && attached.items.empty()) made.printed = line;
        if (chosen.needs_forms()) made.form = written ? in_any_order(line) : attached.items;
    }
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

}  // namespace

void puzzle_checker::take_file(input& file) {
    if (refuses_options(0)) return;
    const std::string_view text = file.peek(longest_puzzle + 1);
    if (!file.error().empty()) return out_.trouble(0, file.error());
    if (text.size() > longest_puzzle)
        return out_.trouble(0, "the file is past the limit of 1 MiB for one puzzle");
    if (without_leading_comments(text).empty()) return out_.trouble(0, "there is no puzzle here");
    const sudoku::parsed_puzzle entry = sudoku::parse_puzzle(text);
    if (entry || is_from_a_tool(without_leading_comments(text))) return take(entry);
    auto records = sudoku::read_puzzles(text);
    const bool has_records = records.next() && records.current();
    out_.damaged(
        entry,
        has_records ? entry.reason().message().c_str() + std::string{" (--format catalogue)"} : "");
}

void puzzle_checker::take(const sudoku::puzzle_record& record) {
    out_.expect_puzzles();
    const sudoku::parsed_puzzle entry = sudoku::parse_puzzle(record);
    if (!refuses_options(entry.line())) take(entry);
}

bool puzzle_checker::refuses_options(std::int64_t line) {
    if (chosen_.describes_boards()) out_.trouble(line, puzzle_has_its_own_board);
    return chosen_.describes_boards();
}

void puzzle_checker::take(const sudoku::parsed_puzzle& entry) {
    if (entry) {
        attachments attached{origin_of(entry)};
        if (chosen_.print == print_style::line || chosen_.needs_forms())
            sudoku::write_puzzle_line(text_of(entry),
                                      [&](char letter) { attached.items += letter; });
        return add(entry.puzzle(), entry, attached);
    }
    const std::string text = text_of(entry);
    const std::string_view body = without_leading_comments(text);
    is_from_a_tool(body) ? take_converted(entry, body) : out_.damaged(entry, {}, origin_of(entry));
}

/// `refused` is the entry that the library made of the text.
void puzzle_checker::take_converted(const sudoku::parsed_puzzle& refused,
                                    std::string_view text) try {
    const converted_puzzle made = convert_puzzle(text);
    const std::string row = "_\t" + made.items + '\t' + std::string{refused.solution_text()};
    auto entries = sudoku::read_puzzles(row);
    entries.next();
    const sudoku::parsed_puzzle& entry = entries.current();
    const origin from{refused.line(),
                      refused.name().empty() ? made.title : std::string{refused.name()},
                      made.notes};
    sudoku::variant_puzzle level = entry.puzzle();
    const auto refuse = [&](const std::string& key, const sudoku::result& reason) {
        out_.damaged({reason, refused.line(), refused.column()},
                     (key.empty() ? "" : "in '" + key + "', ") + reason.message().c_str(), from);
    };
    if (!entry) return refuse(made.key_at(entry.column() - 3), entry.reason());
    for (const converted_puzzle::rule& one : made.rules) {
        if (const sudoku::result added = one.add_to(level); !added) return refuse(one.key, added);
    }
    add(level, entry, answers_in(made, entry, from));
} catch (const conversion_error& error) {
    out_.damaged({sudoku::parse_puzzle("?").reason(), refused.line(), refused.column()},
                 error.what(), origin_of(refused));
}

/// With a note for each answer that will not be checked.
attachments puzzle_checker::answers_in(const converted_puzzle& made,
                                       const sudoku::parsed_puzzle& entry,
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

void puzzle_checker::add(const sudoku::variant_puzzle& level, const sudoku::parsed_puzzle& entry,
                         attachments attached) {
    if (entry.has_solution()) attached.solution = entry.solution();
    out_.add_later([&chosen = chosen_](const auto&... given) { return examine(given..., chosen); },
                   level, attached);
}

sudoku::parsed_puzzle puzzle_in(std::string_view text) { return sudoku::parse_puzzle(text); }
sudoku::parsed_puzzle puzzle_in(const sudoku::puzzle_record& record) {
    // NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): it views only the text
    return sudoku::parse_puzzle(record);
}

int sound_puzzles_in(std::string_view text) {
    int count = 0;
    for (const sudoku::parsed_puzzle& entry : sudoku::read_puzzles(text)) {
        if (!entry) return 0;
        ++count;
    }
    return count;
}
