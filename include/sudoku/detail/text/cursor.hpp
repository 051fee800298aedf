#ifndef SUDOKU_DETAIL_TEXT_CURSOR_HPP
#define SUDOKU_DETAIL_TEXT_CURSOR_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/text/keys.hpp>
#include <sudoku/detail/text/lexer.hpp>
#include <sudoku/detail/text/plain_line.hpp>
#include <sudoku/detail/text/whole_text.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

SUDOKU_BEGIN_DETAIL

/// Feeds the lexer from a text that `Source` gives in pieces, each ending at a line end, then an
/// empty one.
template <class Source>
class cursor : public lexer {
public:
    key_watcher keys;

    constexpr explicit cursor(Source source) : source_(std::move(source)) {}

    constexpr bool is_null() {
        if constexpr (is_whole_text<Source>) return source_.whole().is_null();
        return false;
    }

    /// Finds its place again in a text that the source holds, which moves with it.
    constexpr void resume() {
        if constexpr (is_whole_text<Source> && !std::is_same_v<Source, borrowed_text>) {
            const std::string_view whole = source_.whole().text();
            rest = {whole.data() + (whole.size() - rest.size()), rest.size()};
        }
    }

    /// Fetches a piece if it must. After true, `rest` holds at least the rest of a line.
    constexpr bool has_more() {
        while (!is_finished_) {
            if (rest.empty()) {
                rest = source_();
                is_finished_ = rest.empty();
            } else if (std::exchange(follows_return_, false) && rest.front() == '\n') {
                rest.remove_prefix(1);
            } else {
                if (!std::exchange(is_line_new_, false)) return true;
                start_line();
                if (keys.is_waiting()) keys.read_on(rest, true);
                return true;
            }
        }
        return false;
    }

    /// Takes a line end. The LF of a CRLF may be in the next piece, so `has_more` takes that.
    constexpr void end_line() {
        if (rest.empty()) return;
        follows_return_ = rest.front() == '\r';
        is_line_new_ = true;
        rest.remove_prefix(1);
        place = {place.line + 1, 1};
    }

    /// Takes the next line if it is one board and nothing else.
    template <int Capacity, class Board>
    constexpr bool take_plain_line(Board& board, const notation& written) {
        const auto side =
            static_cast<std::size_t>(Capacity != max_side ? Capacity : written.side());
        if (place.column != 1 || keys.label != key_kind::none || !has_more()) return false;
        const char* const next = rest.data();
        if (rest.size() <= side * side || !is_line_end(next[side * side])) return false;
        if (!read_plain_line(next, side, written, board)) return false;
        rest.remove_prefix(side * side);
        end_line();
        return true;
    }

private:
    Source source_;
    bool follows_return_ = false;
    bool is_line_new_ = false;
    bool is_finished_ = false;
};

SUDOKU_END

#endif
