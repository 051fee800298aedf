#ifndef SUDOKU_TEXT_RECORDS_HPP
#define SUDOKU_TEXT_RECORDS_HPP

#include <sudoku/text/table.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

// The last stage of reading. A record is a line, or an object, that may hold a puzzle and its
// solution.
SUDOKU_BEGIN_DETAIL

/// Writes the zeros of a board above side 9 as blanks, unless they look like the first digit of
/// another alphabet: there are other blanks too, and the top digit is never used.
constexpr bool resolve_zeros(char* symbols, const notation& written) {
    bool has_zero = false;
    bool has_dot = false;
    bool has_top = false;
    for (int index = 0; index < written.area(); ++index) {
        has_dot = has_dot || symbols[index] == '.';
        has_top = has_top || symbols[index] == symbol_of(written.side());
        has_zero = has_zero || symbols[index] == '0';
        if (symbols[index] == '0') symbols[index] = '.';
    }
    return !has_zero || !has_dot || has_top;
}

/// The last stage: it holds the boards of a record until it knows whether one is a solution.
template <int Capacity>
class records {
public:
    /// An entry to hand out.
    struct entry {
        const found_board<Capacity>* board = nullptr;
        const found_board<Capacity>* solution = nullptr;
        text_place start{};
        bool solution_follows = false;  // as an entry of its own
    };

    constexpr bool is_idle() const { return count_ == 0 && !is_crowded_; }

    /// Where the next board goes, before `add`. There must be nothing to `take`.
    constexpr found_board<Capacity>& slot() { return held_[count_]; }

    /// The board in the slot joins the record at this depth.
    constexpr void add(std::int64_t depth, const notation& written) {
        found_board<Capacity>& added = held_[count_];
        if (written.has_decimals() && !is_damaged(added.error) &&
            !resolve_zeros(added.symbols, written)) {
            added.error = {&why::other_alphabet, added.start, 0, written.side()};
        }
        added.blanks = is_damaged(added.error) ? 1 : 0;
        for (const char symbol :
             std::string_view{added.symbols, static_cast<std::size_t>(written.area())})
            added.blanks += symbol == '.' ? 1 : 0;
        if (count_ == 1 && ready_ == 1 && are_puzzle_and_solution(held_[0].key, added.key)) {
            ready_ = ++count_;
            has_two_ = is_named_pair_ = true;
            return;
        }
        if (depth != depth_) end(depth_, {}, false);
        depth_ = depth;
        is_crowded_ = is_crowded_ || count_ - ready_ == 2;
        ++count_;
        if (is_crowded_) ready_ = count_;
    }

    /// Ends the record at this depth, if it is the one held.
    constexpr void end(std::int64_t depth, record_notes notes, bool names_both) {
        if (depth != depth_) return;
        is_crowded_ = false;
        if (ready_ == count_) return;
        const bool is_alone = count_ - ready_ == 1;
        found_board<Capacity>& last = held_[count_ - 1];
        const bool expects_puzzle =
            notes.has_empty_field_first || (notes.has_empty_field && (was_pair_ || names_both));
        if (is_alone && expects_puzzle && last.blanks == 0) {
            last.error = {&why::record_has_no_puzzle, last.start, 0, 0};
        } else {
            was_pair_ = !is_alone && (held_[0].blanks == 0) != (last.blanks == 0);
        }
        if (!is_alone) {
            has_two_ = true;
            is_named_pair_ = names_both;
        }
        ready_ = count_;
    }

    /// The next entry, or one with no board. It is good until the next call. Unless the text
    /// `is_over`, the last one waits if it has a key or `is_among_keys`: rules may yet follow it,
    /// or its solution.
    constexpr entry take(bool is_among_keys, bool is_over) {
        const bool is_last = given_ + (has_two_ ? 2 : 1) == count_;
        const bool waits =
            is_last && !is_over && (is_among_keys || held_[given_].key != key_kind::none);
        if (given_ == ready_ || waits) {
            if (given_ > 0 && count_ > given_) held_[0] = held_[given_];
            count_ -= given_;
            ready_ -= std::exchange(given_, 0);
            return {};
        }
        const found_board<Capacity>& first = held_[given_++];
        if (!std::exchange(has_two_, false)) return {&first, nullptr, first.start};

        const found_board<Capacity>& second = held_[given_];
        const bool is_damage = is_damaged(first.error) || is_damaged(second.error);
        if (!is_damage && !is_named_pair_ && (first.blanks == 0) == (second.blanks == 0)) {
            return {&first, &second, first.start, true};
        }
        ++given_;
        if (is_damage) return {is_damaged(first.error) ? &first : &second, nullptr, first.start};
        return second.blanks <= first.blanks ? entry{&first, &second, first.start}
                                             : entry{&second, &first, second.start};
    }

private:
    static constexpr bool are_puzzle_and_solution(key_kind one, key_kind other) {
        return one != other && one != key_kind::none && other != key_kind::none;
    }

    found_board<Capacity> held_[3]{};
    int count_ = 0;
    int ready_ = 0;  // how many are ready to be taken
    int given_ = 0;
    std::int64_t depth_ = 0;
    bool has_two_ = false;        // the first two are a record
    bool is_named_pair_ = false;  // whose keys or header say that one is a solution
    bool is_crowded_ = false;     // it has more than two boards, so each stands alone
    bool was_pair_ = false;       // the record before was a puzzle and its solution
};

SUDOKU_END

#endif
