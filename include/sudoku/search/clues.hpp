#ifndef SUDOKU_SEARCH_CLUES_HPP
#define SUDOKU_SEARCH_CLUES_HPP

#include <sudoku/check/scratch.hpp>
#include <sudoku/rules/rule_list.hpp>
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
};

/// Goes through the clues of a puzzle that has no solution, or one. It can pause anywhere.
class clue_sieve {
public:
    tally found;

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
        first_ = clue_from(0);
    }

    /// Calls `tell(clue, role)`, the mends first, until that gives false. With a mend,
    /// `boards.first` is the one solution. False if it paused.
    template <class Search, class Tell>
    constexpr bool go_on(Search& search, search_boards boards, const Tell& tell) {
        while (first_ < end_ && found.steps_left >= found.pause_at) {
            if (!is_searching_) start_search(search, boards.givens);
            is_searching_ = !search.go_on(boards, found);
            if (!is_searching_ && !conclude(search, boards.givens, tell)) return true;
        }
        if (first_ < end_ && !found.is_spent()) return false;
        tell_waiting(tell);
        return true;
    }

    constexpr bool has_seen_every_clue() const { return first_ == end_; }
    constexpr int given(int clue) const { return givens_[clue]; }

private:
    // Groups pay only while searches are short, and clues are being cleared one after another.
    // These are fitted to the benchmark `diagnosis`.
    static constexpr int largest_group = 3;
    static constexpr std::int64_t short_search = 10'000;

    static constexpr int most_waiting = 128;

    constexpr int clue_from(int number) const {
        while (number < area_ && givens_[number] == 0) ++number;
        return number;
    }

    template <class Search>
    constexpr void start_search(Search& search, std::uint8_t* givens) {
        const int size = untried_ != 0 ? 1 : 1 + streak_ / 2;
        last_ = first_;
        for (int nth = 1; nth < size && nth < largest_group && clue_from(last_ + 1) < end_; ++nth) {
            last_ = clue_from(last_ + 1);
        }
        for (int index = 0; index < area_; ++index) givens[index] = givens_[index];
        for (int index = first_; index <= last_ && index < area_; ++index) givens[index] = 0;
        if (untried_ != 0) givens[first_] = static_cast<std::uint8_t>(lowest(untried_));
        search.restart(last_ < area_ ? rule_range{}
                                     : rule_range{first_ - area_, last_ + 1 - area_});
        steps_before_ = found.steps_left;
        found = {.limit = first_ == last_ ? 2 : solutions_ + 1,
                 .steps_left = found.steps_left - area_,
                 .pause_at = found.pause_at};
    }

    /// Takes the outcome of a search. Like each below, it gives false if `tell` did.
    template <class Search, class Tell>
    constexpr bool conclude(const Search& search, const std::uint8_t* givens, const Tell& tell) {
        if (found.count == solutions_ && untried_ == 0) return clear_group(tell);
        streak_ = 0;
        if (first_ != last_) return true;  // they are tried one by one

        const bool is_mend = solutions_ == 0 && found.count == 1;
        if (solutions_ == 0 && !is_mend && first_ < area_) {
            // Without this given there are several solutions, but another digit may leave one.
            untried_ = untried_ == 0 ? search.candidates(givens, first_) & ~bit_of(givens_[first_])
                                     : untried_ & (untried_ - 1);
            if (untried_ != 0) return true;
        }
        untried_ = 0;
        const int clue = std::exchange(first_, clue_from(first_ + 1));
        if (is_mend) return tell(clue, clue_role::mend);
        if (solutions_ == 0) waiting_[waiting_count_++] = clue;
        return waiting_count_ < most_waiting || tell_waiting(tell);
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
    constexpr bool tell_waiting(const Tell& tell) {
        for (int nth = 0; nth < waiting_count_; ++nth) {
            if (!tell(waiting_[nth], clue_role::suspect)) return false;
        }
        waiting_count_ = 0;
        return true;
    }

    std::int64_t solutions_;
    int area_;
    int end_;        // of the clues
    int first_ = 0;  // of the group that is left out; all before it are settled
    int last_ = 0;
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
