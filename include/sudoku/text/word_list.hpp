#ifndef SUDOKU_TEXT_WORD_LIST_HPP
#define SUDOKU_TEXT_WORD_LIST_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/text/lexer.hpp>
#include <sudoku/text/segment.hpp>
#include <sudoku/text/word.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// The second stage of reading: the words of a line or a list, and the cells that they spell.
SUDOKU_BEGIN_DETAIL

// What in a text is too much like a board or a row to be passed over.

constexpr bool is_board(const word& read, const notation& written) {
    return written.lengths().has(read.count.size) && read.count.junk == 0 &&
           read.count.dashes < read.count.size;
}

/// A fifth of the cells, as 17 are of 81.
constexpr int fewest_givens(const notation& written) { return written.area() / 5; }

/// Three quarters of the cells.
constexpr bool is_most_of_a_board(std::int64_t cells, const notation& written) {
    return 4 * cells >= std::int64_t{3} * written.area();
}

/// Too much like a board to be an id, a date, a rating or a remark.
constexpr bool is_nearly_a_board(const word& read, const notation& written) {
    constexpr int dots_in_an_address = 3;
    const character_counts& count = read.count;
    const int area = written.area();
    const int band = area / 2 < 3 * written.side() ? area / 2 : 3 * written.side();
    if (count.dashes == count.size || read.whole != '\0') return false;
    const bool is_part_of_one =
        count.junk == 0 &&
        (count.size >= band ||
         (count.size > written.side() + 2 && count.digits > 0 && count.dots > dots_in_an_address));
    const bool has_its_length = is_about(count.size, written.lengths().nearest_to(count.size)) &&
                                (count.cells() >= fewest_givens(written) || written.side() > 5);
    return is_part_of_one || has_its_length || is_most_of_a_board(count.cells(), written);
}

/// A number such as 5.3007E+80. The lexer leaves a plus in a word only as an exponent's sign.
constexpr bool is_rounded_board(const word& read, const notation& written) {
    const std::size_t plus = read.count.junk > 0 ? read.text.find('+') : std::string_view::npos;
    if (plus == std::string_view::npos) return false;
    const int exponent = number_in({read.text.data() + plus + 1, read.text.size() - plus - 1});
    return exponent == no_number || exponent > written.side();
}

/// The side of a board of another size that these cells make, or 0.
constexpr int other_side(std::int64_t cells, const character_counts& count,
                         const notation& written) {
    const int side = side_of_square(cells);
    if (side < smallest_grid || side == written.side() || count.figures == 0) return 0;
    const bool uses_its_digits = side < written.side()
                                     ? count.junk == 0 && count.top_figure <= '0' + side
                                     : count.junk > 0 || count.size > cells;
    return uses_its_digits ? side : 0;
}

/// It could as well be an id, unless what stands around it says otherwise.
constexpr damage as_smaller_board(const word& read, const notation& written) {
    const character_counts& count = read.count;
    const bool may_be_one = count.size >= std::int64_t{smallest_grid} * smallest_grid &&
                            count.digits > 0 && count.junk == 0;
    const int side = may_be_one ? other_side(count.size, count, written) : 0;
    return side != 0 && !is_about(count.size, written.side())
               ? damage{&why::other_size, read.start, side, written.side()}
               : undamaged;
}

/// Why `cells` cells that end at `end` are not the `expected` number.
constexpr damage miscount(const reason& cause, text_place end, std::int64_t cells, int expected) {
    return {&cause,
            {end.line, cells > expected && end.column > 1 ? end.column - 1 : end.column},
            cells,
            expected};
}

/// Why cells that were meant as a board are not one.
constexpr damage as_board(std::int64_t cells, const character_counts& count, text_place start,
                          text_place end, const notation& written) {
    if (const int side = other_side(cells, count, written); side != 0) {
        return {&why::other_size, start, side, written.side()};
    }
    if (count.junk > 0) return count.first_junk;
    if (cells == std::int64_t{written.area()} * written.side()) {
        return {&why::pencil_marks, start, 0, 0};
    }
    return miscount(why::board_has_wrong_length, end, cells, written.lengths().nearest_to(cells));
}

/// Why a word among single cells is not one, if it is a number or pencil marks.
constexpr damage as_number(const word& read, int side) {
    bool rises = read.count.is_number() && read.text.size() > 1 && read.text[0] != '0';
    for (std::size_t at = 1; rises && at < read.text.size(); ++at) {
        rises = read.text[at - 1] < read.text[at];
    }
    if (rises && side <= 9 && read.count.junk == 0) {
        return {read.number > 0 ? &why::number_or_pencil_marks : &why::pencil_marks, read.start,
                read.number > 0 ? read.number : 0, read.number > 0 ? side : 0};
    }
    return read.number > 9 ? damage{&why::number_is_no_digit, read.start, read.number, side}
                           : undamaged;
}

/// Watches words for a board or a row among them.
class board_signs {
public:
    damage board = undamaged;      // the first thing that is nearly a board
    damage spaced = undamaged;     // a board with spaces for blanks, of the wrong length
    damage smaller = undamaged;    // the first word that may be a board of a smaller side
    std::int64_t loose_cells = 0;  // in words that are all cells
    bool is_rounded = false;
    bool has_row = false;  // a row that is not just a number
    bool has_number_row = false;

    constexpr void add(const word& read, const notation& written, bool starts_field) {
        const character_counts& count = read.count;
        if (count.size > 1 && !is_damaged(board)) look_for_board(read, written);

        // A row is a run of words of one length, which are all cells.
        if (count.junk > 0 || count.size != run_width_) end_run(written);
        if (count.junk == 0) run_.add(count);
        run_width_ = count.size;

        // A board with spaces for blanks is a stretch of words with no zero, within one field.
        const bool goes_on = count.digits + count.dots == count.size;
        if (starts_field || !goes_on) stretch_digits_ = 0;
        if (!goes_on) return;
        if (stretch_digits_ == 0) stretch_start_ = read.start;
        stretch_digits_ += count.digits;
        const std::int64_t columns = read.end.column - stretch_start_.column;
        if (stretch_digits_ >= fewest_givens(written) && stretch_digits_ > count.digits &&
            2 * columns >= written.area() && written.side() >= smallest_grid) {
            spaced = {&why::spaces_for_blanks, stretch_start_, 0, written.area()};
        }
    }

    constexpr void end_run(const notation& written) {
        const int side = written.side();
        const bool is_row = run_.size == side || run_width_ == side ||
                            run_.size >= side * run_width_ || run_width_ > std::int64_t{2} * side;
        const bool is_number = run_.is_number() && run_.size == side && run_width_ == side;
        if (is_row && run_.digits > 0) (is_number ? has_number_row : has_row) = true;
        if (run_.dashes < run_.size) loose_cells += run_.size;
        run_ = {};
    }

private:
    constexpr void look_for_board(const word& read, const notation& written) {
        is_rounded = is_rounded_board(read, written);
        if (is_rounded) {
            board = {&why::rounded_by_a_spreadsheet, read.start, 0, 0};
        } else if (is_nearly_a_board(read, written)) {
            board = as_board(read.count.size, read.count, read.start, read.end, written);
        } else if (const damage other = as_smaller_board(read, written); is_damaged(other)) {
            (is_damaged(smaller) ? board : smaller) = other;  // a second one is its solution
        }
    }

    character_counts run_{};
    std::int64_t run_width_ = 0;
    std::int64_t stretch_digits_ = 0;
    text_place stretch_start_{};
};

/// Words spell cells in one of two ways: each word is a cell ("5", "12", "5.0", an empty field), or
/// each character is, in words of one length.
template <int Capacity>
class word_list {
public:
    character_counts count{};
    std::int64_t words = 0;
    std::int64_t lone_cells = 0;  // words that can be one cell
    std::int64_t bars = 0;
    std::int64_t strokes = 0;
    std::int64_t commas = 0;  // between the items of a list
    int last_number = no_number;
    bool has_fields = false;
    bool has_comma = false;
    text_place start{};
    text_place end{};
    damage long_word = undamaged;  // the first that is not one cell
    damage odd_word = undamaged;   // the first such that is a number
    damage uneven = undamaged;     // the first of another length
    board_signs signs{};

    constexpr word_list(const notation& written, bool starts_field)
        : written_(written), is_field_empty_(starts_field) {}

    constexpr void add(const word& read) {
        if (words == 0) {
            start = read.start;
            width_ = read.count.size;
        }
        if (is_field_empty_) ++filled_fields_;
        if (read.whole == '\0' && lone_cells == words) {
            long_word = {&why::uneven_groups, read.start, read.count.size, 1};
        }
        if (read.whole == '\0' && !is_damaged(odd_word)) odd_word = as_number(read, side());
        if (!is_damaged(uneven) && (read.count.size != width_ || (trailing_ > 0 && width_ > 1))) {
            uneven = {&why::uneven_groups, read.start,
                      read.count.size != width_ ? read.count.size : 1, width_};
        }
        signs.add(read, written_, is_field_empty_ || bars != bars_before_word_);
        for (; trailing_ > 0; --trailing_) store('.');
        store(read.whole);
        if (count.junk + read.count.junk == 0 && count.size < area()) {
            copy_cells(read, written_, by_character_ + count.size, area() - count.size);
        }
        count.add(read.count);
        ++words;
        lone_cells += read.whole != '\0' ? 1 : 0;
        end = read.end;
        last_number = read.number;
        is_field_empty_ = false;
        bars_before_word_ = bars;
    }

    /// Takes a token outside a list, where a field may be empty.
    constexpr void add(const token& next) {
        if (next.kind == mark::word) add(next.read);
        if (next.kind == mark::bar) ++bars;
        if (next.kind == mark::stroke) ++strokes;
        if (next.kind != mark::separator) return;
        // After a comma a tab only lines things up, unless the commas part a canvas's rows.
        const bool is_tab = next.symbol == '\t';
        if (!has_fields) is_tabbed_ = is_tab && written_.is_canvas();
        if (is_tab && has_comma && !is_tabbed_) return;
        has_comma = has_comma || !is_tab;
        has_fields = true;
        end_field();
    }

    /// Takes the rest of a line, and finishes.
    constexpr void add_rest(line_tokens rest) {
        while (rest.next()) add(rest.held);
        finish(rest.held.place, true);
    }

    /// After its last token. `where` is its place if it has no words.
    constexpr void finish(text_place where, bool ends_line) {
        if (ends_line && has_fields) end_field();
        if (words == 0) start = end = where;
        signs.end_run(written_);
    }

    /// Ends an item of a list, which has no empty fields.
    constexpr void end_item() { is_field_empty_ = true; }

    constexpr bool is_empty() const { return words == 0; }
    constexpr bool is_one_field() const { return filled_fields_ <= 1; }
    constexpr bool is_first_field_open() const { return is_one_field() && !is_field_empty_; }
    constexpr bool starts_empty() const { return leading_ > 0; }
    constexpr bool ends_empty() const { return (words == 0 ? leading_ : trailing_) > 0; }
    constexpr bool has_empty_field() const { return leading_ + trailing_ > 0 || stored_ > words; }

    /// Its words and empty fields. Those that only stand around one field of many cells are
    /// margins.
    constexpr std::int64_t places() const {
        return stored_ + (has_margins() ? 0 : leading_ + trailing_);
    }
    /// How many cells it seems meant to have.
    constexpr std::int64_t width() const {
        return places() >= side() || lone_cells == words ? places() : count.size + places() - words;
    }

    constexpr bool spells(std::int64_t cells) const {
        return spells_by_character(cells) || (lone_cells == words && places() == cells);
    }
    /// It would, but for a separator at its end, and it has no other empty field.
    constexpr bool spells_before_separator(std::int64_t cells) const {
        return lone_cells == words && words == cells && stored_ == words && leading_ == 0 &&
               trailing_ == 1;
    }

    constexpr bool nearly_spells(std::int64_t cells) const {
        return spells(cells) || spells_before_separator(cells);
    }

    /// Writes the cells that it spells.
    constexpr void copy(std::int64_t cells, char* to) const {
        if (spells_by_character(cells)) return copy_characters(cells, to);
        copy_words(cells, to);
    }

    constexpr void copy_characters(std::int64_t cells, char* to) const {
        for (std::int64_t index = 0; index < cells; ++index) to[index] = by_character_[index];
    }

    constexpr void copy_words(std::int64_t cells, char* to) const {
        const std::int64_t first = has_margins() ? 0 : leading_;
        for (std::int64_t index = 0; index < cells; ++index) {
            to[index] = index >= first && index - first < stored_ ? by_word_[index - first] : '.';
        }
    }

private:
    constexpr int side() const { return written_.side(); }
    constexpr int area() const { return written_.area(); }
    constexpr bool has_margins() const {
        return is_one_field() && count.size > 2 && (words > 1 || lone_cells == 0);
    }

    constexpr bool spells_by_character(std::int64_t cells) const {
        return count.size == cells && count.junk == 0 && !is_damaged(uneven) && places() == words;
    }

    constexpr void end_field() {
        if (is_field_empty_) ++(words == 0 ? leading_ : trailing_);
        is_field_empty_ = true;
    }

    constexpr void store(char symbol) {
        if (stored_ < area()) by_word_[stored_] = symbol;
        ++stored_;
    }

    const notation& written_;
    std::int64_t width_ = 0;     // of the first word
    std::int64_t stored_ = 0;    // words, and the empty fields between them
    std::int64_t leading_ = 0;   // empty fields before the first word
    std::int64_t trailing_ = 0;  // and since the latest
    std::int64_t filled_fields_ = 0;
    std::int64_t bars_before_word_ = 0;
    bool is_field_empty_;
    bool is_tabbed_ = false;
    char by_word_[std::size_t{Capacity} * Capacity]{};
    char by_character_[std::size_t{Capacity} * Capacity]{};
};

SUDOKU_END

#endif
