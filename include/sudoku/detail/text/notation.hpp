#ifndef SUDOKU_DETAIL_TEXT_NOTATION_HPP
#define SUDOKU_DETAIL_TEXT_NOTATION_HPP

#include <sudoku/alphabet.hpp>
#include <sudoku/detail/base/coordinates.hpp>
#include <sudoku/detail/board/cell_values.hpp>

#include <initializer_list>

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

/// How the cells of one side and alphabet are written.
class notation {
public:
    /// A side that the alphabet cannot write gets no digits.
    constexpr notation(int side, board_size size, alphabet symbols)
        : side_(side), size_(size), area_(size.area()), alphabet_(symbols) {
        for (const char blank : {'.', '0', '_', '*', 'x', 'X'}) set(blank, '.');
        if (has_decimals()) set('0', '0');
        for (int digit = 1; digit <= side && can_write(symbols, side); ++digit) {
            const char written = written_as(digit, symbols);
            set(written, symbol_of(digit));
            if (written >= 'A') set(static_cast<char>(written - 'A' + 'a'), symbol_of(digit));
        }
    }

    constexpr int side() const { return side_; }
    constexpr board_size size() const { return size_; }
    constexpr int area() const { return area_; }
    constexpr char symbol_for(int digit) const { return written_as(digit, alphabet_); }
    /// Whether a word of two figures is one cell.
    constexpr bool has_decimals() const { return side_ > 9 && alphabet_ == alphabet::from_one; }

    /// For each byte, the symbol that a board holds for it, or NUL if it is no cell. A dash is not
    /// among them, because it depends on what is around it. Where there are decimals a zero stays
    /// '0', for the whole board must show that it is a blank.
    constexpr const char* symbols() const { return symbols_; }

    /// The symbol for a cell that is written as a number, or NUL.
    constexpr char symbol_of_number(int value) const {
        if (value >= 0 && value <= 9) return symbols_['0' + value];
        return has_decimals() && value > 9 && value <= side_ ? symbol_of(value) : '\0';
    }

private:
    constexpr void set(char written, char symbol) {
        symbols_[static_cast<unsigned char>(written)] = symbol;
    }

    int side_;
    board_size size_;
    int area_;
    alphabet alphabet_;
    char symbols_[256]{};
};

constexpr bool is_blank(char symbol) { return symbol == '.' || symbol == '0'; }

SUDOKU_END

#endif
