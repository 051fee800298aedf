#ifndef SUDOKU_TESTS_ANY_RULE_HPP
#define SUDOKU_TESTS_ANY_RULE_HPP

#include <sudoku/variants.hpp>

#include <type_traits>
#include <variant>

namespace test {

template <const auto& Rule>
using type_of = std::remove_cvref_t<decltype(Rule)>;

using any_rule = std::variant<
    sudoku::group, sudoku::cage, sudoku::thermo, sudoku::arrow, sudoku::renban, sudoku::whisper,
    sudoku::palindrome, sudoku::white_dot, sudoku::black_dot, sudoku::x_sum, sudoku::v_sum,
    sudoku::greater_than, sudoku::even, sudoku::odd, sudoku::one_of, type_of<sudoku::main_diagonal>,
    type_of<sudoku::anti_diagonal>, type_of<sudoku::windoku>, type_of<sudoku::disjoint_groups>,
    type_of<sudoku::anti_knight>, type_of<sudoku::anti_king>, type_of<sudoku::non_consecutive>>;

}  // namespace test

#endif
