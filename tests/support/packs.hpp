#ifndef SUDOKU_TESTS_PACKS_HPP
#define SUDOKU_TESTS_PACKS_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "boards.hpp"
#include "random.hpp"

// Writes level packs in every container.
namespace test {

/// Not every supported library has a std::string that works while compiling.
template <std::size_t Capacity>
struct small_text {
    std::array<char, Capacity> bytes{};
    std::size_t size = 0;

    constexpr small_text& operator+=(std::string_view more) {
        for (const char byte : more) bytes.at(size++) = byte;
        return *this;
    }
    constexpr std::string_view view() const { return {bytes.data(), size}; }
};

using value = small_text<100>;
using pack_text = small_text<3000>;

/// In a field's pattern, K is its key and V its value. A table has the keys in its header.
struct container {
    std::string_view opening;
    std::string_view record_opening;
    std::string_view field;
    std::string_view between_fields;
    std::string_view record_closing;
    std::string_view between_records;
    std::string_view closing;
    std::string_view after_header = {};
};

inline constexpr std::array<container, 16> containers{{
    {"[", "{", R"("K":"V")", ",", "}", ",", "]"},
    {"{\n \"levels\": [\n", "  {\n", R"(   "K": "V")", ",\n", "\n  }", ",\n", "\n ]\n}\n"},
    {"", "{", R"("K": "V")", ", ", "}\n", "", ""},
    {"levels = [\n", "    dict(", "K='V'", ", ", "),\n", "", "]\n"},
    {"/* pack */\nconst level all[] = {\n", "  {", R"(.K = "V")", ", ", "},\n", "", "};\n"},
    {"let all = vec![\n", "  Level { ", R"(K: "V")", ", ", " },\n", "", "];\n"},
    {"levels:\n", "- ", "K: 'V'", "\n  ", "\n", "", ""},
    {"", "---\n", "K: V", "\n", "\n", "", ""},
    {"", "- {", "K: 'V'", ", ", "}\r\n", "", ""},
    {"", "[[level]]\n", "K = \"V\"", "\n", "\n", "\n", ""},
    {"<?xml version=\"1.0\"?>\n<pack>\n", " <level>\n", "  <K>V</K>\n", "", " </level>\n", "",
     "</pack>"},
    {"<pack>", "<level ", "K=\"V\"", " ", "/>", "", "</pack>"},
    {"", "", "V", ",", "\r\n", "", "", "\r\n"},
    {"\xEF\xBB\xBF", "", "\"V\"", ";", "\n", "", "", "\n"},
    {"", "", "V", "\t", "\n", "", "", "\n"},
    {"", "| ", "V", " | ", " |\n", "", "", " |\n|---|---|\n"},
}};

struct level {
    value name;
    value puzzle;
    value solution;
};

struct pack {
    std::array<level, 4> levels;
    pack_text text;
};

constexpr void write_field(pack_text& text, std::string_view pattern, std::string_view key,
                           std::string_view content) {
    for (const char& byte : pattern)
        text += byte == 'K' ? key : byte == 'V' ? content : std::string_view{&byte, 1};
}

/// `make(random, nth, is_victim)` gives each level. The keys, and their order, go by the seed.
constexpr pack pack_of(const container& form, std::uint64_t seed, bool has_rule_on,
                       const auto& make) {
    constexpr std::array<std::array<std::string_view, 2>, 4> board_keys{
        {{"puzzle", "solution"}, {"quiz", "answer"}, {"startGrid", "solvedGrid"}, {"p", "s"}}};
    test::random random{seed};
    const auto [puzzle_key, solution_key] = board_keys.at(random.below(board_keys.size()));
    const std::array<std::string_view, 5> keys{"id", "name", puzzle_key, solution_key,
                                               has_rule_on ? "antiknight" : "stars"};
    const std::size_t first = random.below(keys.size());
    const std::size_t stride = 1 + random.below(keys.size() - 1);
    pack made;
    const std::size_t victim = random.below(made.levels.size());
    const auto write = [&](const std::array<std::string_view, 5>& values) {
        made.text += form.record_opening;
        for (std::size_t nth = 0; nth < keys.size(); ++nth) {
            const std::size_t at = (first + nth * stride) % keys.size();
            if (nth > 0) made.text += form.between_fields;
            write_field(made.text, form.field, keys.at(at), values.at(at));
        }
    };
    made.text += form.opening;
    if (!form.after_header.empty()) {
        write(keys);
        made.text += form.after_header;
    }
    for (std::size_t nth = 0; nth < made.levels.size(); ++nth) {
        const level one = made.levels.at(nth) = make(random, nth, nth == victim);
        if (nth > 0) made.text += form.between_records;
        write({solution.substr(nth, 1 + random.below(18)), one.name.view(), one.puzzle.view(),
               one.solution.view(), nth == victim ? "1" : "0"});
        made.text += form.record_closing;
    }
    made.text += form.closing;
    return made;
}

}  // namespace test

#endif
