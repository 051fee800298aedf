#ifndef SUDOKU_SEARCH_CLUES_HPP
#define SUDOKU_SEARCH_CLUES_HPP

#include <sudoku/check/scratch.hpp>
#include <sudoku/rules/rule_list.hpp>
#include <sudoku/search/mistyped.hpp>
#include <sudoku/search/model.hpp>
#include <sudoku/search/tally.hpp>

#include <cstdint>
#include <utility>

// Finds the clues that matter, by searching without them. Leaving clues out can only add solutions,
// so if a whole group can go and none is added, each of them can. That is group testing.
//
// A clue is a given or an added rule. A given's number is its cell's, and the rules come after.
SUDOKU_BEGIN_DETAIL

enum class clue_role : std::uint8_t {
    needless,  // the puzzle has one solution, also without it
    suspect,   // the puzzle has none, and several without it
    mend,      // the puzzle has none, and just one if the rule goes or the given is another digit
    mistyped_suspect,  // as above, and one of its cells looks wrong. It is told in that role too
    mistyped_mend,
};

/// Goes through the clues of a puzzle that has no solution, or one. It can pause anywhere.
class clue_sieve {
public:
    tally found;
    odd_cells odd;
    digit_bits mends = 0;      // of the given that is told
    bool tries_digits = true;  // else a given is a mend only if it leaves one solution by going

    /// The puzzle has this many `solutions` with all its clues.
    template <class Board, class Rules>
    constexpr clue_sieve(const Board& puzzle, const Rules& rules, std::int64_t solutions,
                         std::int64_t steps)
        : found{.limit = 0, .steps_left = steps},
          solutions_(solutions),
          area_(rules.rows() * rules.columns()),
          end_(area_) {
        read_digits(puzzle, geometry_of(rules), givens_);
        all_rules(added_to(rules), [&](const auto& /*rule*/) { return ++end_ > 0; });
        if constexpr (Rules::can_add_rules) {
            if (solutions == 0) odd.find_in(rules);
        }
        first_ = clue_from(-odd.count);
    }

    /// Starts again with the rules after this one, which is left out as well. False if there is
    /// none.
    constexpr bool go_without(int place) {
        odd.count = 0;
        spared_ = place;
        first_ = clue_from(area_ + place + 1);
        return first_ < end_;
    }

    /// Calls `tell(clue, role)`, the mistyped first and then the mends, until that gives false.
    /// With a mend, `boards.first` is the one solution. False if it paused.
    template <class Search, class Tell>
    constexpr bool go_on(Search& search, search_boards boards, const Tell& tell) {
        while (first_ < end_ && found.steps_left >= found.pause_at) {
            if (!is_searching_) start_search(search, boards.givens);
            is_searching_ = !search.go_on(boards, found);
            const bool was_odd = first_ < 0;
            if (!is_searching_ && !conclude(search, boards, tell)) return true;
            if (was_odd && first_ >= 0 && !tell_waiting(tell, clue_role::mistyped_suspect))
                return true;
        }
        if (first_ < end_ && !found.is_spent()) return false;
        tell_waiting(tell, clue_role::suspect);
        return true;
    }

    constexpr bool has_seen_every_clue() const { return first_ >= end_; }
    constexpr int given(int clue) const { return givens_[clue]; }

private:
    // Groups pay only while searches are short, and clues are being cleared one after another.
    // These are fitted to the benchmark `diagnosis`.
    static constexpr int largest_group = 3;
    static constexpr std::int64_t short_search = 10'000;

    static constexpr int most_waiting = 128;

    /// The rules with an odd cell take their turns first, below 0, and not again.
    constexpr int clue_at(int turn) const {
        return turn < 0 ? area_ + odd.all[odd.count + turn].place : turn;
    }
    constexpr int clue_from(int turn) const {
        while (turn >= 0 && (turn < area_ ? givens_[turn] == 0 : odd.in(turn - area_) != nullptr))
            ++turn;
        return turn;
    }

    template <class Search>
    constexpr void start_search(Search& search, std::uint8_t* givens) {
        const int size = untried_ != 0 || first_ < 0 ? 1 : 1 + streak_ / 2;
        last_ = first_;
        for (int nth = 1; nth < size && nth < largest_group && clue_from(last_ + 1) < end_; ++nth) {
            last_ = clue_from(last_ + 1);
        }
        const int first = clue_at(first_);
        const int last = clue_at(last_);
        for (int index = 0; index < area_; ++index) givens[index] = givens_[index];
        for (int index = first; index <= last && index < area_; ++index) givens[index] = 0;
        if (untried_ != 0) givens[first] = static_cast<std::uint8_t>(lowest(untried_));
        search.restart(last < area_ ? rule_range{}
                                    : rule_range{first - area_, last + 1 - area_, spared_});
        steps_before_ = found.steps_left;
        found = {.limit = first == last ? 2 : solutions_ + 1,
                 .steps_left = found.steps_left - area_,
                 .pause_at = found.pause_at};
    }

    /// Takes the outcome of a search. Like each below, it gives false if `tell` did.
    template <class Search, class Tell>
    constexpr bool conclude(const Search& search, search_boards boards, const Tell& tell) {
        if (found.count == solutions_ && untried_ == 0) return clear_group(tell);
        streak_ = 0;
        if (first_ != last_) return true;  // they are tried one by one

        const int clue = clue_at(first_);
        if (solutions_ == 0 && clue < area_ && tries_a_digit(search, boards)) return true;
        const bool is_odd = std::exchange(first_, clue_from(first_ + 1)) < 0;
        if (solutions_ != 0) return true;
        if (clue < area_ ? mends != 0 : found.count == 1)
            return (!is_odd || tell(clue, clue_role::mistyped_mend)) && tell(clue, clue_role::mend);
        waiting_[waiting_count_++] = clue;
        return waiting_count_ < most_waiting || tell_waiting(tell, clue_role::suspect);
    }

    /// If there are several solutions without the given in hand, another digit may leave one.
    template <class Search>
    constexpr bool tries_a_digit(const Search& search, search_boards boards) {
        const digit_bits met = found.count != 0 ? bit_of(boards.first[first_]) : 0;
        if (untried_ != 0) {
            untried_ &= untried_ - 1;
        } else {
            mends = 0;
            if (found.count > 1 && tries_digits)
                untried_ = search.candidates(boards.givens, first_);
            // A digit that both of those solutions have is no mend.
            untried_ &= ~(bit_of(givens_[first_]) | (found.differing_cell > first_ ? met : 0));
        }
        if (found.count == 1) mends |= met;
        return untried_ != 0;
    }

    template <class Tell>
    constexpr bool clear_group(const Tell& tell) {
        for (; first_ <= last_; first_ = clue_from(first_ + 1), ++streak_) {
            if (solutions_ == 1 && !tell(first_, clue_role::needless)) return false;
        }
        if (steps_before_ - found.steps_left > short_search) streak_ = 0;
        return true;
    }

    template <class Tell>
    constexpr bool tell_waiting(const Tell& tell, clue_role role) {
        for (int nth = 0; nth < waiting_count_; ++nth) {
            if (!tell(waiting_[nth], role)) return false;
        }
        if (role == clue_role::suspect) waiting_count_ = 0;
        return true;
    }

    std::int64_t solutions_;
    int area_;
    int end_;        // of the clues
    int first_ = 0;  // of the group that is left out; all before it are settled
    int last_ = 0;
    int spared_ = none;       // a rule that is left out with each group
    int streak_ = 0;          // of clues that were cleared
    digit_bits untried_ = 0;  // in place of the suspect in hand
    bool is_searching_ = false;
    std::int64_t steps_before_ = 0;  // the search in hand
    int waiting_count_ = 0;
    int waiting_[most_waiting]{};  // suspects that are no mends
    std::uint8_t givens_[most_cells]{};
};

SUDOKU_END

#endif
