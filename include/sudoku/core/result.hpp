#ifndef SUDOKU_CORE_RESULT_HPP
#define SUDOKU_CORE_RESULT_HPP

#include <sudoku/core/cell_list.hpp>
#include <sudoku/core/config.hpp>
#include <sudoku/core/finding.hpp>
#include <sudoku/core/message.hpp>
#include <sudoku/core/reasons.hpp>
#include <sudoku/core/sets.hpp>

#include <concepts>
#include <cstdint>
#include <string_view>

// What a check answers: a pass, or the first fault with its facts.
SUDOKU_BEGIN_VALUES

/// How a text writes its digits. The caller chooses; it is never guessed. Boards in memory always
/// use `from_one`.
enum class alphabet : std::uint8_t {
    from_one,   ///< 1-9, then A for 10: 1-G on 16x16. Above side 9, decimal cells too.
    from_zero,  ///< 0 for 1, and so on: 0-F on 16x16. 0 is not a blank.
    letters,    ///< A for 1: A-P on 16x16. Up to side 26.
};

/// The outcome of a check: a pass, or one fault. It refers to no board and no rule object.
class [[nodiscard]] result {
public:
    /// A pass.
    SUDOKU_PER_ISA constexpr result() = default;
    template <cell_range Cells = detail::no_cells>
    SUDOKU_PER_ISA constexpr explicit result(const detail::finding& facts,
                                             const Cells& cells = {}) {
        record(*this, facts, cells);
    }

    /// True if the check passed.
    SUDOKU_PER_ISA constexpr explicit operator bool() const { return kind() == fault::none; }

    SUDOKU_PER_ISA constexpr fault kind() const { return facts_.cause->kind; }
    /// The exact cause, such as "wrong_sum": a stable key for your own wording. docs/faults.md
    /// lists them, with the accessors that each one fills.
    SUDOKU_PER_ISA constexpr std::string_view code() const {
        return facts_.suspects != 0 ? why::no_solution.code : facts_.cause->code;
    }
    /// Whether the fault is in the puzzle, and not in the answer, of a check that takes both.
    SUDOKU_PER_ISA constexpr bool in_puzzle() const { return facts_.about == why::subject::puzzle; }
    /// Whether it is in the solution that a text gives with a board.
    SUDOKU_PER_ISA constexpr bool in_solution() const {
        return facts_.about == why::subject::solution;
    }
    /// The rule at fault: "row", "column", "box", "region", "cage"... Empty if there is none.
    SUDOKU_PER_ISA constexpr std::string_view rule() const { return *facts_.rule; }
    /// Which rule of that name, counted from 0.
    SUDOKU_PER_ISA constexpr int index() const {
        return facts_.index == why::unnumbered ? 0 : facts_.index;
    }

    /// A second rule that a finding names, and which one of that name. Else empty, and 0.
    SUDOKU_PER_ISA constexpr std::string_view other_rule() const {
        return mentions("%o") ? *facts_.phrase : why::nothing;
    }
    SUDOKU_PER_ISA constexpr int other_index() const {
        return facts_.other_number != 0 ? facts_.other_number - 1 : 0;
    }

    /// Which of several overlapping grids that rule is in, counted from 0. Else -1.
    SUDOKU_PER_ISA constexpr int grid() const { return facts_.grid - 1; }
    /// The digit at fault, or 0.
    SUDOKU_PER_ISA constexpr int digit() const { return facts_.digit; }
    /// The digits that an open cell has in some solution, or that mend a given. Else none.
    SUDOKU_PER_ISA constexpr digit_set digits() const {
        return digit_set::from_bits(facts_.digits);
    }
    /// The cells at fault: both cells of a repeat, the part of a line that breaks it, a whole cage.
    SUDOKU_PER_ISA constexpr cell_list cells() const { return cells_; }
    /// The size, sum or bad value that the message says was found, or 0.
    SUDOKU_PER_ISA constexpr std::int64_t found() const { return facts_.found; }
    /// The size, sum or digit that the message says was expected, or 0.
    SUDOKU_PER_ISA constexpr std::int64_t expected() const { return facts_.expected; }
    /// The word of a text that the message quotes, such as a name that is no rule's. Else empty.
    SUDOKU_PER_ISA constexpr sudoku::message word() const {
        sudoku::message text;
        if (mentions("%w")) detail::append_mark(text, 'w', facts_, cells_);
        return text;
    }
    /// The line on which a damaged board starts in its text, or 0.
    SUDOKU_PER_ISA constexpr int first_line() const { return facts_.first_line; }

    /// The steps that a search took for this verdict, so that a budget of as many is enough. Else
    /// 0.
    SUDOKU_PER_ISA constexpr std::int64_t steps() const { return steps_; }

    /// The reason in English, such as "digit 8 repeats in box 1: r1c1 and r3c3"; "ok" for a pass.
    SUDOKU_PER_ISA constexpr sudoku::message message() const {
        return detail::sentence_of(facts_, cells_);
    }

    /// The same result, whose message writes digits in this alphabet: "digit A repeats...".
    SUDOKU_PER_ISA constexpr result in_alphabet(alphabet symbols) const {
        result written = *this;
        written.facts_.first_symbol = symbols == alphabet::letters     ? 'A'
                                      : symbols == alphabet::from_zero ? '0'
                                                                       : '1';
        return written;
    }

    SUDOKU_PER_ISA constexpr bool operator==(const result& other) const {
        return kind() == other.kind() && cells_ == other.cells_ && message() == other.message();
    }

private:
    SUDOKU_PER_ISA constexpr bool mentions(std::string_view mark) const {
        return std::string_view{facts_.cause->pattern}.find(mark) != std::string_view::npos;
    }

    SUDOKU_PER_ISA friend constexpr detail::finding facts_of(const result& outcome) {
        return outcome.facts_;
    }

    /// Turns a pass into a fault in place, which keeps a second result off the stack.
    template <class Cells>
    SUDOKU_PER_ISA friend constexpr void record(result& pass, const detail::finding& facts,
                                                const Cells& cells) {
        pass.facts_ = facts;
        for (const cell at : cells) pass.cells_.push_back(at);
    }

    SUDOKU_PER_ISA friend constexpr void note_steps(result& outcome, std::int64_t steps) {
        outcome.steps_ = steps;
    }

    detail::finding facts_{};
    std::int64_t steps_ = 0;
    cell_list cells_;
};

SUDOKU_END

SUDOKU_BEGIN_DETAIL

/// The same fault, said to be in the solution unless it is in the puzzle.
constexpr result as_solution(const result& outcome) {
    if (outcome || outcome.in_puzzle()) return outcome;
    finding facts = facts_of(outcome);
    facts.about = why::subject::solution;
    return result{facts, outcome.cells()};
}

/// Gives something to a user's visitor. One that returns a `bool` can ask to stop.
template <class Visit, class Item>
constexpr bool wants_more(Visit& visit, const Item& one) {
    if constexpr (std::same_as<decltype(visit(one)), bool>) {
        return visit(one);
    } else {
        visit(one);
        return true;
    }
}

SUDOKU_END

#endif
