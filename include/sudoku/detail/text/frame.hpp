#ifndef SUDOKU_DETAIL_TEXT_FRAME_HPP
#define SUDOKU_DETAIL_TEXT_FRAME_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/text/lexer.hpp>

#include <cstdint>
#include <utility>

// Rows between bars, whose blanks are spaces: a cell, or a box of them, to each compartment.
SUDOKU_BEGIN_DETAIL

struct frame {
    int compartments = 0;
    int solid = 0;           // those that are not two bars side by side
    std::int64_t width = 0;  // of each solid one, or -1 if they differ
};

/// The frame that the rest of a line is, if it starts and ends with a bar.
constexpr frame frame_of(line_tokens line) {
    if (!line.next() || line.held.kind != mark::bar) return {};
    frame found;
    bool is_closed = true;
    for (std::int64_t left = line.held.place.column + 1; line.next();) {
        is_closed = line.held.kind == mark::bar;
        if (!is_closed) continue;
        const std::int64_t width = line.held.place.column - left;
        if (++found.compartments > 2 * max_side) return {};
        if (width > 0) found.width = found.solid++ == 0 || width == found.width ? width : -1;
        left = line.held.place.column + 1;
    }
    return is_closed ? found : frame{};
}

/// Digits, one stray character, or the marks around a cell. A written blank shows that the blanks
/// are not spaces.
constexpr bool fits_a_frame(const token& next, int cells) {
    const census& count = next.read.count;
    const bool is_digits = count.size <= cells && count.digits == count.cells() &&
                           (count.junk == 0 || count.size == 1);
    return is_digits && next.kind != mark::separator && next.kind != mark::stroke &&
           next.kind != mark::tag;
}

/// Writes the cells of a framed row that has an empty one. False for any other line. A stray
/// character in a cell is noted in `harm`.
constexpr bool read_frame(line_tokens line, char* cells, damage& harm) {
    const int side = line.written.side();
    const frame bars = frame_of(line);
    const int compartments = bars.compartments == side ? side : bars.solid;
    if (compartments < 2 || side % compartments != 0) return false;
    const int each = side / compartments;
    if (each > 1 && bars.width < each) return false;

    for (int index = 0; index < side; ++index) cells[index] = '.';
    census seen;
    line.next();
    for (std::int64_t left = line.held.place.column + 1; line.next();) {
        const auto& [kind, place, symbol, read] = line.held;
        if (kind == mark::bar) {
            if (place.column > left || bars.compartments == side) cells += each;
            left = place.column + 1;
        }
        const census& count = read.count;
        if (!fits_a_frame(line.held, each)) return false;
        char symbols[max_side];
        copy_cells(read, line.written, symbols, each);
        for (int nth = 0; nth < count.size; ++nth) {
            char& held = cells[each > 1 ? (place.column + nth - left) * each / bars.width : 0];
            if (std::exchange(held, symbols[nth]) != '.') return false;
        }
        seen.add(count);
    }
    harm = seen.first_junk;
    return seen.size < side;
}

SUDOKU_END

#endif
