// Level packs in every container: a clean one gives the same entries in all, and no spoiled one
// passes.
#include <sudoku/parse.hpp>
#include <sudoku/validate.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/packs.hpp"

using namespace sudoku;
using test::container;
using test::containers;
using test::level;
using test::pack;
using test::value;

namespace {

enum class spoil : std::uint8_t {
    none,
    clash,
    ellipsis,
    cell_lost,
    cell_added,
    letter,
    cut_short,
    not_available,
    emptied,
    rounded,
    solution_lost,
    solution_wrong,
    rule_on,
    count
};

constexpr level random_level(test::random& random, std::size_t nth) {
    constexpr std::array<std::string_view, 4> names{"Warm-up", "The 2nd step", "Zoë", "Finale"};
    level made;
    made.name += names.at(nth % names.size());
    const std::size_t shift = random.below(9);
    for (std::size_t at = 0; at < 81; ++at) {
        const auto digit = static_cast<char>(
            '1' + (static_cast<std::size_t>(test::solution[at] - '1') + shift) % 9);
        made.solution += {&digit, 1};
        made.puzzle +=
            at < 2 || (at > 4 && random.below(3) == 0) ? std::string_view{&digit, 1} : ".";
    }
    return made;
}

constexpr level spoiled(const level& sound, spoil how) {
    const std::string_view cells = sound.puzzle.view();
    level made = sound;
    value& puzzle = made.puzzle;
    const auto replace = [&](std::size_t at, std::size_t size, std::string_view with) {
        puzzle = {};
        ((puzzle += cells.substr(0, at)) += with) += cells.substr(at + size);
    };
    switch (how) {
        case spoil::clash: replace(1, 1, cells.substr(0, 1)); break;
        case spoil::ellipsis:
            replace(2, 3, "…");
            puzzle.bytes[1] = cells[0];
            break;
        case spoil::cell_lost: replace(40, 1, ""); break;
        case spoil::cell_added: replace(40, 0, "."); break;
        case spoil::letter: replace(40, 1, "l"); break;
        case spoil::cut_short: puzzle.size = 30; break;
        case spoil::not_available: replace(0, 81, "N/A"); break;
        case spoil::emptied: puzzle = {}; break;
        case spoil::rounded: replace(0, 81, "5.3007E+80"); break;
        case spoil::solution_lost: (made.solution = {}) += "TODO"; break;
        case spoil::solution_wrong: made.solution.bytes[80] = made.solution.bytes[79]; break;
        default: break;
    }
    return made;
}

constexpr pack random_pack(const container& form, std::uint64_t seed, spoil how) {
    return test::pack_of(form, seed, how == spoil::rule_on,
                         [&](test::random& random, std::size_t nth, bool is_victim) {
                             return spoiled(random_level(random, nth),
                                            is_victim ? how : spoil::none);
                         });
}

constexpr bool gives_its_levels(const pack& written) {
    std::size_t count = 0;
    for (const auto& entry : read_boards(written.text.view())) {
        if (count == written.levels.size() || !entry || !entry.has_solution()) return false;
        const level& expected = written.levels.at(count++);
        if (entry.name() != expected.name.view() ||
            entry.board() != test::board_of(expected.puzzle.view()) ||
            entry.solution() != test::board_of(expected.solution.view()))
            return false;
    }
    return count == written.levels.size();
}

constexpr bool passes(const pack& written) {
    bool is_sound = true;
    for (const auto& entry : read_boards(written.text.view()))
        is_sound =
            is_sound && entry && validate(entry.board()) && validate_attached_solution(entry);
    return is_sound;
}

template <std::size_t Nth, spoil How>
constexpr pack fixed_pack = random_pack(containers[Nth], Nth, How);

template <std::size_t Nth>
void check_in_both_worlds() {
    BOTH(gives_its_levels(fixed_pack<Nth, spoil::none>));
    BOTH(!passes(fixed_pack<Nth, spoil{1 + Nth % (static_cast<std::size_t>(spoil::count) - 1)}>));
}

/// The entries of a text, given whole or a line at a time. Only the first can take a record for a
/// repeat of the one before.
std::string entries_of(std::string_view text, bool is_whole) {
    const auto next_piece = [&] {
        const std::string_view piece = text.substr(0, is_whole ? text.size() : text.find('\n') + 1);
        text.remove_prefix(piece.size());
        return piece;
    };
    std::string entries;
    for (const auto& entry : read_boards(next_piece)) {
        entries += std::to_string(entry.line()) + ':' + std::to_string(entry.column()) + ' ' +
                   entry.message().c_str();
        for (const auto& row : entry.board()) entries.append(row.begin(), row.end());
        for (const auto& row : entry.solution()) entries.append(row.begin(), row.end());
    }
    return entries;
}

}  // namespace

TEST_CASE("a clean pack gives the same entries in every container") {
    for (const container& form : containers) {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const pack written = random_pack(form, seed, spoil::none);
            REQUIRE_MESSAGE((gives_its_levels(written) && passes(written)),
                            std::string{written.text.view()});
        }
    }
}

TEST_CASE("no spoiled pack passes") {
    for (const container& form : containers) {
        for (std::uint64_t seed = 0; seed < 240; ++seed) {
            const auto how =
                static_cast<spoil>(1 + seed % (static_cast<std::uint64_t>(spoil::count) - 1));
            const pack written = random_pack(form, seed, how);
            REQUIRE_MESSAGE(!passes(written), std::string{written.text.view()});
        }
    }
}

TEST_CASE("packs are read alike while compiling") {
    []<std::size_t... Nth>(std::index_sequence<Nth...>) {
        (check_in_both_worlds<Nth>(), ...);
    }(std::make_index_sequence<containers.size()>{});
}

TEST_CASE("a record that nearly repeats the one before is read as any other") {
    const std::string puzzle{test::puzzle};
    const std::string solution{test::solution};
    std::string grid = "Grid 01\n";
    for (std::size_t at = 0; at < 81; at += 3)
        grid += puzzle.substr(at, 3) + (at % 9 == 6 ? "\n" : "|");
    const std::array<std::string, 5> records{
        "17," + puzzle + ',' + solution + "\r\n", solution + " 4.5 " + puzzle + '\n', grid,
        R"({"id": 3, "p": ")" + puzzle + R"(", "diagonal": 0})" + '\n',
        "<l n=\"1\"><puzzle>" + puzzle + "</puzzle></l>\n"};
    test::random random{29};
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        for (int copy = 0; copy < 6; ++copy)
            text += records.at(static_cast<std::size_t>(round) % records.size());
        constexpr std::string_view typos = "019.-x ,\"#a\n";
        text[text.size() / 2 + random.below(text.size() / 2 - 1)] =
            typos[random.below(typos.size())];
        REQUIRE_MESSAGE(entries_of(text, true) == entries_of(text, false), text);
    }
}

TEST_CASE("nesting past the limit is refused at once") {
    for (const std::string_view opening : {"[", "{\"a\":", "<a>", "- "}) {
        std::string text;
        for (int depth = 0; depth < 1000; ++depth) text += opening;
        auto boards = read_boards(text.append(test::puzzle));
        REQUIRE(boards.next());
        CHECK(boards.current().reason().code() == "nested_too_deep");
        CHECK(!boards.next());
    }
}

TEST_CASE("a header with more columns of boards than can be kept is refused") {
    std::string header = "id";
    std::string row = "\n1";
    for (char name = 'a'; name < 'n'; ++name) {
        header.append(",puzzle_").append(2, name);
        row.append(",").append(test::puzzle);
    }
    CHECK(parse(header + row).reason().code() == "too_many_columns");
}

TEST_CASE("a name that is too long is cut between characters") {
    std::string name;
    for (int count = 0; count < 70; ++count) name += "ë";
    const auto entry = parse("name,puzzle\n" + name + ',' + std::string{test::puzzle});
    CHECK(entry.name() == name.substr(0, 124) + "...");
}
