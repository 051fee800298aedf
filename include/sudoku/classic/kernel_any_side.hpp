#ifndef SUDOKU_CLASSIC_KERNEL_ANY_SIDE_HPP
#define SUDOKU_CLASSIC_KERNEL_ANY_SIDE_HPP

#include <sudoku/core/cell_traits.hpp>
#include <sudoku/rules/rule.hpp>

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

/// For a layout with boxes, or with no regions. `row_at(row)` points to a row's cells.
template <class Layout, class RowAt>
SUDOKU_NOINLINE constexpr bool is_valid_at_any_side(const Layout& layout, const RowAt& row_at) {
    using held = std::remove_cvref_t<decltype(*row_at(0))>;
    using number_bits = std::make_unsigned_t<held>;
    constexpr std::size_t room = Layout::fixed_side != 0 ? Layout::fixed_side : max_side;
    const std::uint64_t* const bit_for =
        bits_of_bytes<std::conditional_t<std::same_as<held, char>, char, unsigned char>>.of;
    const int side = layout.geometry().side;
    if (side <= 1) return digit_of(*row_at(0)) <= 1;
    // With no boxes, the columns stand for them.
    const bool has_boxes = layout.geometry().box_rows > 1;
    const int box_rows = has_boxes ? layout.geometry().box_rows : side;
    const int box_columns = has_boxes ? layout.geometry().box_columns : 1;
    std::uint64_t columns[room];
    std::uint64_t above[room];  // in the band's earlier rows
    for (int column = 0; column < side; ++column) columns[column] = above[column] = 0;
    std::uint64_t total = 0;
    std::uint64_t worth = 0;
    std::uint64_t seen = 0;
    number_bits every = 0;  // the table sees only a cell's lowest byte
    for (int end = box_rows; end <= side; end += box_rows) {
        for (int row = end - box_rows; row < end - 2; ++row) {
            const held* const cells = row_at(row);
            std::uint64_t in_row = 0;
            SUDOKU_UNROLL
            for (int column = 0; column < side; ++column) {
                const std::uint64_t bit = bit_for[cells[column] & 255];
                every |= static_cast<number_bits>(cells[column]), total += bit, in_row |= bit,
                    above[column] |= bit;
            }
            worth += in_row, seen |= in_row;
        }
        // The last two rows close the band's boxes, which spares small boards a pass.
        const held* const upper = row_at(end - 2);
        const held* const lower = row_at(end - 1);
        std::uint64_t in_upper = 0;
        std::uint64_t in_lower = 0;
        std::uint64_t in_box = 0;
        int left_in_box = box_columns;
        SUDOKU_UNROLL
        for (int column = 0; column < side; ++column) {
            const std::uint64_t one = bit_for[upper[column] & 255];
            const std::uint64_t other = bit_for[lower[column] & 255];
            const std::uint64_t in_band = one | other | above[column];
            every |= static_cast<number_bits>(upper[column] | lower[column]), total += one + other,
                in_upper |= one, in_lower |= other, in_box |= in_band, columns[column] |= in_band,
                above[column] = 0;
            if (--left_in_box == 0) worth += in_box, in_box = 0, left_in_box = box_columns;
        }
        worth += in_upper + in_lower, seen |= in_upper | in_lower;
    }
    for (int column = 0; column < side; ++column) worth += columns[column];
    return worth == 3 * total && seen >> side == 0 && (every & 255U) == every;
}

SUDOKU_END

#endif
