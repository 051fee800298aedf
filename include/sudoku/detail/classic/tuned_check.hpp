#ifndef SUDOKU_DETAIL_CLASSIC_TUNED_CHECK_HPP
#define SUDOKU_DETAIL_CLASSIC_TUNED_CHECK_HPP

#include <sudoku/detail/board/adapter.hpp>
#include <sudoku/detail/classic/dispatch.hpp>
#include <sudoku/rule.hpp>

#include <type_traits>

// Brings any 9x9 board to the kernels: as it lies if it is 81 chars, else after one narrowing pass.
SUDOKU_BEGIN_DETAIL

template <class Run>
concept chars_in_memory =
    std::same_as<decltype(start_of(std::declval<const Run&>())), const char*> ||
    std::same_as<decltype(start_of(std::declval<const Run&>())), char*>;

template <class Board>
concept flat_chars = cell_run<Board> && chars_in_memory<Board>;

/// Each row can be pointed to, and stays where it is.
template <class Board>
concept char_rows = has_rows<Board> && chars_in_memory<element_t<Board>> &&
                    std::is_pointer_v<decltype(start_of(std::declval<const Board&>()))>;

template <class Board>
concept packed_char_rows =
    char_rows<Board> && extent_of<element_t<Board>> == 9 && sizeof(element_t<Board>) == 9;

/// The shortcut for the checks that do not search.
struct tuned_check {
    static constexpr int side = 9;

    static constexpr bool covers(shape geometry) {
        return geometry.side == 9 && geometry.box_rows == 3;
    }

    static constexpr char as_symbol(char symbol) { return symbol; }

    /// Any number that is not 0 to 9 becomes ':', a bad symbol.
    template <number Number>
    static constexpr char as_symbol(Number value) {
        const auto bits = static_cast<std::make_unsigned_t<Number>>(value);
        return static_cast<char>('0' + (bits < 10 ? bits : 10));
    }

    /// For a grid whose rows lie `stride` symbols apart.
    static constexpr bool is_valid_at(const char* corner, std::same_as<int> auto stride) {
        const auto row_at = [=](int row) { return corner + std::ptrdiff_t{stride} * row; };
        if (std::is_constant_evaluated()) return portable_kernel(row_at);
        char symbols[81];
        SUDOKU_UNROLL
        for (int row = 0; row < 9; ++row)
            std::string_view::traits_type::copy(symbols + std::ptrdiff_t{9} * row, row_at(row), 9);
        return run_kernel(symbols);
    }

    /// Whether a board is valid under the classic rules. It must be 9x9.
    template <class Board>
    static constexpr bool is_valid(const Board& board) {
        if constexpr (char_rows<Board>) {
            // Constant evaluation cannot read across rows, and a copy would double its cost.
            if (std::is_constant_evaluated()) {
                return portable_kernel(
                    [rows = start_of(board)](int row) { return start_of(rows[row]); });
            }
        }
        const auto kernel = [](const char* symbols) {
            return std::is_constant_evaluated() ? is_valid_portable(symbols) : run_kernel(symbols);
        };
        if constexpr (packed_char_rows<Board>) {
            return run_kernel(reinterpret_cast<const char*>(start_of(board)));
        } else if constexpr (flat_chars<Board>) {
            return kernel(start_of(board));
        } else {
            char symbols[81];
            for_each_cell(board, board_size{9, 9}, [&](cell at, auto value) {
                symbols[index_of(at, 9)] = as_symbol(value);
                return true;
            });
            return kernel(symbols);
        }
    }
};

SUDOKU_END

#endif
