#ifndef SUDOKU_TEXT_LAYERS_HPP
#define SUDOKU_TEXT_LAYERS_HPP

#include <sudoku/text/containers/plain.hpp>
#include <sudoku/text/parsed.hpp>
#include <sudoku/text/records/whole_fields.hpp>
#include <sudoku/text/source.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

// Joins the three layers of reading: containers find the fields, grids find the boards in them, and
// records make entries of those.
SUDOKU_BEGIN

/// Where a reader has the fields of a whole puzzle, for `parse_puzzle`.
struct puzzle_record {
    std::string_view name;
    detail::field_text puzzle;
    detail::field_text solution;
    bool is_bare_line;  // it has no name, and is in no container
};

SUDOKU_END

SUDOKU_BEGIN_DETAIL

/// What both readers are. With a `Room` of 0, a whole puzzle is only an error.
template <class Source, class Grids, std::size_t Room>
class layers {
public:
    /// Before reading: takes only the fields of these names, the second of which may be empty.
    constexpr void choose_fields(std::string_view puzzle, std::string_view solution = {}) {
        input_.choice = {{key_from(puzzle).id, key_from(solution).id}, {}};
    }

    /// The line that reading has reached.
    constexpr std::int64_t line() const { return input_.place.line; }

    /// How many boards and puzzles have been passed over so far because they were in comments.
    constexpr std::int64_t commented_out() const { return grids_.comments.boards; }

protected:
    using held = typename decltype(Grids::sink)::held;

    constexpr layers(Source source, const auto&... for_grids)
        : source_(std::move(source)), grids_(for_grids...) {
        if constexpr (is_whole_text<Source>) {
            if (source_.whole().is_null()) grids_.sink.stop({&why::null_text, {}, 0, 0});
        }
    }

    /// A temporary string moves with its reader.
    constexpr void find_text() {
        if constexpr (is_whole_text<Source> && !std::is_same_v<Source, borrowed_text>) {
            if (!input_.piece.empty()) input_.piece = source_.whole().text();
        }
    }

    /// Takes steps until `take(entry, solution)` has had an entry, or `shortcut(ahead)` has read
    /// one by itself. False at the end of the text.
    constexpr bool read_on(const auto& take, const auto& shortcut) {
        for (auto& records = grids_.sink;;) {
            if (held* const entry = records.boards.next_entry()) {
                const held* const solution = records.boards.partner_of(*entry);
                if (entry->is_text && entry->is_full)
                    entry->error = {&why::record_has_no_puzzle, entry->start, 0, 0};
                take(*entry, solution);
                if (solution != nullptr && solution->is_attached) records.boards.remove(*solution);
                records.boards.remove(*entry);
                return true;
            }
            if (records.has_stopped || stage_ == stage::done) return false;
            if (event* const next = input_.next_event()) {
                if (pass_on(*next)) input_.drop_event();
            } else if (input_.is_in_line()) {
                step();
            } else if (stage_ == stage::closing) {
                grids_.finish();
                records.finish(grids_.written);
                stage_ = stage::done;
            } else if (const std::string_view ahead =
                           input_.look_ahead([&] { return next_piece(); });
                       ahead.empty()) {
                input_.finish();
                stage_ = stage::closing;
            } else if (shortcut(ahead)) {
                return true;
            } else {
                input_.start_line(cuts_lines<Source>);
            }
        }
    }

    constexpr text_result error_of(const held& entry) const {
        const damage& error = entry.error;
        const char first_symbol = written_as(1, grids_.written.digits);
        const finding facts{.cause = error.cause,
                            .found = error.found,
                            .expected = error.expected,
                            .first_symbol = first_symbol != '1' ? first_symbol : '\0',
                            .first_line = clamp_to<int>(entry.start.line)};
        return {result{facts}, error.where.line, error.where.column};
    }

    /// For the entry of a whole puzzle. A solution that was not kept as text is a board.
    constexpr puzzle_record record_of(held& entry, const held* solution) {
        kept_text<Room>& text = wholes_.puzzle;
        if (text.is_cut_short()) entry.error = {&why::puzzle_in_pieces, entry.start, 0, Room};
        puzzle_record made{entry.name.view(),
                           {text.in(piece()), text.place, text.escapes},
                           {},
                           text.place.line == input_.bare_line()};
        if (solution != nullptr && solution->is_attached) {
            const auto area = static_cast<std::size_t>(grids_.written.area);
            made.solution = {
                solution->is_text ? kept_solution() : std::string_view{&solution->cells[0], area},
                solution->start, escaping::none};
        }
        return made;
    }

    constexpr std::string_view kept_solution() const { return wholes_.solution.view(); }

    Source source_;
    Grids grids_;
    containers input_{};

private:
    enum class stage : std::uint8_t { reading, closing, done };

    struct no_wholes {};

    constexpr std::string_view piece() {
        if constexpr (is_whole_text<Source>) return source_.whole().text();
        return input_.piece;
    }

    constexpr std::string_view next_piece() {
        if constexpr (Room != 0 && !is_whole_text<Source>) wholes_.leave(input_.piece);
        return source_();
    }

    /// A step that comes near the place where a line is cut is taken back, and given more of it.
    constexpr void step() {
        const auto is_row = [&](std::string_view text) { return grids_.is_row(text); };
        if (!input_.is_cut) return input_.step(grids_.written, is_row);
        if constexpr (cuts_lines<Source>) {
            const containers before = input_;
            input_.step(grids_.written, is_row);
            if (!input_.is_near_cut()) return;
            input_ = before;
            if constexpr (Room != 0) wholes_.leave(input_.piece.substr(0, input_.offset()));
            input_.extend(source_);
        }
    }

    /// Uses some of an event, so that few boards come of it at once. True if that was all.
    constexpr bool pass_on(event& next) {
        using enum event::type;
        auto& records = grids_.sink;
        if (next.kind == open) {
            grids_.open(next);
            records.open(next, grids_.written);
            if constexpr (Room != 0) wholes_.open(next, records.depth());
        } else if (next.kind == close) {
            if constexpr (Room != 0) {
                if (!wholes_.close(grids_, input_.wanted)) return false;
            }
            grids_.close();
            records.close(grids_.written, input_.choice.is_made());
            return --next.count == 0;
        } else if (next.kind == text || next.kind == cells) {
            return pass_on_text(next);
        } else if (next.kind == comment) {
            grids_.read_comment({input_.piece.substr(next.start, next.size), next.place, {}});
        } else if (next.kind == next_document) {
            records.next_document(grids_.written);
        } else {
            const damage found{next.cause, next.place, next.count, 0};
            const bool is_past_limit =
                next.cause == &why::nested_too_deep || next.cause == &why::too_many_columns;
            is_past_limit ? records.stop(found) : grids_.fail(found);
        }
        return true;
    }

    constexpr bool pass_on_text(event& next) {
        auto& records = grids_.sink;
        // NOLINTNEXTLINE(misc-const-correctness): only some grids take it apart
        field_text rest{{input_.piece.data() + next.start, next.size}, next.place, next.escapes};
        if (!is_in_text_) {
            bool is_taken = input_.choice.is_made() && !records.is_in_board_field();
            if constexpr (Room != 0) {
                using enum taking;
                const auto taken = is_taken ? done : wholes_.read(next, input_, grids_);
                if (taken == later) return false;
                is_taken = taken == done;
            } else if (!is_taken && is_no_board_but_a_puzzle(trimmed(rest.bytes), grids_.written)) {
                grids_.fail({&why::whole_puzzle, rest.place, 0, 0});
                is_taken = true;
            }
            records.text(rest, grids_.written);
            if (is_taken) grids_.pass_over(rest);
            if (is_taken || records.has_stopped) return true;
        }
        if constexpr (requires { grids_.read_cells(rest); }) {
            next.kind == event::type::cells ? grids_.read_cells(rest)
                                            : grids_.read(rest, next.is_wrapped);
            next.start += std::exchange(next.size, rest.bytes.size()) - rest.bytes.size();
            next.place = rest.place;
            is_in_text_ = next.size != 0;
        }
        return !is_in_text_;
    }

    std::conditional_t<Room != 0, whole_fields<Room>, no_wholes> wholes_{};
    stage stage_ = stage::reading;
    bool is_in_text_ = false;  // of an event
};

SUDOKU_END

#endif
