#ifndef SUDOKU_TEXT_REPEATS_HPP
#define SUDOKU_TEXT_REPEATS_HPP

#include <sudoku/text/characters.hpp>
#include <sudoku/text/notation.hpp>
#include <sudoku/text/reasons.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// Large files repeat one kind of record. A record that differs from the one before only in its
// cells and figures must give the same kind of entry, so it need not go through the layers.
SUDOKU_BEGIN_DETAIL

/// Walks through a model and a text that is as long. A dash is never taken for a cell.
struct comparison {
    std::string_view model;
    std::string_view text;
    const notation& written;
    std::size_t at = 0;
    int other_cells = 0;  // which must be too few to make a board

    constexpr bool are_alike_up_to(std::size_t end) {
        for (; at < end; ++at) {
            if (is_figure(model[at]) ? !is_figure(text[at]) : model[at] != text[at]) return false;
            other_cells += written.cell_for(model[at]) > '-' ? 1 : 0;
        }
        return at == end && 2 * other_cells < written.area;
    }

    /// Copies what the text has in the places of the model's next board.
    constexpr bool gather(char* cells) {
        int count = 0;
        for (; count < written.area && at < model.size(); ++at) {
            const bool is_cell = written.cell_for(model[at]) > '-';
            if (!is_cell && model[at] != text[at]) return false;
            if (is_cell) cells[count++] = text[at];
        }
        return count == written.area;
    }
};

/// The text between two places at which no layer holds anything back, and the entry that it gave.
struct model_record {
    std::size_t start = absent;  // in the piece
    std::int64_t line = 0;
    int entries = 0;
    int boards = 0;          // of its entry, or 0 if that cannot be repeated
    text_place places[2]{};  // of the board and its solution, with lines counted from `line`
    bool is_full = false;

    // Known once the model's own text has been seen to give its boards.
    bool is_proved = false;
    std::size_t offsets[2]{};
    bool is_word[2]{};

    constexpr void find_boards(std::string_view model, const notation& written) {
        for (int nth = 0; nth < boards; ++nth) {
            std::size_t at = 0;
            for (std::int64_t line_at = 0; line_at < places[nth].line; ++line_at)
                at = model.find('\n', at) + 1;
            offsets[nth] = at += static_cast<std::size_t>(places[nth].column - 1);
            is_word[nth] =
                written.end_of_cells(model, at) - at == static_cast<std::size_t>(written.area);
        }
    }

    /// Whether a text starts as the model is. Gives `take(nth, cells)` the bytes that it has in the
    /// places of each board's cells, for which `room` may be used.
    constexpr bool is_repeated(std::string_view model, std::string_view text,
                               const notation& written, char* room, const auto& take) const {
        const auto area = static_cast<std::size_t>(written.area);
        comparison both{model, text, written};
        for (int step = 0; step < boards; ++step) {
            const int nth = boards == 2 && offsets[1] < offsets[0] ? 1 - step : step;
            if (offsets[nth] + area > model.size() || !both.are_alike_up_to(offsets[nth]))
                return false;
            both.at += is_word[nth] ? area : 0;
            if (!(is_word[nth] ? take(nth, text.substr(offsets[nth]))
                               : both.gather(room) && take(nth, std::string_view{room, area})))
                return false;
        }
        return both.are_alike_up_to(model.size());
    }
};

SUDOKU_END

#endif
