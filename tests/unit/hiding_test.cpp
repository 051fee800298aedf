// However a text is laid out, it gives the same entries, and no clashing board hides in it.
#include <doctest/doctest.h>
#include <sudoku/parse.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "../support/layouts.hpp"
#include "../support/random.hpp"

namespace {

using strings = std::vector<std::string>;

/// Each entry's board and solution, or the code of its error.
strings entries_of(const std::string& text) {
    strings entries;
    for (const auto& entry : sudoku::read_boards(text, sudoku::sized(9))) {
        entries.emplace_back(entry ? std::string_view{entry.board()[0].data(), 81}
                                   : entry.reason().code());
        if (entry.has_solution()) entries.back().append(entry.solution()[0].data(), 81);
    }
    return entries;
}

/// What `sudoku-check` and `validate_levels` ask of a text.
bool passes(const std::string& text) {
    auto boards = sudoku::read_boards(text);
    return std::ranges::all_of(boards, [](const auto& entry) {
        return sudoku::is_valid(entry.board()) && validate_attached_solution(entry);
    });
}

std::string joined(const strings& parts, const std::string& start, const std::string& gap,
                   const std::string& end) {
    std::string text = start;
    for (const std::string& part : parts) {
        text.append(&part == parts.data() ? "" : gap).append(part);
    }
    return text + end;
}

class writer {
public:
    explicit writer(std::uint64_t seed) : random_(seed) {}

    test::random& random() { return random_; }

    /// A solution and a puzzle of it.
    strings pair() {
        const std::string full = random_.solved();
        return {random_.thinned(full, 17 + random_.below(30)), full};
    }

    std::string clashing(std::string board) {
        const std::size_t at = random_.below(81);
        const std::size_t other = at / 9 * 9 + (at + 1 + random_.below(8)) % 9;
        board[at] = board[other] = board[at] != '.' ? board[at] : '7';
        return board;
    }

    /// One of the JSON values that a board is written as. A `\n` is where pretty text breaks.
    std::string json_of(const std::string& board) {
        static const std::vector<test::layout> styles{
            {"string", ".", "", "", "", "", "\"", "\""},
            {"spaces", " ", "", "", "", "", "\"", "\""},
            {"escapes", "0", " ", " ", "\\n", "\\n", "\"", "\""},
            {"rows", ".", "", "", "\",\n\"", "\",\n\"", "[\n\"", "\"\n]"},
            {"flat", "0", ",\n", ",\n", ",\n", ",\n", "[\n", "\n]"},
            {"nested", "null", ",\n", ",\n", "\n],\n[\n", "\n],\n[\n", "[\n[\n", "\n]\n]"}};
        const test::layout& style = styles[random_.below(styles.size())];
        return style.write(style.cells_of(board));
    }

    /// The members of an object that holds these boards.
    strings members_with(const strings& boards) {
        strings members{R"("id": 123456789)",
                        R"("name": "Level #1, [\"x\"")",
                        R"("rating": 1.2345678)",
                        R"("date": "2024-03-01")",
                        R"("by": null)",
                        "\"size\": [\n9,\n9\n]",
                        "\"tags\": [\n\"easy\",\n\"Beginners\"\n]",
                        "\"more\": {\n\"n\": 7\n}"};
        members = shuffled(members);
        members.resize(random_.below(members.size()));
        for (const std::string& board : boards) {
            members.push_back("\"b" + std::to_string(members.size()) + "\": " + json_of(board));
        }
        return members;
    }

    strings fields_with(strings boards) {
        const strings extras{"12",          "easy", "\"a, b\nand 2019\"", "3.5", "2024-03-01 12:30",
                             "00a1b2c3d4e5"};
        for (const std::string& extra : extras) {
            if (random_.below(2) == 0) boards.push_back(extra);
        }
        return boards;
    }

    strings shuffled(const strings& items) {
        strings mixed;
        for (const std::size_t index : random_.order(items.size())) mixed.push_back(items[index]);
        return mixed;
    }

    /// The boards in some layout, one to three to a record where it has records.
    std::string text_of(const strings& boards) {
        static const std::vector<test::layout> styles = test::all_layouts();
        const std::size_t kind = random_.below(4);
        const test::layout& style = styles[random_.below(styles.size())];
        strings records;
        for (auto next = boards.begin(); next != boards.end();) {
            const auto count =
                std::min<std::ptrdiff_t>(kind < 2 ? 1 : random_.between(1, 3), boards.end() - next);
            const strings own(next, next + count);
            next += count;
            records.push_back(kind < 2 ? style.write(style.cells_of(own[0]))
                              : kind == 2
                                  ? joined(shuffled(fields_with(own)), "", ",", "\n")
                                  : joined(shuffled(members_with(own)), "{\n", ",\n", "\n}"));
        }
        return kind == 3 ? joined(records, "[\n", ",\n", "\n]\n") : joined(records, "", "", "");
    }

private:
    test::random random_;
};

std::string minified(std::string text) {
    std::erase(text, '\n');
    return text;
}

}  // namespace

TEST_CASE("JSON gives the same entries minified or pretty, in any order of keys") {
    writer some{21};
    for (int round = 0; round < 300; ++round) {
        strings expected;
        strings objects;
        for (int count = 0; count < 3; ++count) {
            strings boards = some.pair();
            boards.resize(1 + some.random().below(2));
            expected.push_back(joined(boards, "", "", ""));
            objects.push_back(
                joined(some.shuffled(some.members_with(boards)), "{\n", ",\n", "\n}"));
        }
        const std::string pretty = joined(objects, round % 2 == 0 ? "[\n" : "{\"levels\": [\n",
                                          ",\n", round % 2 == 0 ? "\n]" : "\n]\n}");
        REQUIRE_MESSAGE(entries_of(pretty) == expected, pretty);
        REQUIRE_MESSAGE(entries_of(minified(pretty)) == expected, pretty);
    }
}

TEST_CASE("CSV gives the same entries in any order of columns") {
    writer some{22};
    for (int round = 0; round < 300; ++round) {
        const strings boards = some.pair();
        strings written = boards;
        if (round % 3 == 0) std::ranges::replace(written[0], '.', ' ');
        if (round % 2 == 0) written = {'"' + written[0] + '"', '"' + written[1] + '"'};
        const std::string record =
            joined(some.shuffled(some.fields_with(written)), "", round % 5 == 0 ? "\t" : ",", "\n");
        REQUIRE_MESSAGE(entries_of(record + record) == strings(2, boards[0] + boards[1]), record);
    }
}

TEST_CASE("a clashing board anywhere in any layout fails, even after two lines are joined") {
    writer some{23};
    for (int round = 0; round < 400; ++round) {
        const std::string full = some.random().solved();  // it solves whichever it stands with
        strings boards;
        for (int count = 0; count < 4; ++count) {
            boards.push_back(some.random().below(2) == 0
                                 ? full
                                 : some.random().thinned(full, 17 + some.random().below(30)));
        }
        writer twin = some;
        const std::string sound = twin.text_of(boards);
        // A full board beside `null` may be a solution that lost its puzzle.
        const strings entries = entries_of(sound);
        if (std::ranges::count(entries, std::string{"record_has_no_puzzle"}) > 0) continue;
        REQUIRE_MESSAGE(passes(sound), sound);

        std::string& victim = boards[twin.random().below(boards.size())];
        victim = twin.clashing(victim);
        const std::string text = some.text_of(boards);
        REQUIRE_MESSAGE(!passes(text), text);
        for (int attempt = 0; attempt < 6; ++attempt) {
            const std::size_t at = text.find('\n', some.random().below(text.size()));
            if (at == std::string::npos ||
                text.find_first_of("#/", text.rfind('\n', at - 1) + 1) < at) {
                continue;  // what joins a comment is one
            }
            const std::string changed = text.substr(0, at) +
                                        strings{"", " ", ",", "\t"}[some.random().below(4)] +
                                        text.substr(at + 1);
            REQUIRE_MESSAGE(!passes(changed), changed);
        }
    }
}
