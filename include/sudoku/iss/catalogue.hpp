#ifndef SUDOKU_ISS_CATALOGUE_HPP
#define SUDOKU_ISS_CATALOGUE_HPP

#include <sudoku/iss/variant_puzzle.hpp>
#include <sudoku/text/source.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

// The reader of a catalogue of puzzles. rows.hpp cuts the text, and variant_puzzle.hpp reads a row.
SUDOKU_BEGIN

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
            rows_.rest =
                whole.text().substr(whole.text().size() - rows_.rest.size());  // it may have moved
        }
        for (;;) {
            if (const detail::catalogue_row row = rows_.next(is_over_); !row.text.empty()) {
                detail::puzzle_access::read_row(current_, detail::all_item_types<Source>(), row);
                return true;
            }
            if (is_over_) return false;
            rows_.rest = source_();
            is_over_ = rows_.rest.empty();
        }
    }

    /// Its name and text last until the reader moves, or reads on.
    constexpr const parsed_puzzle& current() const { return current_; }

    /// The line that reading has reached.
    constexpr std::int64_t line() const { return rows_.line; }

    /// How many puzzles have been passed over so far because they were in comments.
    constexpr std::int64_t commented_out() const { return rows_.commented_out; }

    /// Where the last iterator stood, or else at the next entry.
    constexpr iterator begin() { return iterator{this}; }
    static constexpr iterator end() { return {}; }

private:
    friend iterator;

    Source source_;
    detail::catalogue_rows rows_;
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
