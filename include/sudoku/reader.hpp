#ifndef SUDOKU_READER_HPP
#define SUDOKU_READER_HPP

#include <sudoku/alphabet.hpp>
#include <sudoku/detail/board/owned_board.hpp>
#include <sudoku/detail/report/usage.hpp>
#include <sudoku/detail/text/grid.hpp>
#include <sudoku/detail/text/scanner.hpp>
#include <sudoku/parsed.hpp>
#include <sudoku/validate.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

SUDOKU_BEGIN

/// Gives a text piece by piece, and then an empty piece. Each piece but the last ends at the end of
/// a line, and must stay in place until the next call.
template <class Source>
concept text_source = std::move_constructible<Source> && requires(Source& source) {
    { source() } -> std::same_as<std::string_view>;
};

namespace detail {

/// Writes what the scanner and the grid find into a `parsed`.
template <class Board>
struct entry_writer {
    parsed<Board>& entry;
    const notation& written;

    constexpr void accept(const auto& symbol_at, text_place start) const {
        parsed_access::accept(entry, start.line, start.column);
        write_symbols(parsed_access::board(entry), written.side(), symbol_at);
    }

    constexpr void refuse(const damage& harm, std::int64_t first_line) const {
        const finding facts{.cause = harm.cause,
                            .found = harm.found,
                            .expected = harm.expected,
                            .alphabet = {written.symbol_for(1), written.symbol_for(written.side())},
                            .first_line = clamp_to<int>(first_line)};
        parsed_access::refuse(entry,
                              text_result{result{facts}, harm.where.line, harm.where.column});
    }
};

}  // namespace detail

/// The boards of a text, read one at a time: a single-pass range of `parsed`. A damaged board is an
/// error in its place, and reading goes on. `read_boards` makes one.
template <text_source Source, int FixedSide>
class reader {
public:
    using board_type = detail::owned_board<FixedSide>;

    class iterator {
    public:
        using value_type = parsed<board_type>;
        using difference_type = std::ptrdiff_t;

        constexpr iterator() = default;
        constexpr explicit iterator(reader* owner)
            : owner_(owner), is_live_(owner->is_shown_ || owner->show_next()) {}

        constexpr const value_type& operator*() const { return owner_->current(); }
        constexpr const value_type* operator->() const { return &owner_->current(); }
        constexpr iterator& operator++() {
            is_live_ = owner_->show_next();
            return *this;
        }
        constexpr void operator++(int) { ++*this; }
        constexpr bool operator==(const iterator& other) const {
            return is_live_ == other.is_live_;
        }

    private:
        reader* owner_ = nullptr;
        bool is_live_ = false;
    };

    /// Malformed rules, or a null pointer for the text, give one error, and no boards.
    template <class Rules>
    constexpr reader(Source source, const Rules& rules, alphabet symbols)
        : scanner_(std::move(source), rules.side(), symbols), grid_(rules.side()) {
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
            if (waiting_ == detail::segment_kind::nothing) {
                if (grid_.is_empty() && take_plain_line()) return true;
                waiting_ = scanner_.next();
            }
            if (use_waiting_segment()) return true;
            if (stage_ == stage::done) return false;
        }
    }

    constexpr const parsed<board_type>& current() const { return current_; }

    /// The line that reading has reached.
    constexpr std::int64_t line() const { return scanner_.line(); }

    /// Where the last iterator stood, or else at the next entry.
    constexpr iterator begin() { return iterator{this}; }
    static constexpr iterator end() { return {}; }

private:
    enum class stage : std::uint8_t { reading, refusing, done };

    static constexpr int capacity = FixedSide != 0 ? FixedSide : max_side;

    constexpr bool show_next() {
        const bool has_entry = next();
        return is_shown_ = has_entry;
    }

    constexpr bool take_plain_line() {
        board_type& symbols = detail::parsed_access::board(current_);
        detail::resize(symbols, scanner_.written().side());
        if (!scanner_.take_plain_line(symbols)) return false;
        detail::parsed_access::accept(current_, scanner_.line() - 1, 1);
        return true;
    }

    /// True if it makes an entry. A segment that ends a grid waits while the grid is handed over.
    constexpr bool use_waiting_segment() {
        using kind = detail::segment_kind;
        const auto& latest = scanner_.latest();
        const detail::entry_writer<board_type> out{current_, scanner_.written()};
        if (waiting_ >= kind::board && grid_.close(out)) return true;
        switch (std::exchange(waiting_, kind::nothing)) {
            case kind::gap: return grid_.add_gap(out);
            case kind::dashes: return grid_.add_dashes(latest, out);
            case kind::row: return grid_.add_row(latest, out);
            case kind::board: take_board(latest, out); return true;
            case kind::end: stage_ = stage::done; return false;
            default: return false;
        }
    }

    constexpr void take_board(const auto& latest, const auto& out) {
        if (is_damaged(latest.harm())) return out.refuse(latest.harm(), latest.start().line);
        out.accept([symbols = latest.symbols()](int index) { return symbols[index]; },
                   latest.start());
        if (!latest.has_solution()) return;
        detail::write_symbols(detail::parsed_access::new_solution(current_), out.written.side(),
                              [symbols = latest.solution()](int index) { return symbols[index]; });
    }

    detail::scanner<Source, capacity> scanner_;
    detail::grid<capacity> grid_;
    parsed<board_type> current_;
    detail::segment_kind waiting_ = detail::segment_kind::nothing;
    stage stage_ = stage::reading;
    bool is_shown_ = false;  // an iterator stands at the current entry
};

/// Reads boards from a text that arrives in pieces, such as a large file.
template <text_source Source, any_rule_set Rules = detail::classic_rules>
constexpr reader<Source, Rules::fixed_side> read_boards(Source source, const Rules& rules = classic,
                                                        alphabet symbols = alphabet::from_one) {
    return {std::move(source), rules, symbols};
}

/// Reads boards from a text. The rule set gives their side. A temporary string is moved into the
/// reader; any other text must outlive it.
template <std::convertible_to<detail::text_argument> Text,
          any_rule_set Rules = detail::classic_rules>
constexpr auto read_boards(Text&& text, const Rules& rules = classic,
                           alphabet symbols = alphabet::from_one) {
    using held = std::conditional_t<detail::owns_its_text<Text>, std::remove_cv_t<Text>,
                                    detail::text_argument>;
    return read_boards(detail::whole_text<held>{std::forward<Text>(text)}, rules, symbols);
}

why::write<why::advice{
    "sudoku: write read_boards(text, rules, alphabet), the last two optional" SUDOKU_RULE_SETS}>
    read_boards(why::any, why::any, why::any = {}) = delete;

SUDOKU_END

#endif
