#ifndef SUDOKU_DETAIL_TEXT_CURSOR_HPP
#define SUDOKU_DETAIL_TEXT_CURSOR_HPP

#include <sudoku/detail/text/damage.hpp>
#include <sudoku/detail/text/whole_text.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

SUDOKU_BEGIN_DETAIL

constexpr bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

/// A place in a text that `Source` gives in pieces, each ending at a line end, then an empty one.
template <class Source>
class cursor {
public:
    constexpr explicit cursor(Source source) : source_(std::move(source)) {}

    constexpr bool is_null() {
        if constexpr (is_whole_text<Source>) return source_.whole().is_null();
        return false;
    }

    /// Finds its place again in a text that the source holds, which moves with it.
    constexpr void resume() {
        if constexpr (is_whole_text<Source> && !std::is_same_v<Source, borrowed_text>) {
            const std::string_view whole = source_.whole().text();
            rest_ = {whole.data() + (whole.size() - rest_.size()), rest_.size()};
        }
    }

    /// Fetches a piece if it must. After true, `rest()` holds at least the rest of a line.
    constexpr bool has_more() {
        while (!is_finished_) {
            if (rest_.empty()) {
                rest_ = source_();
                is_finished_ = rest_.empty();
            } else if (std::exchange(follows_return_, false) && rest_.front() == '\n') {
                rest_.remove_prefix(1);
            } else {
                return true;
            }
        }
        return false;
    }

    constexpr const std::string_view& rest() const { return rest_; }
    constexpr text_place place() const { return place_; }

    constexpr void advance(std::size_t bytes, std::int64_t columns) {
        rest_.remove_prefix(bytes);
        place_.column += columns;
    }

    /// Goes to the line's end, but not past it.
    constexpr void skip_line() {
        const char* const bytes = rest_.data();
        std::size_t size = 0;
        while (size < rest_.size() && !is_line_end(bytes[size])) ++size;
        rest_.remove_prefix(size);
    }

    /// Takes a line end. The LF of a CRLF may be in the next piece, so `has_more` takes that.
    constexpr void end_line() {
        follows_return_ = rest_.front() == '\r';
        rest_.remove_prefix(1);
        place_ = {place_.line + 1, 1};
    }

private:
    Source source_;
    std::string_view rest_;
    text_place place_{1, 1};
    bool follows_return_ = false;
    bool is_finished_ = false;
};

SUDOKU_END

#endif
