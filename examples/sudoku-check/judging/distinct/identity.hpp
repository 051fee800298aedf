#ifndef SUDOKU_CHECK_DISTINCT_IDENTITY_HPP
#define SUDOKU_CHECK_DISTINCT_IDENTITY_HPP

#include <sudoku/print.hpp>
#include <sudoku/puzzle.hpp>
#include <sudoku/symmetry.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

// What two puzzles have in common exactly if they are the same, for --distinct.

/// A canonical form as five numbers of 17 decimal figures, so that millions of them fit in memory.
using packed_form = std::array<std::uint64_t, 5>;

/// Any other puzzle has its text.
using identity = std::variant<packed_form, std::string>;

inline packed_form packed(const sudoku::board& form) {
    packed_form numbers{};
    for (std::size_t index = 0; index < 81; ++index) {
        std::uint64_t& number = numbers[index / 17];
        number = 10 * number + static_cast<unsigned>(sudoku::to_digit(form[index / 9][index % 9]));
    }
    return numbers;
}

template <class Rules>
bool is_classic(const Rules& rules) {
    bool is_it = rules.rows() == 9 && rules.columns() == 9 && rules.side() == 9;
    for (int index = 0; is_it && index < 81; ++index)
        is_it = rules.region_of({index / 9, index % 9}) ==
                sudoku::classic.region_of({index / 9, index % 9});
    sudoku::for_each_rule(rules, [&](const sudoku::rule_info& /*one*/) { return is_it = false; });
    return is_it;
}

/// A line from `write_puzzle_line`, with the items of each block sorted.
std::string in_any_order(std::string_view line);

#endif
