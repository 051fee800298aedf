#ifndef SUDOKU_DETAIL_TEXT_PHRASE_HPP
#define SUDOKU_DETAIL_TEXT_PHRASE_HPP

#include <sudoku/detail/text/lexer.hpp>
#include <sudoku/detail/text/likeness.hpp>

#include <cstddef>
#include <cstdint>

// The second stage: the words of a line or a list, and the cells that they spell.
SUDOKU_BEGIN_DETAIL

/// Words spell cells in one of two ways: each word is a cell ("5", "12", "5.0", an empty field), or
/// each character is, in words of one length.
template <int Capacity>
class phrase {
public:
    census count{};
    std::int64_t words = 0;
    std::int64_t lone_cells = 0;  // words that can be one cell
    std::int64_t bars = 0;
    std::int64_t strokes = 0;
    int last_number = no_number;
    bool has_fields = false;
    bool has_comma = false;
    text_place start{};
    text_place end{};
    damage long_word = undamaged;  // the first that is not one cell
    damage odd_word = undamaged;   // the first such that is a number
    damage uneven = undamaged;     // the first of another length
    likeness resembles{};

    constexpr phrase(const notation& written, bool starts_field)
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
        resembles.add(read, written_, is_field_empty_ || bars != bars_before_word_);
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
        // After a comma, a tab only lines things up.
        if (next.kind == mark::separator && (next.symbol != '\t' || !has_comma)) {
            has_comma = next.symbol != '\t';
            end_field();
            has_fields = true;
        }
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
        resembles.end_run(written_);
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
        const bool is_by_character = spells_by_character(cells);
        const std::int64_t first = has_margins() ? 0 : leading_;
        for (std::int64_t index = 0; index < cells; ++index) {
            to[index] = is_by_character                             ? by_character_[index]
                        : index >= first && index - first < stored_ ? by_word_[index - first]
                                                                    : '.';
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
    char by_word_[std::size_t{Capacity} * Capacity]{};
    char by_character_[std::size_t{Capacity} * Capacity]{};
};

SUDOKU_END

#endif
