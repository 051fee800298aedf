#ifndef SUDOKU_DETAIL_TEXT_CANVAS_RUN_HPP
#define SUDOKU_DETAIL_TEXT_CANVAS_RUN_HPP

#include <sudoku/detail/text/word.hpp>

#include <cstdint>

SUDOKU_BEGIN_DETAIL

struct canvas_run_facts {
    text_place start{};
    text_place end{};
    census count{};
    std::int64_t size = 0;  // in cells
    std::int64_t words = 0;
    std::int64_t lone_words = 0;   // that stand for one cell
    std::int64_t sound_cells = 0;  // in words that have nothing else
    std::int64_t longest = 0;
    damage odd_word = undamaged;  // the first of several cells
    damage junk = undamaged;
    bool has_fields = false;
    bool is_field_empty = true;
    bool is_framed = false;
};

/// What may be a row of overlapping grids, or all of them: one field of many cells, or many of one.
struct canvas_run : canvas_run_facts {
    char symbols[max_side * max_side]{};

    constexpr void clear() { static_cast<canvas_run_facts&>(*this) = {}; }

    /// Two characters may be a number that is no digit.
    static constexpr bool is_many_cells(const word& read) {
        return read.whole == '\0' && read.count.size > 2;
    }

    constexpr bool is_one_field() const { return longest > 2; }

    /// Too long for a row, or for a word of a title.
    constexpr bool is_meant_as_board() const {
        return longest > 2 * std::int64_t{max_side} || sound_cells > 2 * std::int64_t{max_side};
    }

    constexpr damage harm() const {
        return is_damaged(odd_word) && 2 * lone_words > words ? odd_word : junk;
    }

    constexpr void add(const word& read, const notation& written) {
        const bool is_lone = read.whole != '\0' || read.count.size == 1;
        const std::int64_t cells = is_lone ? 1 : read.count.size;
        const bool is_sound = read.whole != '\0' || read.count.junk == 0;
        if (words++ == 0 && size == 0) start = read.start;
        if (is_sound && size < written.area()) {
            word spelled = read;
            spelled.count.size = cells;
            copy_cells(spelled, written, symbols + size, written.area() - size);
        }
        if (!is_sound && !is_damaged(junk)) junk = read.count.first_junk;
        if (!is_lone && !is_damaged(odd_word)) {
            odd_word = read.number > 9 ? damage{&why::number_is_no_digit, read.start, read.number,
                                                written.side()}
                                       : damage{&why::uneven_groups, read.start, cells, 1};
        }
        count.add(read.count);
        size += cells, sound_cells += is_sound ? cells : 0, lone_words += is_lone ? 1 : 0;
        longest = cells > longest ? cells : longest;
        end = read.end, is_field_empty = false;
    }

    /// Outside a list an empty field is a blank.
    constexpr void end_field(text_place where, bool is_in_list) {
        if (is_field_empty && !is_in_list) {
            if (size == 0) start = where;
            if (size < std::int64_t{sizeof symbols}) symbols[size] = '.';
            ++size, ++sound_cells, end = where;
        }
        has_fields = is_field_empty = true;
    }
};

SUDOKU_END

#endif
