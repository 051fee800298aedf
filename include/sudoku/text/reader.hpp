#ifndef SUDOKU_TEXT_READER_HPP
#define SUDOKU_TEXT_READER_HPP

#include <sudoku/core/board.hpp>
#include <sudoku/core/result.hpp>
#include <sudoku/core/usage.hpp>
#include <sudoku/rules/well_formed.hpp>
#include <sudoku/text/canvas.hpp>
#include <sudoku/text/parsed.hpp>
#include <sudoku/text/records.hpp>
#include <sudoku/text/scanner.hpp>
#include <sudoku/text/source.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

// Joins the stages of reading: the scanner makes segments, the table gathers rows into boards, and
// the records pair a puzzle with its solution.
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
        : scanner_(std::move(source), {geometry_of(rules), symbols}), table_(geometry_of(rules)) {
        result flaw;
        const detail::keep_first note{&flaw};
        if (detail::are_well_formed(rules, note) && !detail::can_write(symbols, rules.side())) {
            note({.cause = &why::alphabet_too_short, .found = rules.side()}, detail::no_cells{});
        }
        if (flaw && scanner_.text().is_null()) note({.cause = &why::null_text}, detail::no_cells{});
        if (!flaw) {
            detail::parsed_access::refuse(current_, text_result{flaw, 0, 0});
            stage_ = stage::refusing;
        }
    }

    /// Reads the next board or error into `current()`. False at the end of the text.
    constexpr bool next() {
        is_shown_ = false;
        scanner_.text().resume();
        if (stage_ != stage::reading) return std::exchange(stage_, stage::done) == stage::refusing;
        for (;;) {
            if (!records_.is_idle() && take_entry()) return true;
            if (is_at_end_) {
                stage_ = stage::done;
                return false;
            }
            if (!is_waiting_) {
                if constexpr (!Overlaps) {
                    if (records_.is_idle() && table_.is_empty() && take_plain_line()) return true;
                }
                scanner_.next(segment_);
                if (is_damaged(scanner_.text().keys.rules)) return stop_at_rules();
                take_label();
            }
            use_segment();
        }
    }

    constexpr const parsed<board_type>& current() const { return current_; }

    /// The line that reading has reached.
    constexpr std::int64_t line() const { return scanner_.line(); }

    /// How many boards have been passed over so far because they were in comments.
    constexpr std::int64_t commented_out() const { return scanner_.commented_out(); }

    /// Where the last iterator stood, or else at the next entry.
    constexpr iterator begin() { return iterator{this}; }
    static constexpr iterator end() { return {}; }

private:
    friend iterator;

    enum class stage : std::uint8_t { reading, refusing, done };

    static constexpr int capacity = FixedSide != 0 ? FixedSide : max_side;

    /// The boards that are still held may be those that the rules are for, so they are dropped.
    constexpr bool stop_at_rules() {
        refuse(scanner_.text().keys.rules, 0);
        stage_ = stage::done;
        return true;
    }

    /// A key is about the next board, or the grid of the next row.
    constexpr void take_label() {
        const bool has_cells = segment_.kind == detail::segment_kind::board ||
                               (segment_.kind == detail::segment_kind::row && !segment_.is_worded);
        if (has_cells)
            segment_.key = std::exchange(scanner_.text().keys.label, detail::key_kind::none);
    }

    constexpr bool take_plain_line() {
        const detail::notation& written = scanner_.written();
        board_type& symbols = detail::parsed_access::board(current_);
        detail::resize(symbols, written.size());
        if (!scanner_.take_plain_line(symbols)) return false;
        const detail::text_place start{scanner_.line() - 1, 1};
        detail::parsed_access::accept(current_, start.line, start.column);
        if (!written.has_decimals()) return true;
        // Its zeros have yet to be told from those of another alphabet.
        detail::found_board<capacity>& slot = records_.slot();
        slot = {start};
        for (int index = 0; index < written.area(); ++index) {
            slot.symbols[index] = symbols[static_cast<std::size_t>(index / written.side())]
                                         [static_cast<std::size_t>(index % written.side())];
        }
        add_alone();
        return take_entry();
    }

    constexpr void add_alone() {
        constexpr std::int64_t no_record = -1;
        records_.add(no_record, scanner_.written());
        records_.end(no_record, {}, false);
    }

    constexpr void add_board(bool is_in_record) {
        if (is_in_record && !segment_.is_listed) {
            return records_.add(segment_.depth, scanner_.written());
        }
        add_alone();
    }

    /// A segment that ends a grid waits while the grid is handed over.
    constexpr void use_segment() {
        detail::found_board<capacity>& slot = records_.slot();
        is_waiting_ = table_.ends_before(segment_);
        if (is_waiting_ ? table_.close(slot) : table_.add(segment_, slot)) {
            const bool is_whole = !is_waiting_ && segment_.kind == detail::segment_kind::board;
            add_board(is_whole || segment_.wraps_table);
        }
        if (is_waiting_) return;
        records_.end(segment_.ends_depth, segment_.notes, scanner_.names_both());
        is_at_end_ = segment_.kind == detail::segment_kind::end;
    }

    constexpr void refuse(const detail::damage& error, std::int64_t first_line) {
        const char first_symbol = scanner_.written().symbol_for(1);
        const detail::finding facts{.cause = error.cause,
                                    .found = error.found,
                                    .expected = error.expected,
                                    .first_symbol = first_symbol != '1' ? first_symbol : '\0',
                                    .first_line = detail::clamp_to<int>(first_line)};
        detail::parsed_access::refuse(
            current_, text_result{result{facts}, error.where.line, error.where.column});
    }

    constexpr bool take_entry() {
        const auto taken =
            records_.take(scanner_.is_in_object() || scanner_.text().keys.is_waiting(), is_at_end_);
        if (taken.board == nullptr) return false;
        const detail::notation& written = scanner_.written();
        if (is_damaged(taken.board->error)) {
            refuse(taken.board->error, taken.start.line);
            return true;
        }
        const auto write = [&](board_type& board, const char* symbols) {
            detail::write_symbols(board, written.size(), [symbols](int index) {
                return Overlaps && symbols[index] == detail::empty_hole ? '.' : symbols[index];
            });
        };
        detail::parsed_access::accept(current_, taken.start.line, taken.start.column);
        write(detail::parsed_access::board(current_), taken.board->symbols);
        if (taken.solution != nullptr) {
            write(detail::parsed_access::new_solution(current_, taken.solution_follows),
                  taken.solution->symbols);
        }
        return true;
    }

    detail::scanner<Source, capacity, Overlaps> scanner_;
    detail::segment<capacity> segment_{};
    std::conditional_t<Overlaps, detail::canvas_table, detail::table<capacity>> table_;
    detail::records<capacity> records_{};
    parsed<board_type> current_;
    bool is_waiting_ = false;  // the segment has yet to be used
    bool is_at_end_ = false;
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
