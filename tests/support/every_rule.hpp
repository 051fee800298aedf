#ifndef SUDOKU_TESTS_EVERY_RULE_HPP
#define SUDOKU_TESTS_EVERY_RULE_HPP

#include <sudoku/variants.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <variant>

#include "any_rule.hpp"

// Any of the library's rules, from a seed, also while compiling.
namespace test {

using namespace sudoku;

using every_rule = std::variant<
    group, cage, thermo, arrow, renban, whisper, palindrome, white_dot, black_dot, x_sum, v_sum,
    greater_than, even, odd, one_of, lunchbox, rellik_cage, equality_cage, slow_thermo, nabner,
    between_line, lockout_line, entropic_line, modular_line, contains_digits, quadruple,
    contains_exactly, look_and_say, counting_circles, distinct_count, same_digits, clones,
    column_indexer, row_indexer, box_indexer, value_indexer, little_killer, sandwich, outside_x_sum,
    skyscraper, hidden_skyscraper, numbered_room, fortress, low_fortress, cell_sum, equal_sums,
    region_sum_line, zipper, double_arrow, pill_arrow, sum_line, sum_loop, type_of<main_diagonal>,
    type_of<anti_diagonal>, type_of<windoku>, type_of<disjoint_groups>, type_of<anti_knight>,
    type_of<anti_king>, type_of<non_consecutive>, type_of<anti_taxicab>, type_of<global_entropy>,
    type_of<global_modular>, type_of<dutch_flatmates>, type_of<negative_kropki>,
    type_of<negative_xv>>;

inline constexpr int kinds_of_rule = std::variant_size_v<every_rule>;

/// Most of its rules are well formed, and some are not.
class rule_maker {
public:
    constexpr rule_maker(std::uint32_t seed, int side) : state_(seed), side_(side) {}

    constexpr int below(int limit) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<int>((state_ >> 33U) % static_cast<unsigned>(limit));
    }

    constexpr cell any_cell() { return {below(side_), below(side_)}; }

private:
    /// Most steps are to a neighbour. Now and then it comes back to a cell.
    constexpr cell_list walk(int size) {
        cell_list line{any_cell()};
        cell_set seen{line[0]};
        while (std::cmp_less(line.size(), size)) {
            cell next = line[line.size() - 1];
            (below(2) == 0 ? next.row : next.column) += 2 * below(2) - 1;
            if (below(6) == 0 || !latin(side_).has_cell(next)) next = any_cell();
            if (seen.contains(next) && below(30) != 0) continue;
            line.push_back(next);
            seen.insert(next);
        }
        return line;
    }

    /// The first two cells of a line from the edge.
    constexpr cell_list sight(int slope) {
        const int along = below(side_ - slope);
        cell_list line;
        for (const int turns = below(4); cell at : {cell{0, along}, cell{1, along + slope}}) {
            for (int turn = 0; turn < turns; ++turn) at = {at.column, side_ - 1 - at.row};
            line.push_back(at);
        }
        return line;
    }

    template <class Rule, class... Some>
    static constexpr bool is = (std::is_same_v<Rule, Some> || ...);

    /// Of a rule that has a usual form and another.
    template <class Rule>
    constexpr Rule make_either(int digit, int other, bool is_usual) {
        if constexpr (is<Rule, white_dot, black_dot>) {
            return is_usual ? Rule{walk(2)} : Rule{1 + digit % 3, walk(2)};
        } else if constexpr (is<Rule, whisper, lockout_line, modular_line>) {
            return is_usual ? Rule{walk(3)} : Rule{1 + digit % 3, walk(4)};
        } else if constexpr (is<Rule, cage>) {
            return is_usual ? Rule{walk(3)} : Rule{digit + other, walk(2)};
        } else if constexpr (is<Rule, quadruple>) {
            return {{digit, other}, is_usual ? "r2c2 r1c1 r1c2 r2c1" : walk(4)};
        } else if constexpr (is<Rule, look_and_say>) {
            return {is_usual ? "1302" : "21", walk(4)};
        } else if constexpr (is<Rule, cell_sum>) {
            return is_usual ? Rule{digit + other, walk(3)}
                            : Rule{250 * digit - other, walk(2), {250, -1}};
        } else if constexpr (is<Rule, little_killer>) {
            return {digit + other, is_usual ? sight(1) : walk(3)};
        } else {
            return Rule{walk(2 + below(3))};
        }
    }

    template <class Rule>
    constexpr Rule make() {
        const int digit = 1 + below(side_);
        const int other = 1 + below(side_);
        if constexpr (std::is_empty_v<Rule>) {
            return {};
        } else if constexpr (is<Rule, x_sum, v_sum, greater_than, equality_cage>) {
            return Rule{walk(2)};
        } else if constexpr (is<Rule, one_of, contains_digits, contains_exactly>) {
            return {{digit, other}, walk(1 + below(4))};
        } else if constexpr (is<Rule, same_digits, equal_sums>) {
            return Rule{{walk(2), walk(2), walk(is<Rule, same_digits> ? 2 : 3)}};
        } else if constexpr (is<Rule, clones>) {
            return {walk(2), walk(2)};
        } else if constexpr (is<Rule, pill_arrow>) {
            return {2, walk(6)};
        } else if constexpr (is<Rule, sandwich, outside_x_sum, skyscraper, hidden_skyscraper,
                                numbered_room>) {
            return {digit - below(2), sight(0)};
        } else if constexpr (is<Rule, lunchbox, rellik_cage, sum_line, sum_loop>) {
            return {digit + below(3) - 1, walk(3 + below(2))};
        } else {
            return make_either<Rule>(digit, other, below(2) == 0);
        }
    }

public:
    template <std::size_t Kind = 0>
    constexpr every_rule of_kind(int kind) {
        if constexpr (Kind + 1 < kinds_of_rule) {
            if (kind != Kind) return of_kind<Kind + 1>(kind);
        }
        return make<std::variant_alternative_t<Kind, every_rule>>();
    }

private:
    std::uint64_t state_;
    int side_;
};

}  // namespace test

#endif
