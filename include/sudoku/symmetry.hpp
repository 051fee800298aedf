#ifndef SUDOKU_SYMMETRY_HPP
#define SUDOKU_SYMMETRY_HPP

#include <sudoku/classic/minlex.hpp>
#include <sudoku/core/board.hpp>
#include <sudoku/validate.hpp>

#include <cstdint>

// Tells whether two boards are the same puzzle in disguise. The work is done in classic/minlex.hpp.
SUDOKU_BEGIN
namespace detail {

struct canonical_form_call : why::usage<why::advice{"sudoku: pass (board), a classic 9x9 one"}> {
    using usage::operator();

    template <class Board>
    [[nodiscard]] constexpr board operator()(const Board& any) const {
        const auto& cells = admit<classic_rules>(any);
        board form{};
        if (!has_size(cells, classic, stop_at_once{}) ||
            !has_sound_cells(cells, geometry_of(classic), stop_at_once{})) {
            return form;
        }
        std::uint8_t digits[81]{};
        read_digits(cells, geometry_of(classic), digits);
        const minlex least{digits};
        write_symbols(form, {9, 9}, [&](int index) { return symbol_of(least[index]); });
        return form;
    }
};

}  // namespace detail

/// `canonical_form(board)`: of all the 9x9 boards that relabelling, transposing, and exchanging
/// bands, stacks and the lines within them can make, the one whose line is least, with a blank
/// below 1. The board need not be valid. A bad cell or shape gives a board that no check passes.
inline constexpr detail::canonical_form_call canonical_form{};

SUDOKU_END

#endif
