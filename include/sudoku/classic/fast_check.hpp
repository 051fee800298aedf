#ifndef SUDOKU_CLASSIC_FAST_CHECK_HPP
#define SUDOKU_CLASSIC_FAST_CHECK_HPP

#include <sudoku/classic/kernel_any_side.hpp>
#include <sudoku/classic/kernel_avx2.hpp>
#include <sudoku/classic/kernel_avx512.hpp>
#include <sudoku/classic/kernel_neon.hpp>
#include <sudoku/classic/kernel_portable.hpp>
#include <sudoku/classic/kernel_sixteen.hpp>
#include <sudoku/core/adapter.hpp>
#include <sudoku/rules/layouts.hpp>
#include <sudoku/rules/rule.hpp>

#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>

// Brings a board to the best kernel for it and for this CPU. A kernel says whether rows, columns
// and boxes are free of repeats, and never why not.
SUDOKU_BEGIN_DETAIL

#if defined(SUDOKU_X86_KERNELS)

// These read flags that the compiler's run-time library fills in at start-up. Before that they are
// false, and the portable kernel gives the same answer.
inline bool has_avx2() { return __builtin_cpu_supports("avx2"); }
inline bool has_avx512() {
    return __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512bw");
}

#endif

constexpr char as_symbol(char symbol) { return symbol; }

/// Any number that is not 0 to 9 becomes ':', a bad symbol.
template <number Number>
constexpr char as_symbol(Number value) {
    const auto bits = static_cast<std::make_unsigned_t<Number>>(value);
    return static_cast<char>('0' + (bits < 10 ? bits : 10));
}

template <cell_value Cell>
Cell nth_cell(const char* cells, std::size_t index) {
    Cell held;
    std::string_view::traits_type::copy(reinterpret_cast<char*>(&held), cells + index * sizeof held,
                                        sizeof held);
    return held;
}

template <cell_value Cell>
bool run_kernel(const char* cells);

template <number Number>
SUDOKU_NOINLINE bool run_kernel_on_symbols(const char* numbers) {
    char symbols[81];
    for (std::size_t index = 0; index < 81; ++index)
        symbols[index] = as_symbol(nth_cell<Number>(numbers, index));
    return run_kernel<char>(symbols);
}

/// Whether 81 packed cells are a valid classic board, by the best kernel that this CPU has.
template <cell_value Cell>
bool run_kernel(const char* cells) {
#if defined(SUDOKU_X86_KERNELS)
    if constexpr (sizeof(Cell) == 1) {
        if (has_avx512()) return avx512::is_valid<Cell>(cells);
    }
    if (has_avx2()) return avx2::is_valid<Cell>(cells);
#endif
    if constexpr (number<Cell>) {
        return run_kernel_on_symbols<Cell>(cells);
    } else {
#if defined(SUDOKU_NEON_KERNEL)
        return neon::is_valid(cells);
#else
        return is_valid_portable(cells);
#endif
    }
}

/// Its type has a side, for which the loops can be unrolled, whatever the rule set's type.
template <class Board>
concept has_another_side =
    fixed_board<Board> && side_of<Board> != 9 && side_of<Board> - 1 < max_side;

/// The fast path for the checks that do not search. It brings a board to the best kernel for it.
struct fast_check {
    static constexpr bool covers(shape grid) { return grid.side == 9 && grid.box_rows == 3; }

    template <class Board, class Layout>
    static constexpr bool can_judge(const Layout& layout) {
        return covers(layout.geometry()) ||
               (rows_in_memory<Board> &&
                (layout.geometry().box_rows != 0 || !layout.has_regions()));
    }

    /// For one grid that it can judge.
    template <class Board, class Layout>
    static constexpr bool is_valid(const Board& board, const Layout& layout) {
        if constexpr (Layout::fixed_side == 9 || !rows_in_memory<Board>) {
            return is_valid_classic(board);
        } else {
            shape grid = layout.geometry();  // NOLINT(misc-const-correctness): GCC 16 would warn
            if constexpr (Layout::fixed_side == 0) {
                if (covers(grid)) return is_valid_classic(board);
            }
            if constexpr (Layout::fixed_side == 0 && has_another_side<Board>) {
                using usual = fixed_layout<static_cast<int>(side_of<Board>)>;
                if (usual::box_rows == (grid.box_rows != 0 ? grid.box_rows : 1))
                    return is_valid(board, usual{});
            }
#if defined(SUDOKU_X86_KERNELS)
            if constexpr (packed_board<Board, 16> && Layout::fixed_side % 16 == 0) {
                if (!std::is_constant_evaluated() && grid.box_rows == 4 && grid.side == 16 &&
                    has_avx2()) {
                    return avx2::is_valid_sixteen<value_in<Board>>(bytes_of(board));
                }
            }
#endif
            return is_valid_at_any_side(layout, rows_of(board, grid.side));
        }
    }

    template <class Board>
    static constexpr bool is_valid_classic(const Board& board) {
        if constexpr (packed_board<Board, 9>) {
            if (!std::is_constant_evaluated()) return run_kernel<value_in<Board>>(bytes_of(board));
        }
        if constexpr (requires {
                          { rows_of(board, 9)(0) } -> std::convertible_to<const char*>;
                      }) {
            // A copy would double the cost of constant evaluation.
            if (packed_board<Board, 9> || std::is_constant_evaluated())
                return portable_kernel(rows_of(board, 9));
        }
        char symbols[81];
        for_each_cell(board, board_size{9, 9}, [&](cell at, auto value) {
            symbols[index_of(at, 9)] = as_symbol(value);
            return true;
        });
        return std::is_constant_evaluated() ? is_valid_portable(symbols)
                                            : run_kernel<char>(symbols);
    }

    /// How many of these packed classic boards are valid, from the first on.
    template <cell_value Cell>
    static std::size_t count_valid(const char* boards, std::size_t count) {
#if defined(SUDOKU_X86_KERNELS)
        if constexpr (sizeof(Cell) == 1) {
            if (has_avx512()) return avx512::count_valid<Cell>(boards, count);
        }
        if (has_avx2()) return avx2::count_valid<Cell>(boards, count);
#endif
        std::size_t valid = 0;
        while (valid < count && run_kernel<Cell>(boards + valid * 81 * sizeof(Cell))) ++valid;
        return valid;
    }

    static constexpr char symbol_for(auto value) { return as_symbol(value); }

    /// For a classic grid whose rows lie `stride` symbols apart.
    static constexpr bool is_valid_at(const char* corner, std::same_as<int> auto stride) {
        const auto row_at = [=](int row) { return corner + std::ptrdiff_t{stride} * row; };
        if (std::is_constant_evaluated()) return portable_kernel(row_at);
        char symbols[81];
        SUDOKU_UNROLL
        for (int row = 0; row < 9; ++row)
            std::string_view::traits_type::copy(symbols + std::ptrdiff_t{9} * row, row_at(row), 9);
        return run_kernel<char>(symbols);
    }

    /// True only if a classic board has no blank and keeps the puzzle's givens; false proves
    /// nothing.
    template <class Answer, class Puzzle>
    static constexpr bool completes(const Answer& answer, const Puzzle& puzzle) {
        if constexpr (packed_board<Answer, 9> && packed_board<Puzzle, 9>) {
            if (!std::is_constant_evaluated())
                return fills_in<value_in<Answer>, value_in<Puzzle>>(bytes_of(answer),
                                                                    bytes_of(puzzle));
        }
        return false;
    }

private:
    /// A cell that is neither a digit up to 9 nor a blank gives more than 9.
    template <cell_value Cell>
    static unsigned char small_digit(const char* cells, std::size_t index) {
        const Cell held = nth_cell<Cell>(cells, index);
        if constexpr (std::same_as<Cell, char>) {
            return static_cast<unsigned char>((held - '0') & (held == '.' ? 0 : 0xFF));
        } else {
            return static_cast<unsigned char>(as_symbol(held) - '0');
        }
    }

    template <cell_value Filled, cell_value Given>
    static bool fills_in(const char* answer, const char* puzzle) {
#if defined(SUDOKU_X86_KERNELS)
        if constexpr (sizeof(Filled) == 1 && sizeof(Given) == 1) {
            if (has_avx512()) return avx512::fills_in<Filled, Given>(answer, puzzle);
        }
#endif
        unsigned char least = 1;
        unsigned char wrong = 0;
        const auto compare = [&](std::size_t index) {
            const unsigned char digit = small_digit<Filled>(answer, index);
            const unsigned char given = small_digit<Given>(puzzle, index);
            const auto change = static_cast<unsigned char>(digit ^ given);
            least = digit < least ? digit : least;
            wrong |= change < given ? change : given;
        };
        // Compilers turn a loop of 80 with no branch into vector code.
        for (std::size_t index = 0; index < 80; ++index) compare(index);
        compare(80);
        return least != 0 && wrong == 0;
    }
};

SUDOKU_END

#endif
