#ifndef SUDOKU_ISS_CATALOGUE_HPP
#define SUDOKU_ISS_CATALOGUE_HPP

#include <sudoku/iss/variant_puzzle.hpp>
#include <sudoku/text/layers.hpp>

#include <string_view>
#include <utility>

// The reader of whole puzzles. The layers find their fields, and variant_puzzle.hpp reads those.
SUDOKU_BEGIN

namespace detail {

/// In place of the layer of grids, which would not fit the stack beside a puzzle and its search.
/// Short forms and lists of cells are whole puzzles here.
struct no_grids {
    static constexpr notation written{geometry_of(classic), alphabet::from_one};

    records<1> sink{};
    comment_count comments{};

    static constexpr void open(const event& /*field*/) {}
    static constexpr void close() {}
    static constexpr void finish() {}
    static constexpr bool is_row(std::string_view /*line*/) { return false; }

    constexpr void pass_over(const field_text& text) { sink.note(content_passed_over(text.bytes)); }

    constexpr void read_comment(const field_text& text) {
        text_line<9> line;
        comments.read(text, line, written);
    }

    constexpr void fail(const damage& error) { sink.add_error(error); }
};

}  // namespace detail

/// The puzzles of a text, read one at a time: a single-pass range of `parsed_puzzle`. A damaged
/// record is an error in its place, and reading goes on. `read_puzzles` makes one. A puzzle whose
/// record spans pieces of the text is copied, so such a reader is larger.
template <text_source Source>
class puzzle_reader
    : public detail::layers<Source, detail::no_grids, detail::is_whole_text<Source> ? 272 : 8192> {
public:
    using iterator = detail::entry_iterator<puzzle_reader, parsed_puzzle>;

    constexpr explicit puzzle_reader(Source source) : puzzle_reader::layers(std::move(source)) {
        this->input_.wanted = detail::expecting::puzzles;
    }

    /// Reads the next puzzle or error into `current()`. False at the end of the text.
    constexpr bool next() {
        is_shown_ = false;
        this->find_text();
        return this->read_on([&](held& entry, const held* solution) { take(entry, solution); },
                             [](std::string_view /*ahead*/) { return false; });
    }

    /// Its name and text last until the reader moves, or reads on.
    constexpr const parsed_puzzle& current() const { return current_; }

    /// Where the last iterator stood, or else at the next entry.
    constexpr iterator begin() { return iterator{this}; }
    static constexpr iterator end() { return {}; }

private:
    friend iterator;
    friend detail::puzzle_access;

    using held = detail::held_board<1>;

    constexpr void take(held& entry, const held* solution) {
        const puzzle_record record =
            is_damaged(entry.error) ? puzzle_record{} : this->record_of(entry, solution);
        if (entry.error.cause == &why::record_has_no_puzzle) entry.error.cause = &why::no_puzzle;
        if (is_damaged(entry.error))
            return detail::puzzle_access::refuse_record(current_, entry.name.view(),
                                                        this->error_of(entry));
        detail::puzzle_access::read_record(current_, detail::all_item_types<Source>(), record);
    }

    parsed_puzzle current_;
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
