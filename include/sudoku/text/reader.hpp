#ifndef SUDOKU_TEXT_READER_HPP
#define SUDOKU_TEXT_READER_HPP

#include <sudoku/core/board.hpp>
#include <sudoku/core/result.hpp>
#include <sudoku/core/usage.hpp>
#include <sudoku/rules/well_formed.hpp>
#include <sudoku/text/containers/plain.hpp>
#include <sudoku/text/grids/texts.hpp>
#include <sudoku/text/parsed.hpp>
#include <sudoku/text/records/records.hpp>
#include <sudoku/text/shortcuts.hpp>
#include <sudoku/text/source.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

// Joins the three layers of reading: containers find the fields, grids find the boards in them, and
// records make entries of those.
SUDOKU_BEGIN

namespace detail {

constexpr text_result no_board_error() { return {result{{.cause = &why::no_board}}, 1, 1}; }

}  // namespace detail

/// The boards of a text, read one at a time: a single-pass range of `parsed`. A damaged board is an
/// error in its place, and reading goes on. `read_boards` makes one.
template <text_source Source, int FixedSide, bool Overlaps = false>
class reader {
public:
    using board_type = detail::owned_board<FixedSide>;

    using iterator = detail::entry_iterator<reader, parsed<board_type>>;

    /// Malformed rules, or a null pointer for the text, give one error, and no boards.
    template <class Rules>
    constexpr reader(Source source, const Rules& rules, alphabet symbols)
        : source_(std::move(source)), texts_(geometry_of(rules), symbols) {
        result flaw;
        const detail::keep_first note{&flaw};
        if (detail::are_well_formed(rules, note) && !detail::can_write(symbols, rules.side())) {
            note({.cause = &why::alphabet_too_short, .found = rules.side()}, detail::no_cells{});
        }
        if constexpr (detail::is_whole_text<Source>) {
            if (flaw && source_.whole().is_null())
                note({.cause = &why::null_text}, detail::no_cells{});
        }
        if (!flaw) {
            access::refuse(current_, text_result{flaw, 0, 0});
            stage_ = stage::refusing;
        }
    }

    /// Reads the next board or error into `current()`. False at the end of the text.
    constexpr bool next() {
        is_shown_ = false;
        if constexpr (detail::is_whole_text<Source> &&
                      !std::is_same_v<Source, detail::borrowed_text>) {
            if (!input_.piece.empty()) input_.piece = source_.whole().text();  // it may have moved
        }
        return (follows_plain_line_ && take_plain_line(input_.rest())) || read_on();
    }

    constexpr const parsed<board_type>& current() const { return current_; }

    /// The line that reading has reached.
    constexpr std::int64_t line() const { return input_.place.line; }

    /// How many boards have been passed over so far because they were in comments.
    constexpr std::int64_t commented_out() const { return texts_.comments.boards; }

    /// Where the last iterator stood, or else at the next entry.
    constexpr iterator begin() { return iterator{this}; }
    static constexpr iterator end() { return {}; }

private:
    friend iterator;

    using access = detail::parsed_access;

    enum class stage : std::uint8_t { reading, closing, refusing, done };

    static constexpr int capacity = FixedSide != 0 ? FixedSide : max_side;

    /// Takes steps until an entry is ready.
    constexpr bool read_on() {
        follows_plain_line_ = false;
        if (stage_ == stage::refusing) {
            stage_ = stage::done;
            return true;
        }
        for (auto& records = texts_.sink;;) {
            if (const auto* const ready = records.boards.next_entry()) return take(*ready);
            if (records.has_stopped || stage_ == stage::done) return false;
            if (detail::event* const next = input_.next_event()) {
                if (pass_on(*next)) input_.drop_event();
            } else if (input_.is_in_line()) {
                input_.step(texts_.written,
                            [&](std::string_view text) { return texts_.is_row(text); });
            } else if (stage_ == stage::closing) {
                texts_.finish();
                records.finish(texts_.written);
                stage_ = stage::done;
            } else if (const std::string_view ahead = input_.look_ahead(source_); ahead.empty()) {
                input_.finish();
                stage_ = stage::closing;
            } else if (take_shortcut(ahead)) {
                return true;
            } else {
                input_.start_line();
            }
        }
    }

    /// Where no layer holds anything back, an entry may skip them. A model is lost with its piece,
    /// which may start with the LF of a CRLF.
    constexpr bool take_shortcut(std::string_view ahead) {
        if (input_.offset() <= 1) model_.start = detail::absent;
        if (Overlaps || !texts_.sink.is_idle() || !texts_.is_idle() || !input_.is_between_records())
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
        const auto area = static_cast<std::size_t>(texts_.written.area);
        if (ahead.size() < area || !detail::is_line_end(detail::byte_at(ahead, area))) return false;
        const detail::bare_board read =
            read_bare_into(access::board(current_), ahead, texts_.written);
        bool& follows_puzzle = texts_.sink.follows_puzzle;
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
        if (!model_.is_repeated<capacity>(model, ahead, texts_.written, access::board(current_),
                                          access::solution(current_)))
            return false;
        const std::int64_t lines = input_.place.line - model_.line;
        texts_.sink.repeat(model_.line, lines);
        model_.line += lines;
        model_.start += model.size();
        access::move_down(current_, lines);
        input_.skip_lines(model.size(), lines);
        return true;
    }

    /// Uses some of an event, so that few boards come of it at once. True if that was all.
    constexpr bool pass_on(detail::event& next) {
        using enum detail::event::type;
        auto& records = texts_.sink;
        const detail::notation& written = texts_.written;
        if (next.kind == open) {
            texts_.open(next);
            records.open(next, written);
        } else if (next.kind == close) {
            texts_.close();
            records.close(written);
            return --next.count == 0;
        } else if (next.kind == text || next.kind == cells) {
            detail::field_text rest{
                {input_.piece.data() + next.start, next.size}, next.place, next.escapes};
            if (!std::exchange(is_in_text_, true)) records.text(rest, written);
            if (!records.has_stopped)
                next.kind == cells ? texts_.read_cells(rest) : texts_.read(rest, next.is_wrapped);
            next.start += std::exchange(next.size, rest.bytes.size()) - rest.bytes.size();
            next.place = rest.place;
            is_in_text_ = next.size != 0;
        } else if (next.kind == comment) {
            texts_.read_comment({input_.piece.substr(next.start, next.size), next.place, {}});
        } else if (next.kind == next_document) {
            records.next_document(written);
        } else {
            const detail::damage found{next.cause, next.place, 0, 0};
            const bool is_past_limit =
                next.cause == &why::nested_too_deep || next.cause == &why::too_many_columns;
            is_past_limit ? records.stop(found) : texts_.fail(found);
        }
        return !is_in_text_;
    }

    constexpr bool take(const detail::held_board<capacity>& entry) {
        const detail::notation& written = texts_.written;
        const auto* const solution = texts_.sink.boards.partner_of(entry);
        if (const detail::damage& error = entry.error; is_damaged(error)) {
            const char first_symbol = detail::written_as(1, written.digits);
            const detail::finding facts{.cause = error.cause,
                                        .found = error.found,
                                        .expected = error.expected,
                                        .first_symbol = first_symbol != '1' ? first_symbol : '\0',
                                        .first_line = detail::clamp_to<int>(entry.start.line)};
            access::refuse(current_,
                           text_result{result{facts}, error.where.line, error.where.column});
        } else {
            const auto write = [&](board_type& board, const char* cells) {
                detail::write_symbols(board, written.size, [cells](int at) { return cells[at]; });
            };
            access::accept(current_, entry.start.line, entry.start.column);
            write(access::board(current_), entry.cells);
            if (solution != nullptr)
                write(access::new_solution(current_, !solution->is_attached), solution->cells);
        }
        const bool is_plain =
            !is_damaged(entry.error) && entry.name.size == 0 && !current_.solution_follows();
        const bool is_model = model_.entries++ == 0 && is_plain && written.side >= 9 &&
                              !texts_.sink.has_named_rule_since(model_.line);
        model_.boards = !is_model ? 0 : solution != nullptr ? 2 : 1;
        model_.is_full = entry.is_full;
        model_.places[0] = entry.start;
        if (solution != nullptr) model_.places[1] = solution->start;
        access::describe(current_, entry.name, entry.is_only_board);
        if (solution != nullptr && solution->is_attached) texts_.sink.boards.remove(*solution);
        texts_.sink.boards.remove(entry);
        return true;
    }

    Source source_;
    detail::containers input_;
    detail::texts<capacity, detail::records<capacity>> texts_;
    parsed<board_type> current_;
    detail::model_record model_;
    bool follows_plain_line_ = false;
    bool is_in_text_ = false;  // of an event
    stage stage_ = stage::reading;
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
