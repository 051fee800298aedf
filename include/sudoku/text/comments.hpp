#ifndef SUDOKU_TEXT_COMMENTS_HPP
#define SUDOKU_TEXT_COMMENTS_HPP

#include <sudoku/text/word_list.hpp>

#include <cstdint>
#include <string_view>

// Comments are passed over, but the boards in them are counted, so that none is lost in silence.
SUDOKU_BEGIN_DETAIL

/// Counts the boards that are commented out.
template <int Capacity>
class comments {
public:
    constexpr std::int64_t boards() const { return boards_; }

    /// Reads the comment at `line`. False if it is just what a board would be with '#' for its
    /// first cell.
    constexpr bool read(lexer line, const notation& written) {
        if (!has_room_for_a_row(line.rest, written)) return true;
        const bool may_be_a_cell =
            line.rest[0] == '#' && written.side() >= 3 && !written.is_canvas();
        while (begins_with(line.rest, "#") || begins_with(line.rest, "/")) {
            line.rest.remove_prefix(1);
        }
        // A canvas often starts with holes, which may be empty fields.
        word_list<Capacity> words{written, written.is_canvas()};
        std::int64_t full = 0;
        std::int64_t unfinished = 0;
        bool lacks_first_cell = false;
        for (token next = line.next(written, false, false); next.kind != mark::line_end;
             next = line.next(written, false, false)) {
            const character_counts& count = next.read.count;
            if (words.is_empty()) {
                lacks_first_cell = count.size + 1 == written.area() && count.junk == 0;
            }
            if (is_board(next.read, written)) ++(count.digits < count.size ? unfinished : full);
            words.add(next);
        }
        words.finish(line.place, true);
        if (words.count.dashes == words.count.size) return true;

        if (unfinished + full > 0) {
            const bool is_pair = unfinished == 1 && full == 1;
            boards_ += is_pair ? 1 : unfinished + full;
        } else if (is_whole_board(words, written)) {
            ++boards_;
        } else if (is_row(words, written)) {
            add_row(line.place.line, written.size().rows);
        }
        lacks_first_cell =
            lacks_first_cell || (words.count.junk == 0 && (words.count.size + 1 == written.area() ||
                                                           words.places() + 1 == written.area()));
        return !may_be_a_cell || !lacks_first_cell;
    }

private:
    /// Spares prose the lexer, which would use up the compilers' step limits.
    static constexpr bool has_room_for_a_row(std::string_view comment, const notation& written) {
        const char* const symbols = written.symbols();
        int places = 1;
        for (const char byte : comment) {
            if (byte == '\n' || byte == '\r' || places >= written.side()) break;
            places += symbols[static_cast<unsigned char>(byte)] != '\0' || byte == '-' ||
                              byte == ',' || byte == ';' || byte == '\t'
                          ? 1
                          : 0;
        }
        return places >= written.side();
    }

    /// The rows of a canvas, and its words, differ in length.
    static constexpr bool is_on_canvas(const word_list<Capacity>& words, const notation& written) {
        return written.is_canvas() && words.count.junk == 0;
    }

    static constexpr bool is_whole_board(const word_list<Capacity>& words,
                                         const notation& written) {
        return words.nearly_spells(written.area()) ||
               (is_on_canvas(words, written) &&
                words.count.size + 1 >= written.lengths().without_holes);
    }

    static constexpr bool is_row(const word_list<Capacity>& words, const notation& written) {
        return words.nearly_spells(written.side()) ||
               (is_on_canvas(words, written) && words.count.size >= written.side());
    }

    /// A ruler or an empty line may lie between rows.
    constexpr void add_row(std::int64_t line, int height) {
        rows_ = line <= latest_row_ + 2 ? rows_ + 1 : 1;
        latest_row_ = line;
        if (rows_ % height == 0) ++boards_;
    }

    std::int64_t boards_ = 0;
    std::int64_t latest_row_ = 0;
    std::int64_t rows_ = 0;
};

SUDOKU_END

#endif
