#ifndef SUDOKU_TEXT_SHORTCUTS_HPP
#define SUDOKU_TEXT_SHORTCUTS_HPP

#include <sudoku/core/board.hpp>
#include <sudoku/text/characters.hpp>
#include <sudoku/text/notation.hpp>
#include <sudoku/text/reasons.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

// Large files repeat one kind of record. A record that differs from the one before only in its
// cells and figures must give the same kind of entry, so it need not go through the layers.
SUDOKU_BEGIN_DETAIL

/// Reads straight into the board of an entry. A map of regions is left to the layers.
constexpr bare_board read_bare_into(auto& cells, std::string_view text, const notation& written) {
    resize(cells, written.size);
    const auto row_at = [&](int row) { return cells[static_cast<std::size_t>(row)].data(); };
    const bare_board read = read_bare_board(text, written, row_at);
    const bool is_map = read == bare_board::full && is_map_of_regions(written.side, row_at);
    return is_map ? bare_board::none : read;
}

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

    /// What the text has in the places of the model's next board, copied to `room` unless that is
    /// one word. Too short if they differ in between.
    constexpr std::string_view next_board(bool is_word, char* room) {
        const auto area = static_cast<std::size_t>(written.area);
        if (is_word) return text.substr(std::exchange(at, at + area));
        std::size_t count = 0;
        for (; count < area && at < model.size(); ++at) {
            const bool is_cell = written.cell_for(model[at]) > '-';
            if (!is_cell && model[at] != text[at]) break;
            if (is_cell) room[count++] = text[at];
        }
        return {static_cast<const char*>(room), count};
    }
};

/// The text between two places at which no layer holds anything back, and the entry that it gave.
struct model_record {
    std::size_t start = absent;  // in the piece
    std::int64_t line = 0;
    int entries = 0;
    int boards = 0;          // of its entry, or 0 if that cannot be repeated
    text_place places[2]{};  // of the board and its solution
    bool is_full = false;

    // Known once the model's own text has been seen to give its boards.
    bool is_proved = false;
    std::size_t offsets[2]{};
    bool is_word[2]{};

    /// Whether a text starts as the model is. If so its boards replace the model's.
    template <int Capacity, class Board>
    constexpr bool is_repeated(std::string_view model, std::string_view text,
                               const notation& written, Board& cells, Board& solution) {
        if (boards == 0 || text.size() < model.size() || text[model.size() - 1] != model.back())
            return false;
        char room[std::size_t{Capacity} * Capacity]{};
        if (!std::exchange(is_proved, true)) {
            const Board own[2]{cells, solution};
            find_boards(model, written);
            if (!read({model, model, written}, room, cells, solution) || cells != own[0] ||
                solution != own[1])
                return false;
        }
        return read({model, text, written}, room, cells, solution);
    }

private:
    constexpr void find_boards(std::string_view model, const notation& written) {
        for (int nth = 0; nth < boards; ++nth) {
            std::size_t at = 0;
            for (std::int64_t line_at = line; line_at < places[nth].line; ++line_at)
                at = model.find('\n', at) + 1;
            offsets[nth] = at += static_cast<std::size_t>(places[nth].column - 1);
            is_word[nth] =
                written.end_of_cells(model, at) - at == static_cast<std::size_t>(written.area);
        }
    }

    constexpr bool read(comparison both, char* room, auto& cells, auto& solution) const {
        const auto area = static_cast<std::size_t>(both.written.area);
        for (int step = 0; step < boards; ++step) {
            const int nth = boards == 2 && offsets[1] < offsets[0] ? 1 - step : step;
            if (offsets[nth] + area > both.model.size() || !both.are_alike_up_to(offsets[nth]))
                return false;
            const bare_board found = read_bare_into(
                nth == 0 ? cells : solution, both.next_board(is_word[nth], room), both.written);
            if (found != (nth == 1 || is_full ? bare_board::full : bare_board::unfinished))
                return false;
        }
        return both.are_alike_up_to(both.model.size());
    }
};

SUDOKU_END

#endif
