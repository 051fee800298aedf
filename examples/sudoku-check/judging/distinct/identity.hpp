#ifndef SUDOKU_CHECK_DISTINCT_IDENTITY_HPP
#define SUDOKU_CHECK_DISTINCT_IDENTITY_HPP

#include <sudoku/print.hpp>
#include <sudoku/puzzle.hpp>
#include <sudoku/symmetry.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

// What two puzzles have in common exactly if they are the same, for --distinct.

/// A canonical form as five numbers of 17 decimal figures, so that millions of them fit in memory.
using packed_form = std::array<std::uint64_t, 5>;

/// Any other puzzle has its givens and rules spelled out.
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
    return sudoku::detail::is_covered_by<sudoku::detail::fast_check>(rules);
}

/// The regions and rules, in a form that does not depend on the order in which they were written.
std::string spelled_out(const sudoku::variant_puzzle::rules_type& rules);

/// Boards need none, for the options give all of them the same rules.
std::string spelled_out(const auto& /*rules*/) { return {}; }

#endif
