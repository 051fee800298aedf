#ifndef SUDOKU_TEXT_READINGS_HPP
#define SUDOKU_TEXT_READINGS_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/text/lexer.hpp>
#include <sudoku/text/titles.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

// The third stage of reading: makes a segment of a list of words, by trying each way to read it.
SUDOKU_BEGIN_DETAIL

// Rows between bars, whose blanks are spaces: a cell, or a box of them, to each compartment.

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
    const character_counts& count = next.read.count;
    const bool is_digits = count.size <= cells && count.digits == count.cells() &&
                           (count.junk == 0 || count.size == 1);
    return is_digits && next.kind != mark::separator && next.kind != mark::stroke &&
           next.kind != mark::tag;
}

/// Writes the cells of a framed row that has an empty one. False for any other line. A stray
/// character in a cell is noted in `error`.
constexpr bool read_frame(line_tokens line, char* cells, damage& error) {
    const int side = line.written.side();
    const frame bars = frame_of(line);
    const int compartments = bars.compartments == side ? side : bars.solid;
    if (compartments < 2 || side % compartments != 0) return false;
    const int each = side / compartments;
    if (each > 1 && bars.width < each) return false;

    for (int index = 0; index < side; ++index) cells[index] = '.';
    character_counts seen;
    line.next();
    for (std::int64_t left = line.held.place.column + 1; line.next();) {
        const auto& [kind, place, symbol, read] = line.held;
        if (kind == mark::bar) {
            if (place.column > left || bars.compartments == side) cells += each;
            left = place.column + 1;
        }
        const character_counts& count = read.count;
        if (!fits_a_frame(line.held, each)) return false;
        char symbols[max_side];
        copy_cells(read, line.written, symbols, each);
        for (int nth = 0; nth < count.size; ++nth) {
            char& held = cells[each > 1 ? (place.column + nth - left) * each / bars.width : 0];
            if (std::exchange(held, symbols[nth]) != '.') return false;
        }
        seen.add(count);
    }
    error = seen.first_junk;
    return seen.size < side;
}

constexpr bool ends_pencilled_row(mark kind, bool is_in_bracket) {
    return kind >= mark::quote || kind == mark::colon ||
           kind == (is_in_bracket ? mark::opener : mark::closer);
}

/// Takes the rest of a row that has pencil marks in brackets, as `[1, 2] 7 [2, 6]`, from such a
/// bracket on. Gives its cells, with the `cells` before, or 0 if it is no such row. Marks rise,
/// and some are too few to be a row.
constexpr std::int64_t take_pencilled_cells(lexer& line, std::int64_t cells,
                                            const notation& written) {
    bool has_marks = false;
    int marks = -1;  // in the open bracket
    char highest = '\0';
    for (lexer ahead = line; has_marks || cells <= written.side();) {
        const token next = ahead.next(written, true, true);
        if (ends_pencilled_row(next.kind, marks >= 0)) break;
        if (next.kind == mark::opener) {
            marks = 0;
            highest = '0';
        } else if (next.kind == mark::word && marks >= 0) {
            if (next.read.whole <= highest) break;
            highest = next.read.whole;
            ++marks;
        } else if (next.kind == mark::word || next.kind == mark::closer) {
            if (next.kind == mark::word && next.read.whole == '\0') break;
            has_marks = has_marks || (marks > 1 && marks < written.side());
            marks = -1;
            ++cells;
            line = ahead;
        }
    }
    return has_marks && cells >= written.side() ? cells : 0;
}

/// The place of a label such as 7, r7, 7. or G in its sequence.
constexpr int ordinal_of(const word& read) {
    if (read.number >= 0) return read.number;
    std::string_view label = read.text;
    constexpr int after_figures = 100;
    constexpr int too_large = 1'000'000'000;
    while (label.size() > 1 && (label.back() == '.' || label.back() == '*')) label.remove_suffix(1);
    while (label.size() > 1 && label.front() == '*') label.remove_prefix(1);  // Markdown's bold
    if (label.size() == 1 && is_letter(label[0])) return after_figures + (label[0] | ' ');
    int value = no_label;
    for (int place = 1; !label.empty() && is_figure(label.back()) && place < too_large;
         place *= 10) {
        value = (place == 1 ? 0 : value) + place * (label.back() - '0');
        label.remove_suffix(1);
    }
    return value;
}

/// Whether a line is just the side: "9", "9 9" or "9x9".
constexpr bool states_the_side(std::string_view line, int side) {
    int numbers = 0;
    int number = 0;
    for (std::size_t at = 0; numbers <= 2 && number <= side; ++at) {
        const char next = at < line.size() ? line[at] : '\n';
        if (is_figure(next)) {
            number = 10 * number + next - '0';
            continue;
        }
        if (number != 0 && std::exchange(number, 0) != side) break;
        if (at > 0 && is_figure(line[at - 1])) ++numbers;
        if (is_line_end(next)) return numbers == 1 || numbers == 2;
        if (next != ' ' && (numbers != 1 || ((next | ' ') != 'x' && next != ','))) break;
    }
    return false;
}

/// Each `read_` function says whether it made the segment.
template <int Capacity>
class reading {
public:
    /// `line` stands at the first of the words, or is null in a list.
    constexpr reading(const word_list<Capacity>& words, const lexer* line, setting where,
                      const notation& written, segment<Capacity>& out)
        : words_(words),
          line_(where <= setting::tagged ? line : nullptr),
          where_(where),
          written_(written),
          out_(out) {}

    /// `has_index` says that a header gave boards an index column.
    constexpr void run(bool has_index) {
        out_.start = words_.start;
        out_.width = clamp_to<int>(words_.width());
        out_.bars = clamp_to<int>(words_.bars);
        out_.is_worded = is_worded(words_, side());
        if (words_.is_empty() && where_ > setting::tagged) return;
        if (read_size() || read_framed() || read_ruler() || read_board(words_) || read_row())
            return;
        if ((has_index && read_indexed_board()) || read_labelled()) return;
        read_title_or_damage();
    }

private:
    static constexpr int most_words_in_a_label = 2;  // "Row 1"

    constexpr int side() const { return written_.side(); }
    constexpr line_tokens again() const { return {*line_, written_}; }

    constexpr bool make(segment_kind kind, const damage& error = undamaged) {
        out_.kind = kind;
        out_.error = error;
        return true;
    }

    constexpr word_list<Capacity> rest_of(const line_tokens& line) const {
        word_list<Capacity> rest{written_, false};
        rest.add_rest(line);
        return rest;
    }

    /// It is a lone number, and so an error, unless the table finds a whole grid below it.
    constexpr bool read_size() {
        if (where_ != setting::line || line_ == nullptr || side() < smallest_grid ||
            words_.places() > 3 || !states_the_side(without_byte_order_mark(line_->rest), side())) {
            return false;
        }
        out_.width = 1;
        out_.may_be_title = out_.is_number = out_.is_size = out_.has_cells = true;
        return make(segment_kind::row, miscount(why::row_has_wrong_length, words_.end, 1, side()));
    }

    constexpr bool read_framed() {
        if (line_ == nullptr || words_.bars < 3) return false;
        damage error = undamaged;
        int width = side();
        if (!read_frame(again(), out_.symbols, error)) {
            line_tokens line = again();
            const int label = side() >= smallest_grid ? ordinal_of(line.next_word()) : no_label;
            if (label == no_label || !read_frame(line, out_.symbols + 1, error)) return false;
            ++width;
            out_.label = is_damaged(error) ? no_label : label;
            if (!is_damaged(error)) {
                error = miscount(why::row_has_wrong_length, words_.end, side() + 1, side());
            }
        }
        out_.width = width;
        out_.blanks = blank_style::spaces;
        return make(words_.is_empty() ? segment_kind::faint : segment_kind::row, error);
    }

    /// A line with no digit, which may be drawing, or blanks.
    constexpr bool read_ruler() {
        const character_counts& count = words_.count;
        const std::int64_t cells = words_.width();
        const int area = written_.area();
        if (count.digits + count.junk > 0) return false;
        if (where_ == setting::beside_board) return count.dashes == count.size;
        if (count.dashes == count.size && words_.strokes == 0) {
            if (words_.is_empty() && cells == area) {
                return make(segment_kind::board,
                            {&why::only_empty_fields, {words_.start.line, 1}, 0, area});
            }
            if (words_.spells(area)) {
                return (words_.words != area || area == 1) &&
                       make(segment_kind::board,
                            {&why::dashes_are_ambiguous, words_.start, 0, area});
            }
            if (words_.is_empty() && cells == side() + 1 && where_ == setting::line) {
                out_.blanks = blank_style::terminated_fields;
                return make(segment_kind::faint);
            }
            if (count.size == side() && read_row()) {
                return where_ == setting::list || make(segment_kind::faint);
            }
        }
        const bool is_ruler =
            2 * count.dashes + words_.strokes > (count.size > cells ? count.size : cells);
        const bool is_empty_record = words_.is_empty() && cells != side() && 2 * cells < area;
        const bool is_only_a_name =
            cells == 1 && side() > 1 && count.dots + count.figures == 0;  // "None"
        if (!is_ruler && !is_empty_record && !is_only_a_name) return false;
        return make(where_ == setting::value ? segment_kind::nothing : segment_kind::gap);
    }

    constexpr bool read_board(const word_list<Capacity>& cells) {
        if (where_ == setting::beside_board) return false;  // remarks may add up to one by chance
        if (!cells.nearly_spells(written_.area())) return false;
        cells.copy(written_.area(), out_.symbols);
        return make(segment_kind::board);
    }

    constexpr bool read_indexed_board() {
        if (line_ == nullptr) return false;
        line_tokens line = again();
        return line.next_word().count.size > 0 && read_board(rest_of(line));
    }

    constexpr void copy_row(const word_list<Capacity>& cells, char* to) {
        cells.copy(side(), to);
        if (cells.count.dashes > 0) out_.blanks = blank_style::dashes;
        out_.has_cells = true;
    }

    constexpr bool read_row() {
        if (where_ == setting::beside_board || !words_.spells(side())) return false;
        copy_row(words_, out_.symbols);
        out_.counts_from = counts_from(out_.symbols, side());
        out_.width = side();
        out_.may_be_title = where_ > setting::quoted && could_be_a_number(words_.count, side());
        return make(segment_kind::row);
    }

    /// A row with a place more: a label, an empty corner, or a separator at its end. It is damaged
    /// unless its grid explains that.
    constexpr bool read_labelled() {
        if (line_ == nullptr) return false;
        out_.is_terminated = words_.ends_empty() && words_.spells(side() + 1);
        if (out_.is_terminated) {
            copy_row(words_, out_.symbols);
            out_.starts_empty = words_.starts_empty();
            out_.has_empty_fields = words_.words < side();
        }
        if (side() < smallest_grid || is_damaged(words_.signs.board)) return false;
        if (words_.starts_empty()) {
            if (words_.spells(side() + 1)) {
                words_.copy(side() + 1, out_.symbols);
                out_.counts_from = counts_from(out_.symbols + 1, side());
            }
            return false;
        }
        line_tokens line = again();
        for (int taken = 0; taken < most_words_in_a_label; ++taken) {
            const word label = line.next_word();
            if (ordinal_of(label) != no_label && label.count.size <= side() &&
                read_after_label(ordinal_of(label), rest_of(line))) {
                return true;
            }
        }
        return false;
    }

    constexpr bool read_after_label(int label, const word_list<Capacity>& cells) {
        const bool is_sound = cells.spells(side());
        if (!is_sound &&
            (cells.width() != side() || cells.count.cells() == 0 || !is_regular(cells, side()))) {
            return false;
        }
        out_.width = side() + 1;
        out_.has_cells = true;
        if (!is_sound) {
            out_.may_be_title = standing_of(words_, where_, written_) != standing::cells;
            return make(segment_kind::row, damage_in(cells, written_, false));
        }
        copy_row(cells, out_.symbols + 1);
        out_.label = label;
        // "Grid 1,,,,,,,,," and "Level 1 123456789" are more likely titles.
        const bool is_slight =
            cells.count.digits == 0 || (cells.words == 1 && cells.count.is_number());
        out_.may_be_title = is_slight && (words_.count.letters > 2 || where_ == setting::tagged);
        return make(segment_kind::row, damage_in(words_, written_));
    }

    constexpr bool read_title_or_damage() {
        if (where_ == setting::line && is_header_of_boards(words_, written_)) {
            return make(segment_kind::boundary);
        }
        const standing stands = standing_of(words_, where_, written_);
        const bool is_board = stands == standing::cells && is_meant_as_board(words_, written_);
        if (where_ > setting::list || (out_.is_worded && !is_board)) {
            if (const damage hidden = hidden_board(words_, where_, written_); is_damaged(hidden)) {
                return make(segment_kind::board, hidden);
            }
        }
        if (stands == standing::title) return make(segment_kind::boundary);
        out_.may_be_title = stands == standing::in_doubt;
        const board_signs& signs = words_.signs;
        if (out_.is_worded && !is_regular(words_, side()) &&
            (signs.has_row || signs.has_number_row)) {
            out_.width = side();
        }
        out_.is_number =
            where_ == setting::line && words_.places() == 1 && words_.count.is_number();
        out_.has_cells = words_.count.cells() > 0 && words_.count.size <= out_.width &&
                         (out_.is_number || is_about(out_.width, side()));
        return make(is_board ? segment_kind::board : segment_kind::row,
                    damage_in(words_, written_));
    }

    const word_list<Capacity>& words_;
    const lexer* line_;
    setting where_;
    const notation& written_;
    segment<Capacity>& out_;
};

SUDOKU_END

#endif
