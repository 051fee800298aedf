#ifndef SUDOKU_DETAIL_TEXT_TITLE_HPP
#define SUDOKU_DETAIL_TEXT_TITLE_HPP

#include <sudoku/detail/text/word.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

// The line between text that may be passed over and a board that is damaged.
SUDOKU_BEGIN_DETAIL

/// Too much like a board to be an id, a rating or a remark.
constexpr bool is_nearly_a_board(const word& read, int side) {
    const int area = side * side;
    const int long_run = area / 2 < 3 * side ? area / 2 : 3 * side;
    if (read.dashes == read.length) return false;
    return 4 * read.cells >= std::int64_t{3} * area || (read.junk == 0 && read.cells >= long_run) ||
           (read.length >= area - 1 && read.length <= area + 1 && 5 * read.cells >= read.length);
}

/// Whether a comment is just what a board on one line would be with '#' for its first cell.
constexpr bool hides_a_board(std::string_view comment, const notation& written) {
    if (comment.front() != '#' || written.side() < 3) return false;
    const std::int64_t wanted = written.area() - 1;
    std::int64_t cells = 0;
    std::int64_t dashes = 0;
    bool field_is_empty = false;
    for (std::string_view rest = comment.substr(1); !rest.empty();) {
        const character next = character_at(rest.data(), rest.size());
        if (next.kind == role::line_end) break;
        if (next.kind < role::letter) {
            if (next.kind == role::delimiter && std::exchange(field_is_empty, true)) ++cells;
            rest.remove_prefix(next.size);
            continue;
        }
        const word read = word_at(rest, {}, written, false);
        if (read.junk > 0) break;
        cells += read.cells;
        dashes += read.dashes;
        field_is_empty = false;
        if (cells == wanted && read.text.data() == comment.data() + 1) break;  // fields may follow
        rest.remove_prefix(read.text.size());
    }
    return cells + (field_is_empty ? 1 : 0) == wanted && dashes < wanted;
}

/// Watches the words of a line, to say whether it is a title: it reads as language, which one bad
/// cell cannot bring about, and no part of it looks like a row.
class title_test {
public:
    constexpr void add(const word& read, int side) {
        has_control_ = has_control_ || read.has_control;
        has_two_letters_ = has_two_letters_ || read.has_other_letter ||
                           (letter_ != 0 && read.letter != 0 && read.letter != letter_);
        if (letter_ == 0) letter_ = read.letter;

        const bool is_label = read.junk == 1 && read.letter != 0 && read.cells > 0 &&
                              read.first_junk.where.column == read.start.column;
        const bool is_rule = read.length > 1 && read.dashes == read.length;
        if (is_label) ++labels_;
        if (read.junk == 0 && read.cells == 1) ++single_cells_;
        if (!is_label && !is_rule && read.cells > read.junk) cells_ += read.cells;

        if (read.junk != 0 || is_rule || read.cells != run_width_) end_run(side);
        if (read.junk == 0 && !is_rule) {
            run_width_ = read.cells;
            ++run_words_;
        }
        // Two more than a row leaves room for a date.
        has_row_ = has_row_ || (!is_rule && read.junk == 0 && read.cells > side + 2) ||
                   (!is_rule && read.length == side && read.junk <= 2 && read.cells > read.junk);
    }

    constexpr bool has_letters() const { return letter_ != 0; }

    /// `places` counts the words and the empty fields around them.
    constexpr bool is_title(int side, std::int64_t places) const {
        if (places == side && single_cells_ > 1) return false;  // a row with a word for a cell
        const bool is_language =
            has_two_letters_ || labels_ >= side || (has_letters() && 2 * cells_ < side);
        return is_language && !has_control_ && !has_row_ && !is_row_run(side) &&
               (cells_ < std::int64_t{3} * side || 2 * cells_ < std::int64_t{side} * side);
    }

private:
    constexpr bool is_row_run(int side) const {
        return run_words_ >= side || run_words_ * run_width_ == side;
    }

    constexpr void end_run(int side) {
        has_row_ = has_row_ || is_row_run(side);
        run_words_ = 0;
    }

    std::uint32_t letter_ = 0;
    bool has_two_letters_ = false;
    bool has_control_ = false;
    bool has_row_ = false;
    std::int64_t single_cells_ = 0;
    std::int64_t labels_ = 0;     // column names such as c12
    std::int64_t cells_ = 0;      // in words that are mostly cells
    std::int64_t run_words_ = 0;  // the latest words that are all cells and of one width
    std::int64_t run_width_ = 0;
};

SUDOKU_END

#endif
