#ifndef SUDOKU_DETAIL_BASE_ASCII_HPP
#define SUDOKU_DETAIL_BASE_ASCII_HPP

#include <sudoku/detail/base/config.hpp>

SUDOKU_BEGIN_DETAIL

constexpr bool is_figure(int letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_space(int letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

SUDOKU_END

#endif
