#ifndef SUDOKU_SEARCH_PROPAGATION_HPP
#define SUDOKU_SEARCH_PROPAGATION_HPP

#include <sudoku/search/modelling.hpp>
#include <sudoku/search/state.hpp>

#include <cstdint>

// Constraint propagation: shrinks the domains until nothing changes, by the cheapest means first.
// Those are a placed digit (a naked single), a table between two cells, and then any constraint
// that has a changed cell.
SUDOKU_BEGIN_DETAIL

enum class outcome : std::uint8_t { fixpoint, dead_end, paused };

template <class Space>
class propagation : public trailed_space<Space> {
    using base = trailed_space<Space>;

public:
    using base::blame, base::budget_left, base::cells, base::constraint_count, base::constraints,
        base::digit_failures, base::due, base::eager, base::homes, base::is_amid_overflow,
        base::last_due, base::left_out, base::linked, base::misses, base::next_rule, base::open,
        base::options, base::peers, base::placed_count, base::pool, base::remove, base::remove_from,
        base::side, base::skips, base::swept, base::trail_size, base::words;

    constexpr propagation(const Space& space, const any_rules& rules)
        : base{space}, rules_(rules) {}
    propagation(const propagation&) = delete;
    propagation& operator=(const propagation&) = delete;

    constexpr const any_rules& rules() const { return rules_; }

    constexpr outcome propagate(std::int64_t pause_at) {
        const bool has_links = this->newest_table != none;
        for (bool is_alive = true; is_alive;) {
            if (budget_left < pause_at) return outcome::paused;
            if (placed_count > 0) {
                is_alive = place(this->placed[--placed_count]);
            } else if (has_links && linked < trail_size) {
                is_alive = follow_links(this->trail[linked++] / 2 & 0x7FFF);
            } else if (const int next = take_due(); next != none) {
                is_alive = enforce_due(next);
            } else if (this->has_overflow && (swept < trail_size || is_amid_overflow)) {
                is_alive = enforce_overflow(pause_at);
            } else {
                return outcome::fixpoint;
            }
        }
        return outcome::dead_end;
    }

private:
    /// Takes a cell's digit from its peers. Every constraint on it is due again, even the one that
    /// placed it, so each has seen its cells full before a solution counts.
    constexpr bool place(int index) {
        for (int word = 0; word < due_words && 64 * word < constraint_count; ++word)
            due[word] |= this->watchers[index * due_words + word];
        open[index / 64] ^= cell_word{1} << index % 64, budget_left -= costs::placing_a_digit;
        const int digit = SUDOKU_FIRST_IN(options[index]);
        int emptied = none;
        for (int word = 0; word < words && emptied == none; ++word)
            emptied = remove_from(word, peers[index * words + word], digit);
        if (emptied == none) return true;
        const int both[] = {index, emptied};
        digit_failures[digit] += failure_weight;
        return blame(both, 2);
    }

    constexpr bool follow_links(int index) {
        const digit_bits all = digits_up_to(side);
        int table = none;
        int cost = costs::following_links;
        digit_bits allowed = 0;
        for (int link = cells[index].first_link; link != none;
             link = pool[link + next_link], ++cost) {
            const int key = pool[link + link_table_and_block];
            if (key / link_blocks != table) {
                table = key / link_blocks;
                allowed = 0;
                for (digit_bits rest = options[index]; rest != 0; rest &= rest - 1, ++cost) {
                    allowed |= static_cast<digit_bits>(pool[table + first_in(rest)]);
                }
            }
            if (allowed == all) continue;
            for (auto rest = static_cast<std::uint32_t>(pool[link + linked_cells]); rest != 0;
                 rest &= rest - 1, cost += costs::linked_cell) {
                const int other = key % link_blocks * 32 + first_in(rest);
                const digit_bits gone = options[other] & ~allowed;
                if (gone == 0) continue;
                if (gone == options[other]) {
                    const int both[] = {index, other};
                    return blame(both, 2);
                }
                remove(other, gone);
            }
        }
        budget_left -= cost;
        return true;
    }

    /// The constraints take turns, so that each sees many changes at once.
    constexpr int take_due() {
        int word = last_due / 64;
        cell_word waiting = due[word] & eager[word] & ~cell_word{1} << last_due % 64;
        for (int tried = 0; waiting == 0 && tried < due_words; ++tried)
            word = (word + 1) % due_words, waiting = due[word] & eager[word];
        if (waiting != 0) return last_due = 64 * word + SUDOKU_FIRST_IN(waiting);
        for (word = 0; word < due_words && due[word] == 0;) ++word;
        return word < due_words ? 64 * word + SUDOKU_FIRST_IN(due[word]) : none;
    }

    /// A constraint's own changes seldom let it do more, so they do not make it due again, unless
    /// its bit stands for others too.
    constexpr bool enforce_due(int bit) {
        if (bit + due_bits < constraint_count) {
            due[bit / 64] &= ~(cell_word{1} << bit % 64);
            while (bit < constraint_count && enforce(constraints[bit])) bit += due_bits;
            return bit >= constraint_count;
        }
        const constraint& one = constraints[bit];
        const bool is_alive = one.kind == constraint_kind::unit       ? enforce_unit(one.first)
                              : one.kind == constraint_kind::crossing ? enforce_redundant(bit, 2)
                              : bit >= this->stated_count             ? enforce_redundant(bit, 4)
                                                                      : enforce(one);
        due[bit / 64] &= ~(cell_word{1} << bit % 64);
        return is_alive;
    }

    /// A constraint that only follows from others may be skipped, and most seldom find anything.
    /// So it backs off: it sits out one turn for each `patience` of its recent misses.
    constexpr bool enforce_redundant(int nth, int patience) {
        constexpr int most_skips = 16;
        if (skips[nth] > 0) {
            --skips[nth], --budget_left;
            return true;
        }
        const int before = trail_size;
        const bool is_alive = enforce(constraints[nth]);
        if (!is_alive || trail_size != before) {
            misses[nth] /= 2;
        } else {
            if (misses[nth] < most_skips * patience) ++misses[nth];
            skips[nth] = static_cast<std::uint8_t>(misses[nth] / patience);
        }
        return is_alive;
    }

    constexpr bool enforce(const constraint& one) {
        if (one.kind == constraint_kind::unit) return enforce_unit(one.first);
        const int* const terms = &pool[one.first + one.count];
        gather(pool, one.first, one.count);
        const bool is_alive = one.kind == constraint_kind::outside
                                  ? propagate_outside({terms[0], terms[1]})
                                  : one.propagate(scope_, terms);
        return conclude(is_alive, pool, one.first);
    }

    /// Places the digits that have one home. The unit's cells start at `first` in the pool.
    constexpr bool enforce_unit(int first) {
        const int end = first + side;
        digit_bits once = 0;
        digit_bits twice = 0;
        digit_bits fixed = 0;
        digit_bits own = 0;
        for (int at = first; at < end; ++at)
            own = options[pool[at]], twice |= once & own, once |= own,
            fixed |= (own & (own - 1)) == 0 ? own : 0;
        budget_left -= costs::enforcing_a_unit + side;
        if (once != ~digit_bits{0} >> (32 - side)) {
            digit_failures[first_in(~once)] += failure_weight;
            return blame(&pool[first], side, failure_weight / 2);
        }
        once &= ~(twice | fixed);
        for (int at = first; once != 0; once ^= own, ++at) {
            own = options[pool[at]] & once;
            if (own == 0) continue;
            if ((own & (own - 1)) != 0) return blame(&pool[first], side, failure_weight / 2);
            remove(pool[at], options[pool[at]] ^ own);
        }
        return true;
    }

    // The cells of a constraint are `members[first]` and those after it.

    constexpr void gather(const auto& members, int first, int count) {
        for (int nth = 0; nth < count; ++nth) bench_[nth] = options[members[first + nth]];
        scope_.count = count, scope_.needed = 0, scope_.cost = 0;
    }

    /// A digit that must go in one of these cells goes from every cell that sees all its homes.
    constexpr bool reserve(int digit, const auto& members, int first, int count) {
        const int stride = words;
        budget_left -= costs::reserving_a_digit + count * stride / costs::comparisons_in_a_unit;
        for (int word = 0; word < stride; ++word) {
            cell_word seeing = open[word] & homes[digit * stride + word];
            for (int nth = 0; nth < count && seeing != 0; ++nth)
                seeing &= (bench_[nth] >> digit & 1U) != 0
                              ? peers[members[first + nth] * stride + word]
                              : seeing;
            if (seeing != 0 && remove_from(word, seeing, digit) != none) return false;
        }
        return true;
    }

    /// Puts back what was narrowed, or blames the cells of a constraint that failed.
    constexpr bool conclude(bool is_alive, const auto& members, int first) {
        const int count = scope_.count;
        budget_left -= costs::enforcing_a_constraint + count + scope_.cost;
        if (!is_alive)
            return blame(&members[first], count,
                         count > 2 * side ? failure_weight / 4 : failure_weight);
        for (int nth = 0; nth < count; ++nth) {
            if (options[members[first + nth]] != bench_[nth])
                remove(members[first + nth], options[members[first + nth]] ^ bench_[nth]);
        }
        for (digit_bits needed = scope_.needed; needed != 0; needed &= needed - 1) {
            if (!reserve(SUDOKU_FIRST_IN(needed), members, first, count))
                return blame(&members[first], count);
        }
        return true;
    }

    SUDOKU_NOINLINE constexpr bool propagate_outside(rule_place place) {
        bool is_alive = true;
        const traversal_end end = rules_.visit_from(
            place, left_out, [&](rule_place /*at*/, const listed_constraint& listed) {
                is_alive = propagate_with(listed.test, scope_);
                return false;
            });
        scope_.cost += costs::finding_a_rule + end.passed;
        return is_alive;
    }

    /// Enforces each constraint that found no room in the model, changed or not.
    SUDOKU_NOINLINE constexpr bool enforce_overflow(std::int64_t pause_at) {
        if (!is_amid_overflow) {
            next_rule = this->overflow;
            swept = trail_size;
        }
        bool is_alive = true;
        const traversal_end end = rules_.visit_from(
            next_rule, left_out, [&](rule_place /*at*/, const listed_constraint& listed) {
                int members[max_constraint_cells];
                gather(members, 0, index_cells(listed.cells, this->width, members));
                is_alive = conclude(propagate_with(listed.test, scope_), members, 0);
                return is_alive && budget_left >= pause_at;
            });
        next_rule = end.at;
        is_amid_overflow = !end.is_complete;
        return is_alive;
    }

    const any_rules& rules_;
    digit_bits bench_[max_constraint_cells]{};  // the options of the constraint in hand
    domains scope_{bench_, 0, rules_.geometry.side};
};

SUDOKU_END

#endif
