#ifndef SUDOKU_CLASSIC_MINLEX_HPP
#define SUDOKU_CLASSIC_MINLEX_HPP

#include <sudoku/core/config.hpp>
#include <sudoku/core/digit_bits.hpp>

#include <cstdint>

// The least arrangement of a 9x9 board. A depth-first search writes it cell by cell, and leaves a
// branch as soon as that is above the least so far. It decides nothing before it must: a digit gets
// its label where it first appears, and columns stay tied for as long as their cells are equal.
SUDOKU_BEGIN_DETAIL

/// Small numbers in one word, which is quick to copy.
struct nibbles {
    std::uint64_t bits = 0;

    constexpr int operator[](int nth) const { return static_cast<int>(bits >> 4 * nth & 15); }
    constexpr void add(int nth, int number) {
        bits += static_cast<std::uint64_t>(number) << 4 * nth;
    }
};

class minlex {
public:
    /// `digits` has one for each cell, and 0 for a blank.
    constexpr explicit minlex(const std::uint8_t* digits) {
        nibbles lines[2][9];  // the rows and the columns
        for (int index = 0; index < 81; ++index) {
            lines[0][index / 9].add(index % 9, digits[index]);
            lines[1][index % 9].add(index / 9, digits[index]);
        }
        // Iterative deepening: most starts lose in a row or two, so none is followed far at first.
        unsigned lost[12]{};  // top rows, for each way to transpose the board and order its stacks
        constexpr int goals[] = {18, 36, 81};
        for (const int goal : goals) {
            goal_ = goal;
            for (int way = 0; way < 12; ++way) {
                if (lost[way] == digits_up_to(9)) continue;
                for (int row = 0; row < 9; ++row)
                    rows_[row] = with_stacks_in_order(lines[way / 6][row], way % 6);
                for (int row = 0; row < 9; ++row) {
                    if ((lost[way] >> row & 1) == 0 && !add_row({}, row, 0)) lost[way] |= 1U << row;
                }
            }
        }
    }

    constexpr int operator[](int index) const { return least_[index]; }

private:
    /// The choices that made the cells so far.
    struct arrangement {
        nibbles place{0x666'333'000};  // the first that each column can take; tied ones share it
        nibbles label{};               // of each digit, or 0
        int labels = 0;
        unsigned rows_used = 0;

        /// Gives a place to those of its tied columns that are wanted, and counts them.
        constexpr int put_first(int at, const auto& is_wanted) {
            int count = 0;
            nibbles others{};
            for (int column = at - at % 3, end = column + 3; column < end; ++column) {
                if (place[column] != at) continue;
                if (is_wanted(column)) {
                    ++count;
                } else {
                    others.add(column, 1);
                }
            }
            place.bits += others.bits * static_cast<unsigned>(count);
            return count;
        }
    };

    static constexpr nibbles with_stacks_in_order(nibbles row, int order) {
        const int first = order / 2;
        const int second = (first + 1 + order % 2) % 3;
        const auto stack = [&](int nth) { return row.bits >> 12 * nth & 0xFFF; };
        return {stack(first) | stack(second) << 12 | stack(3 - first - second) << 24};
    }

    // Each of the next four goes on from the cell `index`, and gives whether it reached the goal.

    constexpr bool add_any_row(const arrangement& so_far, int last_row, int index) {
        if (index == goal_) return true;
        const bool starts_band = index % 27 == 0;
        const int first = starts_band ? 0 : last_row - last_row % 3;
        bool has_reached = false;
        for (int row = first; row < first + (starts_band ? 9 : 3); ++row) {
            if ((so_far.rows_used >> row & 1) == 0) has_reached |= add_row(so_far, row, index);
        }
        return has_reached;
    }

    constexpr bool add_row(arrangement so_far, int row, int index) {
        // Of a band's equal rows, such as blank ones, one order is as good as another.
        for (int other = row - row % 3; other < row; ++other) {
            if (rows_[other].bits == rows_[row].bits && (so_far.rows_used >> other & 1) == 0)
                return false;
        }
        so_far.rows_used |= 1U << row;
        if (index == 0) has_full_top_ = has_every_digit(rows_[row]);
        return index == 0 && has_full_top_ ? add_full_top(so_far, row)
                                           : add_cell(so_far, row, index);
    }

    /// A top row with every digit reads 1 to 9 in any order. So its columns stay tied, and a
    /// digit's label is the place that the column under it comes to take.
    constexpr bool add_full_top(const arrangement& so_far, int row) {
        for (int column = 0; column < 9; ++column) {
            if (!keeps_up(column, column + 1)) return false;
            column_under_[rows_[row][column]] = column;
        }
        return add_any_row(so_far, row, 9);
    }

    /// Tries each digit that the tied columns have for this place, or only a blank if there is one.
    constexpr bool add_cell(const arrangement& so_far, int row, int index) {
        const int at = index % 9;
        const nibbles cells = rows_[row];
        unsigned digits = 0;
        for (int column = at - at % 3, end = column + 3; column < end; ++column) {
            if (so_far.place[column] == at) digits |= 1U << cells[column];
        }
        bool has_reached = false;
        for (digits = (digits & 1) != 0 ? 1 : digits; digits != 0; digits &= digits - 1) {
            const int digit = lowest(digits) - 1;
            arrangement next = so_far;
            const int count =
                next.put_first(at, [&](int column) { return cells[column] == digit; });
            const int label = label_of(digit, next);
            int end = index;
            while (end < index + count && keeps_up(end, label)) ++end;
            if (end < index + count) continue;
            has_reached |= end % 9 == 0 ? add_any_row(next, row, end) : add_cell(next, row, end);
        }
        return has_reached;
    }

    static constexpr bool has_every_digit(nibbles row) {
        unsigned seen = 0;
        for (int column = 0; column < 9; ++column) seen |= 1U << row[column];
        return seen == digits_up_to(9) << 1;
    }

    /// The least label that a digit can still have, which it keeps.
    constexpr int label_of(int digit, arrangement& so_far) const {
        if (digit == 0 || so_far.label[digit] != 0) return so_far.label[digit];
        if (has_full_top_) {
            const int column = column_under_[digit];
            so_far.put_first(so_far.place[column], [&](int other) { return other == column; });
            so_far.label.add(digit, so_far.place[column] + 1);
        } else {
            so_far.label.add(digit, ++so_far.labels);
        }
        return so_far.label[digit];
    }

    /// False if this label is above the least so far. One below it starts a new least.
    constexpr bool keeps_up(int index, int label) {
        if (index < known_ && label >= least_[index]) return label == least_[index];
        least_[index] = label;
        known_ = index + 1;
        return true;
    }

    nibbles rows_[9];
    bool has_full_top_ = false;
    int column_under_[10]{};
    int least_[81]{};
    int known_ = 0;  // cells of it
    int goal_ = 0;
};

SUDOKU_END

#endif
