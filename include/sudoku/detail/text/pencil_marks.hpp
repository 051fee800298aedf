#ifndef SUDOKU_DETAIL_TEXT_PENCIL_MARKS_HPP
#define SUDOKU_DETAIL_TEXT_PENCIL_MARKS_HPP

#include <sudoku/detail/text/lexer.hpp>

#include <cstdint>

SUDOKU_BEGIN_DETAIL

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

SUDOKU_END

#endif
