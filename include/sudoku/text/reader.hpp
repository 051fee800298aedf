#ifndef SUDOKU_TEXT_READER_HPP
#define SUDOKU_TEXT_READER_HPP

#include <sudoku/core/board.hpp>
#include <sudoku/core/result.hpp>
#include <sudoku/core/usage.hpp>
#include <sudoku/rules/well_formed.hpp>
#include <sudoku/text/layers.hpp>
#include <sudoku/text/shortcuts.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

// The reader of boards: the three layers, and the shortcuts past them.
SUDOKU_BEGIN

namespace detail {

constexpr text_result no_board_error() { return {result{{.cause = &why::no_board}}, 1, 1}; }

template <int Capacity>
using grids_for = texts<Capacity, records<Capacity>>;

}  // namespace detail

/// The boards of a text, read one at a time: a single-pass range of `parsed`. A damaged board is an
/// error in its place, and reading goes on. `read_boards` makes one. With `Room` for so many bytes
/// of text, it also hands over whole puzzles.
template <text_source Source, int FixedSide, bool Overlaps = false, std::size_t Room = 0>
class reader
    : public detail::layers<Source, detail::grids_for<FixedSide != 0 ? FixedSide : max_side>,
                            Room> {
public:
    using board_type = detail::owned_board<FixedSide>;

    using iterator = detail::entry_iterator<reader, parsed<board_type>>;

    /// Malformed rules, or a null pointer for the text, give one error, and no boards.
    template <class Rules>
    constexpr reader(Source source, const Rules& rules, alphabet symbols)
        : reader::layers(std::move(source), geometry_of(rules), symbols) {
        result flaw;
        const detail::keep_first note{&flaw};
        if (detail::are_well_formed(rules, note) && !detail::can_write(symbols, rules.side())) {
            note({.cause = &why::alphabet_too_short, .found = rules.side()}, detail::no_cells{});
        }
        if (flaw) return;
        access::refuse(current_, text_result{flaw, 0, 0});
        is_refusing_ = grids_.sink.has_stopped = true;
    }

    /// Reads the next board or error into `current()`. False at the end of the text.
    constexpr bool next() {
        is_shown_ = false;
        this->find_text();
        if (follows_plain_line_ && take_plain_line(input_.rest())) return true;
        follows_plain_line_ = false;
        return std::exchange(is_refusing_, false) ||
               this->read_on([&](held& entry, const held* solution) { take(entry, solution); },
                             [&](std::string_view ahead) { return take_shortcut(ahead); });
    }

    /// From now on, as from the first whole puzzle on, a short form is a whole puzzle too. With
    /// `only`, so is a board.
    constexpr void expect_whole_puzzles(bool only = false)
        requires(Room != 0)
    {
        input_.wanted = only ? detail::expecting::puzzles : detail::expecting::anything;
    }

    /// The current entry, if its code is `whole_puzzle`. It lasts until the reader moves, or reads
    /// on.
    constexpr const puzzle_record& whole_puzzle() const
        requires(Room != 0)
    {
        return whole_;
    }

    constexpr const parsed<board_type>& current() const { return current_; }

    /// Where the last iterator stood, or else at the next entry.
    constexpr iterator begin() { return iterator{this}; }
    static constexpr iterator end() { return {}; }

private:
    friend iterator;

    using reader::layers::grids_;
    using reader::layers::input_;

    using access = detail::parsed_access;

    static constexpr int capacity = FixedSide != 0 ? FixedSide : max_side;

    using held = detail::held_board<capacity>;

    /// Where no layer holds anything back, an entry may skip them. A model is lost with its piece.
    constexpr bool take_shortcut(std::string_view ahead) {
        if (std::exchange(input_.has_new_piece, false)) model_.start = detail::absent;
        const bool is_any_board_an_entry =
            !input_.choice.is_made() && input_.wanted != detail::expecting::puzzles;
        if (Overlaps || !is_any_board_an_entry || !grids_.sink.is_idle() || !grids_.is_idle() ||
            !input_.is_between_records())
            return false;
        follows_plain_line_ = take_plain_line(ahead);
        if (follows_plain_line_) {
            model_.start = detail::absent;
            return true;
        }
        if (model_.start != detail::absent && model_.entries == 0) return false;
        if (model_.start != detail::absent && take_repeat(ahead)) return true;
        model_ = {input_.offset(), input_.place.line};
        return false;
    }

    /// The usual case: a line that is one board and nothing else.
    constexpr bool take_plain_line(std::string_view ahead) {
        const auto area = static_cast<std::size_t>(grids_.written.area);
        if (ahead.size() < area || !detail::is_line_end(detail::byte_at(ahead, area))) return false;
        const detail::bare_board read =
            read_bare_into(access::board(current_), ahead, grids_.written);
        bool& follows_puzzle = grids_.sink.follows_puzzle;
        // A table's first puzzle must be seen by the records, and so must a full board there.
        if (read == detail::bare_board::none ||
            (input_.is_in_table() && (read == detail::bare_board::full || !follows_puzzle)))
            return false;
        follows_puzzle = read == detail::bare_board::unfinished;
        access::accept(current_, input_.place.line, 1);
        const bool is_crlf =
            ahead.size() > area + 1 && ahead[area] == '\r' && ahead[area + 1] == '\n';
        const int lines = ahead.size() > area ? 1 : 0;
        input_.skip_lines(area + static_cast<std::size_t>(is_crlf ? 2 : lines), lines);
        return true;
    }

    constexpr bool take_repeat(std::string_view ahead) {
        const std::string_view model =
            input_.piece.substr(model_.start, input_.offset() - model_.start);
        if (!model_.is_repeated<capacity>(model, ahead, grids_.written, access::board(current_),
                                          access::solution(current_)))
            return false;
        const std::int64_t lines = input_.place.line - model_.line;
        grids_.sink.repeat(model_.line, lines);
        model_.line += lines;
        model_.start += model.size();
        access::move_down(current_, lines);
        input_.skip_lines(model.size(), lines);
        return true;
    }

    constexpr void take(held& entry, const held* solution) {
        const detail::notation& written = grids_.written;
        const auto write = [&](board_type& board, const char* cells) {
            detail::write_symbols(board, written.size, [cells](int at) { return cells[at]; });
        };
        access::accept(current_, entry.start.line, entry.start.column);
        if constexpr (Room != 0) take_texts(entry, solution);
        if (is_damaged(entry.error)) {
            access::refuse(current_, this->error_of(entry));
        } else {
            write(access::board(current_), entry.cells);
            if (solution != nullptr && !solution->is_text)
                write(access::new_solution(current_, !solution->is_attached), solution->cells);
        }
        const bool is_plain =
            !is_damaged(entry.error) && entry.name.size == 0 && !current_.solution_follows();
        const bool is_model = model_.entries++ == 0 && is_plain && written.side >= 9 &&
                              !grids_.sink.has_named_rule_since(model_.line);
        model_.boards = !is_model ? 0 : solution != nullptr ? 2 : 1;
        model_.is_full = entry.is_full;
        model_.places[0] = entry.start;
        if (solution != nullptr) model_.places[1] = solution->start;
        access::describe(
            current_, entry.name, entry.is_only_board,
            entry.is_keyed && entry.role == detail::meaning::none && !entry.is_only_board);
    }

    /// Beside whole puzzles, even the solution of a board is kept as text.
    constexpr void take_texts(held& entry, const held* solution) {
        if (is_damaged(entry.error)) return;
        if (entry.is_text) {
            entry.error = {&why::whole_puzzle, entry.start, 0, 0};
            whole_ = this->record_of(entry, solution);
        } else if (solution != nullptr && solution->is_text) {
            const std::string_view cells = this->kept_solution();
            const int area = grids_.written.area;
            if (std::cmp_not_equal(cells.size(), area) ||
                read_bare_into(access::new_solution(current_, false), cells, grids_.written) ==
                    detail::bare_board::none)
                entry.error = {&why::bad_solution, solution->start, 0, area};
        }
    }

    parsed<board_type> current_;
    detail::model_record model_;
    bool follows_plain_line_ = false;
    bool is_refusing_ = false;
    puzzle_record whole_{};
    bool is_shown_ = false;  // an iterator stands at the current entry
};

/// Reads boards from a text that arrives in pieces, such as a large file.
template <text_source Source, any_rule_set Rules = detail::classic_rules>
constexpr reader<Source, Rules::fixed_side, Rules::overlaps> read_boards(
    Source source, const Rules& rules = classic, alphabet symbols = alphabet::from_one) {
    return {std::move(source), rules, symbols};
}

/// Reads boards from a text. The rule set gives their side. A temporary string is moved into the
/// reader; any other text must outlive it.
template <std::convertible_to<detail::text_argument> Text,
          any_rule_set Rules = detail::classic_rules>
constexpr auto read_boards(Text&& text, const Rules& rules = classic,
                           alphabet symbols = alphabet::from_one) {
    return read_boards(detail::as_source(std::forward<Text>(text)), rules, symbols);
}

why::write<why::advice{
    "sudoku: write read_boards(text, rules, alphabet), the last two optional" SUDOKU_RULE_SETS}>
    read_boards(why::any, why::any, why::any = {}) = delete;

SUDOKU_END

#endif
