#ifndef SUDOKU_CATALOGUE_HPP
#define SUDOKU_CATALOGUE_HPP

#include <sudoku/detail/puzzle/entries.hpp>
#include <sudoku/detail/text/entry_iterator.hpp>
#include <sudoku/detail/text/whole_text.hpp>
#include <sudoku/text_source.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

SUDOKU_BEGIN

namespace detail {

/// Cuts the next line that is neither empty nor a comment from a text, and counts the lines.
struct catalogue_lines {
    std::string_view rest;
    std::int64_t line = 0;
    bool follows_return = false;  // the LF of a CRLF may be in the next piece

    /// Empty if the piece has no more.
    constexpr std::string_view next() {
        while (!rest.empty()) {
            if (std::exchange(follows_return, false) && rest.front() == '\n') {
                rest.remove_prefix(1);
                continue;
            }
            const char* const start = rest.data();
            std::size_t size = 0;
            for (const std::size_t all = rest.size();
                 size < all && start[size] != '\n' && start[size] != '\r';)
                ++size;
            std::string_view text = without_byte_order_mark({start, size});
            follows_return = size < rest.size() && start[size] == '\r';
            rest.remove_prefix(size < rest.size() ? size + 1 : size);
            ++line;
            while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
            if (!text.empty() && text.front() != '#' && !text.starts_with("\"#")) return text;
        }
        return {};
    }
};

}  // namespace detail

/// The puzzles of a catalogue, read one at a time: a single-pass range of `parsed_puzzle`. A
/// damaged line is an error in its place, and reading goes on. `read_puzzles` makes one.
template <text_source Source>
class puzzle_reader {
public:
    using iterator = detail::entry_iterator<puzzle_reader, parsed_puzzle>;

    constexpr explicit puzzle_reader(Source source) : source_(std::move(source)) {}

    /// Reads the next puzzle or error into `current()`. False at the end of the text.
    constexpr bool next() {
        is_shown_ = false;
        if constexpr (detail::is_whole_text<Source>) {
            const detail::text_argument whole = source_.whole();
            if (whole.is_null() && !std::exchange(is_over_, true)) {
                detail::puzzle_access::refuse(current_, {result{{.cause = &why::null_text}}, 0, 0});
                return true;
            }
            lines_.rest =
                whole.text().substr(whole.text().size() - lines_.rest.size());  // it may have moved
        }
        while (!is_over_) {
            if (const std::string_view text = lines_.next(); !text.empty()) {
                detail::puzzle_access::read_line(current_, detail::all_item_types<Source>(), text,
                                                 lines_.line);
                return true;
            }
            lines_.rest = source_();
            is_over_ = lines_.rest.empty();
        }
        return false;
    }

    /// Its name and text last until the reader moves, or reads on.
    constexpr const parsed_puzzle& current() const { return current_; }

    /// The line that reading has reached.
    constexpr std::int64_t line() const { return lines_.line; }

    /// Where the last iterator stood, or else at the next entry.
    constexpr iterator begin() { return iterator{this}; }
    static constexpr iterator end() { return {}; }

private:
    friend iterator;

    Source source_;
    detail::catalogue_lines lines_{};
    parsed_puzzle current_;
    bool is_over_ = false;
    bool is_shown_ = false;  // an iterator stands at the current entry
};

/// Reads a catalogue that arrives in pieces, such as a large file.
template <text_source Source>
constexpr puzzle_reader<Source> read_puzzles(Source source) {
    return puzzle_reader<Source>{std::move(source)};
}

/// Reads a catalogue. A temporary string is moved into the reader; any other text must outlive it.
template <std::convertible_to<detail::text_argument> Text>
constexpr auto read_puzzles(Text&& text) {
    return read_puzzles(detail::as_source(std::forward<Text>(text)));
}

SUDOKU_END

#endif
