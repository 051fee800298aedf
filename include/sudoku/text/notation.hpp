#ifndef SUDOKU_TEXT_NOTATION_HPP
#define SUDOKU_TEXT_NOTATION_HPP

#include <sudoku/core/cell_traits.hpp>
#include <sudoku/core/geometry.hpp>
#include <sudoku/core/result.hpp>

#include <cstdint>
#include <string_view>
#include <type_traits>

// How the cells of a board are written: its symbols, and which columns of each row are there.
SUDOKU_BEGIN_DETAIL

constexpr bool can_write(alphabet symbols, int side) {
    return symbols != alphabet::letters || side <= 26;
}

/// How an alphabet writes a digit, which is not 0.
constexpr char written_as(int digit, alphabet symbols) {
    if (symbols == alphabet::letters) return static_cast<char>('A' + digit - 1);
    if (symbols == alphabet::from_zero) return digit == 1 ? '0' : symbol_of(digit - 1);
    return symbol_of(digit);
}

/// Below this side almost any text has the shape of a row, so shapes are no evidence.
inline constexpr int smallest_grid = 4;

/// How overlapping grids write their holes. Holes that are spaces are left out.
enum class holes : std::uint8_t { left_out, as_blanks, as_blanks_before_cells };

/// While a text is read, a cell is a digit's symbol or a blank as it was written: '.', '0', '-', or
/// ' ' for an empty field or a space. NUL is no cell.
constexpr bool is_digit(char cell) { return cell > '0'; }

struct notation {
    int side;
    board_size size;
    alphabet digits;
    int area = size.area();
    int cell_count = 0;  // without the holes
    int solid_rows = 0;  // that are not all holes
    int first_hole_row = max_side * 2;
    char cells[256]{};                      // for each byte
    std::uint32_t row_columns[max_side]{};  // a bit for each that is no hole

    /// A side that the alphabet cannot write gets no digits.
    constexpr notation(const auto& geometry, alphabet symbols)
        : side(geometry.side), size(size_of_board(geometry)), digits(symbols) {
        for (const char blank : std::string_view{"._*xX0-"})
            cells[static_cast<unsigned char>(blank)] = blank == '0' || blank == '-' ? blank : '.';
        for (int digit = 1; digit <= side && can_write(symbols, side); ++digit) {
            const auto written = static_cast<unsigned char>(written_as(digit, symbols));
            cells[written] = cells[written | ' '] = symbol_of(digit);
        }
        for (int row = 0; row < size.rows; ++row) {
            row_columns[row] = digits_up_to(size.columns);
            if constexpr (requires { geometry.holes_in(row); })
                row_columns[row] &= ~geometry.holes_in(row);
            cell_count += static_cast<int>(count_of(row_columns[row]));
            if (row_columns[row] != 0) ++solid_rows;
            if (row_columns[row] == 0 && row == solid_rows) first_hole_row = row;
        }
    }

    constexpr char cell_for(char byte) const { return cells[static_cast<unsigned char>(byte)]; }

    constexpr std::size_t end_of_cells(std::string_view text, std::size_t at) const {
        const char* const bytes = text.data();
        const std::size_t end = text.size();
        while (at < end && cells[static_cast<unsigned char>(bytes[at])] != '\0') ++at;
        return at;
    }

    /// Whether the board is overlapping grids.
    constexpr bool is_canvas() const { return area > side * side; }

    constexpr bool is_hole(int at) const {
        return (row_columns[at / size.columns] >> at % size.columns & 1U) == 0;
    }

    /// Whether a word of two figures is one cell.
    constexpr bool has_decimals() const { return side > 9 && digits == alphabet::from_one; }

    constexpr bool is_board(std::int64_t count) const {
        return count == area || count == cell_count;
    }
    constexpr int nearest_board(std::int64_t count) const {
        return 2 * count > area + cell_count ? area : cell_count;
    }

    /// The columns of a row that are written, a bit for each.
    constexpr std::uint32_t columns_of(int row, holes style) const {
        if (style == holes::as_blanks) return digits_up_to(size.columns);
        const std::uint32_t own = row_columns[row];
        return style == holes::left_out || own == 0 ? own : digits_up_to(highest(own));
    }

    /// Whether some row may be written with so many cells.
    constexpr bool is_row(std::int64_t count) const {
        for (int row = 0; row < size.rows && count > 0 && is_canvas(); ++row) {
            const std::uint32_t own = row_columns[row];
            if (count == count_of(own) || (own != 0 && count == highest(own))) return true;
        }
        return count == size.columns;
    }

    constexpr bool is_about_a_row(std::int64_t count) const {
        return count >= side - (side >= smallest_grid ? 1 : 0) && count <= size.columns + 1;
    }

    /// Spreads cells over the columns that are written in a row of a board. Gives the next cell.
    constexpr const char* place(const char* cell, int row, holes style, char* board) const {
        const std::uint32_t written = columns_of(row, style);
        for (int column = 0; column < size.columns; ++column)
            board[row * size.columns + column] = (written >> column & 1U) != 0 ? *cell++ : '.';
        return cell;
    }
};

/// Whether a full board has N of each label, and most cells equal a neighbour.
constexpr bool is_map_of_regions(int side, const auto& row_at) {
    if (side < smallest_grid) return false;
    if (row_at(0)[0] != row_at(0)[1] && row_at(0)[0] != row_at(1)[0]) return false;  // most boards
    std::uint8_t sizes[256]{};
    int touching = 0;
    for (int at = 0; at < side * side; ++at) {
        const auto [row, column] = cell_at(at, side);
        const char label = row_at(row)[column];
        if (++sizes[static_cast<unsigned char>(label)] > side) return false;
        if ((column > 0 && label == row_at(row)[column - 1]) ||
            (row > 0 && label == row_at(row - 1)[column]))
            ++touching;
    }
    return 2 * touching > side * side;
}

enum class bare_board : std::uint8_t { none, unfinished, full };

/// The loop has no branch and no table, and runs a multiple of 16 times, so that compilers turn it
/// into vector code.
inline bare_board read_classic_cells(const char* text, char* cells) {
    char line[81];  // a copy, which cannot overlap the cells
    std::string_view::traits_type::copy(line, text, sizeof line);
    // In ASCII the cells are the run from '.' to '9', but for the '/' within it.
    unsigned char highest_step = 0;
    unsigned char nearest_to_slash = 0xFF;  // 1 for a dot
    unsigned char zeros = 0;
    const auto copy = [&](int index) {
        const auto step = static_cast<unsigned char>(line[index] - '.');
        const auto from_slash = static_cast<unsigned char>(line[index] ^ '/');
        const auto zero = static_cast<unsigned char>(-static_cast<int>(line[index] == '0') & 2);
        highest_step = step > highest_step ? step : highest_step;
        nearest_to_slash = from_slash < nearest_to_slash ? from_slash : nearest_to_slash;
        zeros |= zero;
        cells[index] = static_cast<char>(line[index] - zero);
    };
    for (int index = 0; index < 80; ++index) copy(index);
    copy(80);
    const bool has_dot = nearest_to_slash == 1;
    if (highest_step > '9' - '.' || nearest_to_slash == 0 || (has_dot && zeros != 0))
        return bare_board::none;
    return has_dot || zeros != 0 ? bare_board::unfinished : bare_board::full;
}

/// Nearly all boards in large files are nothing but their cells. This copies those of one grid to
/// `row_at(row)`, with '.' for blanks. It gives up on dashes, and on zeros beside other blanks.
constexpr bare_board read_bare_board(std::string_view bytes, const notation& written,
                                     const auto& row_at) {
    const int side = written.side;
    const char* text = bytes.data();
    if (written.is_canvas() || bytes.size() < static_cast<std::size_t>(written.area))
        return bare_board::none;
    if (!std::is_constant_evaluated() && side == 9 && written.digits == alphabet::from_one) {
        const bare_board read = read_classic_cells(text, row_at(0));
        if (read != bare_board::none) return read;
    }
    const char* const cells = written.cells;
    std::uint64_t blanks = 0;  // a bit for each byte that is no digit
    for (int row = 0; row < side; ++row) {
        for (char *cell = row_at(row), *const end = cell + side; cell != end; ++cell) {
            *cell = cells[static_cast<unsigned char>(*text++)];
            if (*cell > '0') continue;
            blanks |= std::uint64_t{1} << *cell;
            *cell = '.';
        }
    }
    if (blanks == std::uint64_t{1} << '.' || blanks == std::uint64_t{1} << '0')
        return bare_board::unfinished;
    return blanks == 0 ? bare_board::full : bare_board::none;
}

SUDOKU_END

#endif
