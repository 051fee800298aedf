#ifndef SUDOKU_DETAIL_BASE_CELL_NAMES_HPP
#define SUDOKU_DETAIL_BASE_CELL_NAMES_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/base/ascii.hpp>
#include <sudoku/detail/base/numbers.hpp>

#include <cstddef>

SUDOKU_BEGIN_DETAIL

/// Reads names such as r1c1 or R12C3, with white space or commas between them.
class cell_names {
public:
    constexpr cell_names(const char* text, std::size_t size) : text_(text), size_(size) {}

    constexpr bool has_more() {
        while (is_space(peek()) || peek() == ',') ++taken_;
        return taken_ < size_;
    }

    /// False if what comes next names no cell.
    constexpr bool take(cell& at) { return take_index('r', at.row) && take_index('c', at.column); }

    constexpr int offset() const { return clamp_to<int>(taken_); }

private:
    constexpr char peek() const { return taken_ < size_ ? text_[taken_] : '\0'; }

    /// Takes a letter, in either case, and the number after it, which counts from 1.
    constexpr bool take_index(char letter, int& index) {
        constexpr int too_large = 100'000;
        if (peek() != letter && peek() != letter - 'a' + 'A') return false;
        const std::size_t first_figure = ++taken_;
        int value = 0;
        for (; is_figure(peek()) && value < too_large; ++taken_) {
            value = value * 10 + (peek() - '0');
        }
        index = value - 1;
        return taken_ != first_figure;
    }

    const char* text_;
    std::size_t size_;
    std::size_t taken_ = 0;
};

SUDOKU_END

#endif
