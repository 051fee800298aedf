#ifndef SUDOKU_SEARCH_PROPAGATION_HPP
#define SUDOKU_SEARCH_PROPAGATION_HPP

#include <sudoku/search/modelling.hpp>
#include <sudoku/search/state.hpp>

#include <cstddef>
#include <cstdint>

// Constraint propagation: shrinks the domains until nothing changes, by the cheapest means first.
// Those are a placed digit (a naked single), a table between two cells, and then any constraint
// that has a changed cell.
SUDOKU_BEGIN_DETAIL

enum class outcome : std::uint8_t { fixpoint, dead_end, paused };

class propagation : public trailed_space {
public:
    constexpr propagation(const search_space& space, const any_rules& rules)
        : trailed_space{space}, rules_(rules) {}

    constexpr const any_rules& rules() const { return rules_; }

    constexpr outcome propagate(std::int64_t pause_at) {
        for (bool is_alive = true; is_alive;) {
            if (budget_left < pause_at) return outcome::paused;
            if (placed_count > 0) {
                is_alive = place(placed[--placed_count]);
            } else if (newest_table != none && linked < trail_size) {
                is_alive = follow_links(trail[linked++].place / 2);
            } else if (const int next = take_due(); next != none) {
                is_alive = enforce_due(next);
            } else if (has_overflow && (swept < trail_size || is_amid_overflow)) {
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
        make_due(index);
        open[index / 64] ^= cell_word{1} << index % 64;
        budget_left -= costs::placing_a_digit;
        const int digit = first_in(options[index]);
        for (int word = 0; word < words; ++word) {
            if (const int emptied = remove_from(word, peers[index * words + word], digit);
                emptied != none) {
                const int both[] = {index, emptied};
                digit_failures[digit] += failure_weight;
                return blame(both, 2);
            }
        }
        return true;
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
        for (int tried = 0; waiting == 0 && tried < due_words; ++tried) {
            word = (word + 1) % due_words;
            waiting = due[word] & eager[word];
        }
        if (waiting != 0) return last_due = 64 * word + first_in(waiting);
        for (word = 0; word < due_words; ++word) {
            if (due[word] != 0) return 64 * word + first_in(due[word]);
        }
        return none;
    }

    /// A constraint's own changes seldom let it do more, so they do not make it due again, unless
    /// its bit stands for others too.
    constexpr bool enforce_due(int bit) {
        const cell_word others = ~(cell_word{1} << bit % 64);
        if (bit + due_bits < constraint_count) {
            due[bit / 64] &= others;
            while (bit < constraint_count && enforce(constraints[bit])) bit += due_bits;
            return bit >= constraint_count;
        }
        const bool is_alive = enforce(constraints[bit]);
        due[bit / 64] &= others;
        return is_alive;
    }

    constexpr bool enforce(const constraint& one) {
        const int* const members = pool + one.first;
        if (one.kind == constraint_kind::unit) return enforce_unit(members);
        const int* const terms = members + one.count;
        domains scope = gather(members, one.count);
        const bool is_alive = one.kind == constraint_kind::outside
                                  ? propagate_outside(scope, {terms[0], terms[1]})
                                  : one.propagate(scope, terms);
        return conclude(is_alive, scope, members);
    }

    /// Places the digits that have one home.
    constexpr bool enforce_unit(const int* members) {
        const digit_bits* const held = options;
        digit_bits once = 0;
        digit_bits twice = 0;
        digit_bits fixed = 0;
        digit_bits own = 0;
        for (const int *next = members, *const end = next + side; next != end; ++next) {
            own = held[*next];
            twice |= once & own;
            once |= own;
            fixed |= (own & (own - 1)) == 0 ? own : 0;
        }
        budget_left -= costs::enforcing_a_unit + side;
        if (once != digits_up_to(side)) {
            digit_failures[first_in(~once)] += failure_weight;
            return blame(members, side, failure_weight / 2);
        }
        const int* next = members;
        for (digit_bits hidden = once & ~(twice | fixed); hidden != 0; hidden ^= own, ++next) {
            own = held[*next] & hidden;
            if (own == 0) continue;
            if (!is_single(own)) return blame(members, side, failure_weight / 2);
            remove(*next, held[*next] ^ own);
        }
        return true;
    }

    constexpr domains gather(const int* members, int count) {
        const digit_bits* const held = options;
        for (digit_bits *to = bench_, *const end = to + count; to != end;) *to++ = held[*members++];
        return {bench_, count, side};
    }

    /// Puts back what was narrowed, or blames the cells of a constraint that failed.
    constexpr bool conclude(bool is_alive, const domains& scope, const int* members) {
        const int count = scope.count;
        budget_left -= costs::enforcing_a_constraint + count + scope.cost;
        if (!is_alive)
            return blame(members, count, count > 2 * side ? failure_weight / 4 : failure_weight);
        const digit_bits* const held = options;
        const digit_bits* const kept = scope.options;
        for (int nth = 0; nth < count; ++nth) {
            if (held[members[nth]] != kept[nth]) {
                remove(members[nth], held[members[nth]] ^ kept[nth]);
            }
        }
        for (digit_bits needed = scope.needed; needed != 0; needed &= needed - 1) {
            if (!reserve(first_in(needed), members, count)) return blame(members, count);
        }
        return true;
    }

    /// A digit that must go in one of these cells goes from every cell that sees all its homes.
    constexpr bool reserve(int digit, const int* members, int count) {
        const digit_bits* const kept = bench_;
        const cell_word* const seen = peers;
        const int stride = words;
        budget_left -= costs::reserving_a_digit + count * stride / costs::comparisons_in_a_unit;
        for (int word = 0; word < stride; ++word) {
            cell_word seeing = open[word] & homes[digit * stride + word];
            for (int nth = 0; nth < count; ++nth) {
                seeing &=
                    seen[members[nth] * stride + word] | (cell_word{kept[nth] >> digit & 1U} - 1);
            }
            if (seeing != 0 && remove_from(word, seeing, digit) != none) return false;
        }
        return true;
    }

    SUDOKU_NOINLINE constexpr bool propagate_outside(domains& scope, rule_place place) const {
        bool is_alive = true;
        const traversal_end end = rules_.visit_from(
            place, left_out, [&](rule_place /*at*/, const listed_constraint& listed) {
                is_alive = propagate_with(listed.test, scope);
                return false;
            });
        scope.cost += costs::finding_a_rule + end.passed;
        return is_alive;
    }

    /// Enforces each constraint that found no room in the model, changed or not.
    SUDOKU_NOINLINE constexpr bool enforce_overflow(std::int64_t pause_at) {
        if (!is_amid_overflow) {
            next_rule = overflow;
            swept = trail_size;
        }
        bool is_alive = true;
        const traversal_end end = rules_.visit_from(
            next_rule, left_out, [&](rule_place /*at*/, const listed_constraint& listed) {
                int members[max_constraint_cells];
                domains scope = gather(members, index_cells(listed.cells, width, members));
                is_alive = conclude(propagate_with(listed.test, scope), scope, members);
                return is_alive && budget_left >= pause_at;
            });
        next_rule = end.at;
        is_amid_overflow = !end.is_complete;
        return is_alive;
    }

    const any_rules& rules_;
    digit_bits bench_[max_constraint_cells]{};
};

SUDOKU_END

#endif
