#ifndef SUDOKU_DETAIL_CLASSIC_KERNEL_ANY_SIDE_HPP
#define SUDOKU_DETAIL_CLASSIC_KERNEL_ANY_SIDE_HPP

#include <sudoku/detail/board/cell_values.hpp>
#include <sudoku/rule.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

SUDOKU_BEGIN_DETAIL

// Each cell becomes one bit. A unit's bits, joined by OR, are worth their sum unless one repeats,
// and else less. So a board is valid exactly when its units are worth three times the sum of its
// cells.

struct bits_by_byte {
    std::uint64_t of[256];
};

/// A bad cell has a bit above every digit's.
template <cell_value Byte>
inline constexpr bits_by_byte bits_of_bytes = [] {
    bits_by_byte table{};
    for (int byte = 0; byte < 256; ++byte) {
        const int digit = digit_of(static_cast<Byte>(byte));
        table.of[byte] = std::uint64_t{1} << (digit <= max_side ? digit : max_side + 1) >> 1;
    }
    return table;
}();

template <cell_value Cell>
constexpr std::uint64_t bit_of_cell(Cell held) {
    using byte = std::conditional_t<std::same_as<Cell, char>, char, unsigned char>;
    const auto bits = static_cast<std::make_unsigned_t<Cell>>(held);
    return bits_of_bytes<byte>.of[bits < 255 ? bits : 255];
}

/// For a layout with boxes, or with no regions. `row_at(row)` points to a row's cells.
template <class Layout, class RowAt>
SUDOKU_NOINLINE constexpr bool is_valid_at_any_side(const Layout& layout, const RowAt& row_at) {
    constexpr std::size_t room = Layout::fixed_side != 0 ? Layout::fixed_side : max_side;
    const int side = layout.geometry().side;
    // With no boxes, the columns stand for them.
    const int box_rows = layout.has_regions() ? layout.geometry().box_rows : side;
    const int box_columns = layout.has_regions() ? layout.geometry().box_columns : 1;
    std::uint64_t columns[room];
    std::uint64_t in_band[room];
    for (int column = 0; column < side; ++column) columns[column] = in_band[column] = 0;
    std::uint64_t total = 0;
    std::uint64_t worth = 0;
    std::uint64_t seen = 0;
    for (int top = 0; top < side; top += box_rows) {
        for (int row = top; row < top + box_rows; ++row) {
            const auto* const cells = row_at(row);
            std::uint64_t in_row = 0;
            SUDOKU_UNROLL
            for (int column = 0; column < side; ++column) {
                const std::uint64_t bit = bit_of_cell(cells[column]);
                total += bit, in_row |= bit, in_band[column] |= bit;
            }
            worth += in_row, seen |= in_row;
        }
        for (int left = 0; left < side; left += box_columns) {
            std::uint64_t in_box = 0;
            SUDOKU_UNROLL
            for (int column = left; column < left + box_columns; ++column) {
                in_box |= in_band[column], columns[column] |= in_band[column], in_band[column] = 0;
            }
            worth += in_box;
        }
    }
    for (int column = 0; column < side; ++column) worth += columns[column];
    return worth == 3 * total && seen >> side == 0;
}

SUDOKU_END

#endif
