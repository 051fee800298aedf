#ifndef SUDOKU_DETAIL_TEXT_GRID_HPP
#define SUDOKU_DETAIL_TEXT_GRID_HPP

#include <sudoku/detail/text/damage.hpp>

#include <cstddef>
#include <cstdint>

SUDOKU_BEGIN_DETAIL

/// Gathers rows into boards. A full grid is held until what follows shows that it has no more rows,
/// so that a row too many or too few is an error and not a shifted board.
///
/// Its calls say whether they handed something to `out`: `out.accept(symbols, place)` or
/// `out.refuse(damage, first_line)`.
template <int Capacity>
class grid {
public:
    constexpr explicit grid(int side) : side_(side) {}

    constexpr bool is_empty() const { return count_ == 0 && dash_lines_ == 0; }

    template <class Segment>
    constexpr bool add_row(const Segment& read, auto& out) {
        if (read.has_dashes()) adopt_dash_lines();
        row& added = rows_[count_++];
        added.start = read.start();
        added.harm = read.harm();
        added.has_dashes = read.has_dashes();
        added.is_terminated = read.is_only_terminated() && read.cells() == side_ + 1;
        for (int column = 0; column < side_; ++column) {
            added.symbols[column] = read.symbols()[column];
        }
        // Rows that run on past a full grid show that an odd gap inside it was where a grid ended.
        if (count_ > side_ && last_gap_ > 0 && !is_in_bands()) return hand_over(last_gap_, out);
        return count_ >= 2 * side_ && hand_over(side_, out);
    }

    /// A line of as many dashes as a row has cells: a ruler, until the grid shows dashes as blanks.
    template <class Segment>
    constexpr bool add_dashes(const Segment& read, auto& out) {
        bool is_row = count_ == 0 && dash_lines_ + 1 == side_;
        for (int index = 0; index < count_; ++index) is_row = is_row || rows_[index].has_dashes;
        if (is_row) return add_row(read, out);
        if (count_ < side_ && dash_lines_ < side_) dashes_[dash_lines_++] = {read.start(), count_};
        return add_gap(out);
    }

    constexpr bool add_gap(auto& out) {
        const bool follows_first_band_of_next = is_in_bands() && count_ == side_ + band_;
        if (count_ >= side_ && !follows_first_band_of_next) return close(out);
        if (follows_first_band_of_next) {
            hand_over(side_, out);  // grids in bands, with no gap between
        }
        if (last_gap_ == 0) band_ = count_;
        if (count_ != last_gap_ && count_ != last_gap_ + band_) band_ = 0;
        last_gap_ = count_;
        return follows_first_band_of_next;
    }

    constexpr bool close(auto& out) {
        dash_lines_ = 0;
        return count_ > 0 && hand_over(count_, out);
    }

private:
    struct row {
        text_place start;
        damage harm;
        bool has_dashes;
        bool is_terminated;  // by a separator, which is forgiven if every row is
        char symbols[std::size_t{Capacity}];
    };

    struct dash_line {
        text_place start;
        int rows_before;
    };

    /// Whether the gaps cut the first grid into equal bands.
    constexpr bool is_in_bands() const { return last_gap_ > 0 && last_gap_ + band_ == side_; }

    constexpr void adopt_dash_lines() {
        while (dash_lines_ > 0) {
            const dash_line latest = dashes_[--dash_lines_];
            for (int index = count_++; index > latest.rows_before; --index) {
                rows_[index] = rows_[index - 1];
            }
            last_gap_ = 0;
            row& adopted = rows_[latest.rows_before];
            adopted = {latest.start, undamaged, true, false, {}};
            for (char& symbol : adopted.symbols) symbol = '.';
        }
    }

    /// Hands over the first `count` rows, as a board or as an error, and keeps the rest.
    constexpr bool hand_over(int count, auto& out) {
        int sound = 0;
        while (sound < count && rows_[sound].is_terminated) ++sound;
        if (sound < count) sound = 0;
        while (sound < count && !is_damaged(rows_[sound].harm)) ++sound;
        const text_place start = rows_[0].start;
        if (sound < count) {
            out.refuse(rows_[sound].harm, start.line);
        } else if (count != side_) {
            const text_place where = rows_[count < side_ ? count - 1 : side_].start;
            out.refuse({&why::grid_has_wrong_height, where, count, side_}, start.line);
        } else {
            out.accept([&](int index) { return rows_[index / side_].symbols[index % side_]; },
                       start);
        }
        count_ -= count;
        for (int index = 0; index < count_; ++index) rows_[index] = rows_[index + count];
        last_gap_ = 0;
        dash_lines_ = 0;
        return true;
    }

    int side_;
    int count_ = 0;
    int last_gap_ = 0;  // how many rows came before the latest gap
    int band_ = 0;      // how many rows lie between gaps, or 0 if that varies
    int dash_lines_ = 0;
    row rows_[3 * std::size_t{Capacity}]{};  // two grids, and the dash lines that may become rows
    dash_line dashes_[std::size_t{Capacity}]{};
};

SUDOKU_END

#endif
