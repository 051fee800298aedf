#ifndef SUDOKU_DETAIL_TEXT_SEGMENT_HPP
#define SUDOKU_DETAIL_TEXT_SEGMENT_HPP

#include <sudoku/detail/text/title.hpp>
#include <sudoku/detail/text/word.hpp>

#include <cstddef>
#include <cstdint>

SUDOKU_BEGIN_DETAIL

enum class segment_kind : std::uint8_t {
    nothing,   // the punctuation between lists
    gap,       // an empty line, a comment or a ruler
    dashes,    // a ruler, or a row of blanks if its grid writes blanks as dashes
    row,       // which may be damaged
    board,     // which may be damaged
    boundary,  // a title, or the end of a list of lists
    end,
};

/// The words of one line or of one innermost list, and what they amount to.
template <int Capacity>
class segment {
public:
    /// Forgets everything but the symbols, which the next words write over.
    constexpr void clear() { seen_ = {}; }

    constexpr void add(const word& read, const notation& written) {
        flush_empty_fields(read.start, written);
        if (seen_.field_is_empty) ++seen_.filled_fields;
        seen_.field_is_empty = false;
        if (read.junk == 0 && read.cells == written.area() && read.dashes != read.cells) {
            add_board(read, written);
        } else {
            add_cells(read, written);
        }
    }

    constexpr void end_field() {
        if (seen_.field_is_empty) ++(is_empty() ? seen_.leading : seen_.trailing);
        seen_.field_is_empty = true;
        seen_.has_fields = true;
    }

    constexpr void add_stroke() { ++seen_.strokes; }

    /// Marks it as a damaged board, whatever else it holds.
    constexpr void condemn(const damage& harm) {
        if (!is_damaged(seen_.fatal)) seen_.fatal = harm;
    }

    /// `where` is the place of its end.
    constexpr segment_kind classify(int side, text_place where) {
        if (seen_.has_fields) end_field();
        if (is_empty()) seen_.start = seen_.end = where;
        if (seen_.boards > 0) condemn(seen_.near_board);
        if (seen_.boards > 0 && seen_.loose_cells + 1 >= std::int64_t{side} * side && side > 3) {
            condemn({&why::loose_board, seen_.start, seen_.loose_cells, 0});
        }
        if (seen_.boards > 0 || is_damaged(seen_.fatal)) {
            return as(segment_kind::board, seen_.fatal);
        }
        const std::int64_t places = seen_.leading + seen_.words + seen_.trailing;
        if (!is_damaged(seen_.near_board) && seen_.title.is_title(side, places)) {
            return segment_kind::boundary;
        }
        if (is_only_terminated() && seen_.cells == std::int64_t{side} * side) seen_.trailing = 0;
        add_outer_fields(side);
        return seen_.digits == 0 && seen_.junk == 0 ? classify_blanks(side) : classify_cells(side);
    }

    constexpr bool is_empty() const { return seen_.words == 0 && seen_.boards == 0; }
    constexpr bool has_board() const { return seen_.boards > 0; }
    constexpr bool has_solution() const { return seen_.boards > 1; }
    constexpr bool has_id() const { return seen_.has_id; }
    constexpr bool has_letters() const { return seen_.title.has_letters(); }
    constexpr bool has_digits() const { return seen_.digits > 0; }
    constexpr bool has_dashes() const { return seen_.dashes > 0; }
    /// Its only empty field is the last, so the separator before that may just end the line.
    constexpr bool is_only_terminated() const {
        return seen_.leading == 0 && seen_.trailing == 1 && seen_.filled_fields == seen_.words &&
               seen_.width == 1 && seen_.junk == 0 && !is_damaged(seen_.uneven);
    }
    constexpr bool is_record() const { return seen_.has_fields || seen_.words > 1; }
    constexpr std::int64_t cells() const { return seen_.cells; }
    constexpr std::int64_t junk() const { return seen_.junk; }
    constexpr text_place start() const { return seen_.start; }
    constexpr const damage& harm() const { return seen_.verdict; }
    constexpr const char* symbols() const { return symbols_[0]; }
    constexpr const char* solution() const { return symbols_[1]; }

private:
    constexpr segment_kind as(segment_kind kind, const damage& harm) {
        seen_.verdict = harm;
        return kind;
    }

    constexpr void add_board(const word& read, const notation& written) {
        if (seen_.boards == 0) {
            seen_.start = read.start;
            seen_.has_id = seen_.words > 0;
        }
        if (seen_.boards == 2) {
            condemn({&why::third_board_on_a_line, read.start, 0, 0});
        } else {
            copy_cells(read, written, symbols_[seen_.boards++], read.cells);
        }
    }

    constexpr void add_cells(const word& read, const notation& written) {
        const int side = written.side();
        const text_place end{read.start.line, read.start.column + read.length};
        if (!is_damaged(seen_.near_board) && is_nearly_a_board(read, side)) {
            seen_.near_board =
                read.junk > 0 ? read.first_junk
                              : miscount(why::board_has_wrong_length, end, read.cells, side * side);
        }
        if (seen_.words++ == 0) {
            seen_.width = read.cells;
            if (seen_.boards == 0) seen_.start = read.start;
        }
        if (read.junk == 0 && read.dashes < read.cells) seen_.loose_cells += read.cells;
        if (seen_.boards > 0) return;
        seen_.title.add(read, side);
        if (seen_.junk == 0) seen_.first_junk = read.first_junk;
        if (read.cells != seen_.width && !is_damaged(seen_.uneven)) {
            seen_.uneven = uneven(read, side);
        }
        if (read.junk == 0 && seen_.cells < written.area()) {
            copy_cells(read, written, symbols_[0] + seen_.cells, written.area() - seen_.cells);
        }
        seen_.cells += read.cells;
        seen_.digits += read.digits;
        seen_.dashes += read.dashes;
        seen_.junk += read.junk;
        seen_.end = end;
    }

    /// Among single cells, "10" is a number and not two cells.
    constexpr damage uneven(const word& read, int side) const {
        if (const int value = two_figures(read.text); seen_.width == 1 && value > side) {
            return {&why::number_is_no_digit, read.start, value, side};
        }
        return {&why::uneven_groups, read.start, read.cells, seen_.width};
    }

    static constexpr damage miscount(const reason& cause, text_place end, std::int64_t found,
                                     int expected) {
        return {&cause,
                {end.line, found > expected && end.column > 1 ? end.column - 1 : end.column},
                found,
                expected};
    }

    constexpr void flush_empty_fields(text_place where, const notation& written) {
        for (; seen_.trailing > 0; --seen_.trailing) add_cells(blank_word(where), written);
    }

    /// Empty fields at either end are blanks, unless they only stand around one field of many
    /// cells.
    constexpr void add_outer_fields(int side) {
        const std::int64_t outer = seen_.leading + seen_.trailing;
        if (outer == 0 || (seen_.filled_fields == 1 && seen_.cells + seen_.junk > 2)) return;
        if (seen_.width > 1 && !is_damaged(seen_.uneven)) {
            seen_.uneven = {&why::uneven_groups, seen_.start, seen_.width, 1};
        }
        const std::int64_t inner = seen_.cells;
        seen_.cells += outer;
        if (seen_.junk > 0 || seen_.cells > std::int64_t{side} * side) return;
        for (std::int64_t index = seen_.cells - 1; index >= 0; --index) {
            const std::int64_t from = index - seen_.leading;
            symbols_[0][index] = from >= 0 && from < inner ? symbols_[0][from] : '.';
        }
    }

    constexpr segment_kind classify_blanks(int side) {
        const int area = side * side;
        const bool is_only_dashes = seen_.dashes == seen_.cells && seen_.strokes == 0;
        if (is_only_dashes && seen_.cells == area) {
            if (seen_.words == area && area > 1) return segment_kind::board;
            return as(segment_kind::board, {&why::dashes_are_ambiguous, seen_.start, 0, area});
        }
        if (seen_.words == 0 && seen_.cells == area) {
            return as(segment_kind::board,
                      {&why::only_empty_fields, {seen_.start.line, 1}, 0, area});
        }
        if (is_only_dashes && seen_.cells == side) return segment_kind::dashes;
        const bool is_ruler = 2 * seen_.dashes + seen_.strokes > seen_.cells;
        const bool is_empty_record =
            seen_.words == 0 && seen_.cells != side && 2 * seen_.cells < area;
        return is_ruler || is_empty_record ? segment_kind::gap : classify_cells(side);
    }

    constexpr segment_kind classify_cells(int side) {
        const int area = side * side;
        const bool is_board =
            seen_.cells == area || seen_.cells + seen_.junk > std::int64_t{2} * side;
        const segment_kind kind = is_board ? segment_kind::board : segment_kind::row;
        if (is_board && is_damaged(seen_.near_board) && seen_.cells != area) {
            return as(kind, seen_.near_board);
        }
        if (seen_.junk > 0) return as(kind, seen_.first_junk);
        if (is_damaged(seen_.uneven)) return as(kind, seen_.uneven);
        const int expected = is_board ? area : side;
        if (seen_.cells == expected) return kind;
        const reason& cause = seen_.trailing > 0 && seen_.cells == expected + 1
                                  ? why::separator_adds_a_cell
                              : is_board ? why::board_has_wrong_length
                                         : why::row_has_wrong_length;
        return as(kind, miscount(cause, seen_.end, seen_.cells, expected));
    }

    struct observations {
        text_place start{};
        text_place end{};
        int boards = 0;  // words that are a whole board; what follows counts the other words
        bool has_id = false;
        std::int64_t words = 0;
        std::int64_t width = 0;  // of the first word, in cells
        std::int64_t cells = 0;
        std::int64_t loose_cells = 0;  // in words that are all cells, beside a board too
        std::int64_t digits = 0;
        std::int64_t dashes = 0;
        std::int64_t junk = 0;
        std::int64_t strokes = 0;
        bool has_fields = false;
        bool field_is_empty = true;
        std::int64_t filled_fields = 0;
        std::int64_t leading = 0;   // empty fields before the first word
        std::int64_t trailing = 0;  // and since the latest
        title_test title;
        damage first_junk = undamaged;
        damage uneven = undamaged;
        damage near_board = undamaged;
        damage fatal = undamaged;
        damage verdict = undamaged;
    };

    observations seen_{};
    char symbols_[2][std::size_t{Capacity} * Capacity]{};
};

SUDOKU_END

#endif
