#ifndef SUDOKU_DETAIL_TEXT_CANVAS_ROWS_HPP
#define SUDOKU_DETAIL_TEXT_CANVAS_ROWS_HPP

#include <sudoku/detail/board/geometry.hpp>
#include <sudoku/detail/text/canvas_run.hpp>

#include <cstdint>

SUDOKU_BEGIN_DETAIL

/// Gathers the rows of overlapping grids. How many cells a row has shows how its holes are written,
/// and all the rows of a board must agree on that.
class canvas_rows {
public:
    text_place start{};
    damage harm = undamaged;
    char symbols[max_side * max_side]{};  // with a space for a blank hole

    template <class Geometry>
    constexpr explicit canvas_rows(const Geometry& geometry) : size_(size_of_board(geometry)) {
        for (int row = 0; row < size_.rows; ++row) {
            cells_[row] = digits_up_to(size_.columns) & ~geometry.holes_in(row);
            cell_count_ += static_cast<int>(count_of(cells_[row]));
        }
    }

    constexpr int height() const { return height_; }
    constexpr bool is_complete() const { return height_ == size_.rows; }
    constexpr bool is_at_a_row_of_holes() const { return cells_[height_] == 0; }
    constexpr bool is_whole_board(std::int64_t cells) const {
        return cells == size_.area() || cells == cell_count_;
    }

    /// How many cells the next row has, if its holes are written as those before it.
    constexpr int expected() const {
        return static_cast<int>(count_of(written_in(height_, lowest(styles_) - 1)));
    }

    constexpr bool fits_next(std::int64_t cells) const { return fitting_styles(cells) != 0; }

    constexpr void clear() { height_ = 0, styles_ = any_style, harm = undamaged, start = {}; }

    /// A row with no cell of any grid may be an empty line, or be left out.
    constexpr void skip_row() { place("", 0); }

    constexpr void add(const canvas_run& row) {
        if (start.line == 0) start = row.start;
        latest_ = row.start;
        const bool may_be_holes = (styles_ & 1U << as_blanks) != 0 && row.size == size_.columns &&
                                  row.count.digits == 0 && !row.is_framed;
        while (is_at_a_row_of_holes() && !may_be_holes) skip_row();
        const std::uint32_t fitting = fitting_styles(row.size);
        if (!is_damaged(harm)) harm = row.harm();
        if (!is_damaged(harm) && fitting == 0) {
            const bool mixes_styles = styles_with(row.size) != 0;
            harm = {mixes_styles ? &why::row_does_not_fit_the_grids : &why::row_has_wrong_length,
                    row.end, row.size, expected()};
        }
        if (fitting != 0) styles_ = fitting;
        place(row.symbols, written_in(height_, lowest(styles_) - 1));
    }

    /// It must have no rows yet.
    constexpr void add_whole(const canvas_run& board) {
        start = board.start, harm = board.harm();
        if (!is_whole_board(board.size) && !is_damaged(harm)) {
            const bool is_nearer_all = 2 * board.size > size_.area() + cell_count_;
            harm = {&why::board_has_wrong_length, board.end, board.size,
                    is_nearer_all ? size_.area() : cell_count_};
        }
        for (const char* next = board.symbols; !is_complete();) {
            next =
                place(next, written_in(height_, board.size == size_.area() ? as_blanks : left_out));
        }
    }

    constexpr void cut_short() {
        if (!is_damaged(harm)) harm = {&why::grid_has_wrong_height, latest_, height_, size_.rows};
    }

private:
    /// Spaces only keep cells apart, so holes that are spaces are left out.
    enum style : std::uint8_t { left_out, as_blanks, as_blanks_before_cells };
    static constexpr std::uint32_t any_style = 0b111;

    /// A bit for each column.
    constexpr std::uint32_t written_in(int row, int how) const {
        if (how == as_blanks) return digits_up_to(size_.columns);
        return how == left_out || cells_[row] == 0 ? cells_[row]
                                                   : digits_up_to(highest(cells_[row]));
    }

    constexpr std::uint32_t fitting_styles(std::int64_t cells) const {
        return styles_with(cells) & styles_;
    }

    constexpr std::uint32_t styles_with(std::int64_t cells) const {
        std::uint32_t fitting = 0;
        for (const style how : {left_out, as_blanks, as_blanks_before_cells}) {
            if (count_of(written_in(height_, how)) == cells) fitting |= 1U << how;
        }
        return fitting;
    }

    /// Gives where the next row starts.
    constexpr const char* place(const char* next, std::uint32_t written) {
        char* const row = &symbols[std::ptrdiff_t{height_} * size_.columns];
        for (int column = 0; column < size_.columns; ++column) {
            const char symbol = (written >> column & 1U) != 0 ? *next++ : '.';
            row[column] = symbol == '.' && (cells_[height_] >> column & 1U) == 0 ? ' ' : symbol;
        }
        ++height_;
        return next;
    }

    board_size size_;
    std::uint32_t cells_[max_side + 1]{};  // of each row, a bit for each column
    int cell_count_ = 0;
    int height_ = 0;
    std::uint32_t styles_ = any_style;
    text_place latest_{};
};

SUDOKU_END

#endif
