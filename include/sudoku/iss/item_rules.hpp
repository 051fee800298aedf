#ifndef SUDOKU_ISS_ITEM_RULES_HPP
#define SUDOKU_ISS_ITEM_RULES_HPP

#include <sudoku/core/stack_room.hpp>
#include <sudoku/iss/items.hpp>
#include <sudoku/search/domains.hpp>
#include <sudoku/variants/cells.hpp>
#include <sudoku/variants/lines.hpp>
#include <sudoku/variants/sums.hpp>

#include <cstdint>
#include <string_view>

// The rules that only a puzzle's text can state. Each looks into its item.
SUDOKU_BEGIN_DETAIL

struct item_rule {
    const coded_item& item;

    constexpr explicit item_rule(const coded_item& given) : item(given) {}
};

/// The number is the digits that its cell may take.
struct pencil_marks_rule : item_rule {
    using item_rule::item_rule;
    static constexpr const std::string_view& name = one_of::name;
    static constexpr const std::string_view& expects = one_of::expects;

    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        add(item.cells(), all_among{digit_set::from_bits(static_cast<digit_bits>(item.number()))});
    }
};

/// A jigsaw's region that is not one of the layout's.
struct extra_region : listed_rule {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "region"sv;

    struct holds_each_digit : all_different {
        friend constexpr bool put_in_model(std::type_identity<holds_each_digit> /*exactly*/,
                                           holds_each_digit /*test*/, const modeller& among) {
            expect_jigsaw(among.puzzle);
            among.all_differ();
            return true;
        }
    };

    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        add(cells(), holds_each_digit{});
    }
};

/// A rule that goes by the usual boxes, whatever the layout. A prime side has none, and no rule.
template <class Rule>
struct by_usual_boxes : generated_rule {
    using stands_for = Rule;
    static constexpr const std::string_view& name = Rule::name;

    static constexpr void constraints(shape geometry, const auto& add) {
        if (has_usual_boxes(geometry.side))
            Rule::constraints(box_layout::with_usual_boxes(geometry.side).geometry(), add);
    }
};

/// ISS reads a line however short it is. Most such lines always hold.
template <class Line>
struct of_any_length : Line {
    using stands_for = Line;
    using Line::Line;

    constexpr bool fits(shape /*geometry*/) const {
        if constexpr (requires { this->has_sound_clue(); }) return this->has_sound_clue();
        return true;
    }
};

/// In ISS a cell counts each time that the line comes to it, so no digits meet one that returns.
struct renban_item : of_any_length<renban> {
    using of_any_length::of_any_length;

    constexpr void constraints(shape geometry, const auto& add) const {
        add(cells(), test(geometry));
    }
};

/// For each digit, a table has those that may follow it.
struct table_relation {
    const int* table;
    int side;

    constexpr bool operator()(int a, int b) const {
        return a <= side && (table[a - 1] >> (b - 1) & 1) != 0;
    }
};

struct pair_table_rule : item_rule {
    using item_rule::item_rule;
    static constexpr std::string_view name = "pair rule"sv;
    static constexpr std::string_view forbids_these_digits = "forbids these digits"sv;
    static constexpr const std::string_view& expects = forbids_these_digits;

    constexpr void constraints(shape geometry, const auto& add) const {
        const cell_list line = item.cells();
        add_list(add, each_once(line));
        for (int nth = 1; nth < size_of(line); ++nth) {
            add_pair(add, nth_of(line, nth - 1), nth_of(line, nth),
                     related(table_relation{item.tables + item.number(), geometry.side}));
        }
    }
};

struct every_pair_table_rule : pair_table_rule {
    using pair_table_rule::pair_table_rule;
    constexpr void constraints(shape geometry, const auto& add) const {
        const table_relation allows{item.tables + item.number(), geometry.side};
        int twin = geometry.side;
        while (twin > 0 && !allows(twin, twin)) --twin;
        add_every_pair(add, item.cells(), allows, twin == 0);
    }
};

/// The test that an item's machine accepts the digits. Its body says before which cells it reads a
/// separator, which is the symbol after the last digit.
struct machine_accepts {
    const coded_item& item;

    constexpr bool operator()(filling cells) const {
        digit_bits symbols[2 * max_constraint_cells];
        domains scope = spell(cells, symbols);
        return automaton_layers{scope, item.tables + item.number()}.can_accept();
    }

    constexpr bool narrow(narrowing cells) const {
        digit_bits symbols[2 * max_constraint_cells];
        domains scope = spell(cells, symbols);
        const bool is_alive = automaton_layers{scope, item.tables + item.number()}.propagate();
        digit_bits* narrowed = domains_of(cells).options;
        for (int nth = 0; is_alive && nth < scope.count; ++nth) {
            if (symbols[nth] != bit_of(scope.side + 1)) *narrowed++ = symbols[nth];
        }
        domains_of(cells).cost += scope.cost;
        return is_alive;
    }

    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        return blame_fewest(erase_test(*this), cells);
    }

private:
    constexpr domains spell(filling cells, digit_bits* symbols) const {
        int count = 0;
        const std::uint8_t* separator = item.body();
        for (int nth = 0; nth <= cells.size(); ++nth) {
            for (; separator != item.places() && *separator == nth; ++separator)
                symbols[count++] = bit_of(cells.side() + 1);
            if (nth < cells.size()) symbols[count++] = bits_of(cells)[nth];
        }
        return {symbols, count, cells.side()};
    }
};

template <>
inline constexpr bool narrows_fully<machine_accepts> = true;

struct machine_rule : item_rule {
    using item_rule::item_rule;
    static constexpr std::string_view name = "machine"sv;
    static constexpr std::string_view does_not_accept_these_digits =
        "does not accept these digits"sv;
    static constexpr const std::string_view& expects = does_not_accept_these_digits;

    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        add_line(add, item.cells(), machine_accepts{item});
    }
};

struct pattern_rule : machine_rule {
    using machine_rule::machine_rule;
    static constexpr std::string_view name = "pattern"sv;
    static constexpr std::string_view does_not_match_these_digits = "does not match these digits"sv;
    static constexpr const std::string_view& expects = does_not_match_these_digits;
};

/// One alternative of a choice. Its body is items, which all hold.
struct alternative_rule : item_rule {
    using item_rule::item_rule;
    static constexpr std::string_view name = "And"sv;

    constexpr void constraints(shape geometry, const adder<search_visitor>& add) const {
        item.all_children([&](const coded_item& child) {
            child.constraints(geometry, add);
            return add.visitor.is_going;
        });
    }
};

/// The test that one of an item's alternatives holds. The item lists every cell that they have.
class some_alternative {
public:
    constexpr some_alternative(const coded_item& item, shape geometry)
        : item_(item), geometry_(geometry) {
        for (int nth = 0; nth < item.size(); ++nth)
            positions_[item.places()[nth]] = static_cast<std::uint8_t>(nth);
    }

    constexpr bool operator()(filling cells) const { return holds(item_, cells); }
    constexpr bool narrow(narrowing cells) const { return propagate(item_, domains_of(cells)); }

private:
    static constexpr std::ptrdiff_t stack_for_a_part = 16 << 10;

    // A choice inside a choice is taken directly, and among the same cells, to spare the stack.

    constexpr bool holds(const coded_item& choice, filling cells) const {
        return !choice.all_children([&](const coded_item& alternative) {
            return !alternative.all_children([&](const coded_item& part) {
                return part.type().form == syntax::any_of ? holds(part, cells)
                                                          : part_holds(part, cells);
            });
        });
    }

    constexpr bool propagate(const coded_item& choice, domains& scope) const {
        case_union cases{scope};
        for (coded_item one = choice.first_child(); one.bytes != choice.places(); one.pass()) {
            cases.add([&](digit_bits* options) {
                domains trial{options, scope.count, scope.side};
                coded_item part = one.first_child();
                while (part.bytes != one.places() &&
                       (part.type().form == syntax::any_of ? propagate(part, trial)
                                                           : propagate_part(part, trial)))
                    part.pass();
                scope.cost += trial.cost + costs::pass_over_a_cell * scope.count;
                return part.bytes == one.places();
            });
        }
        return cases.conclude();
    }

    constexpr int position_of(cell at) const { return positions_[16 * at.row + at.column]; }

    constexpr void pick(const listed_cells& cells, const digit_bits* all,
                        digit_bits* picked) const {
        for (int nth = 0; nth < cells.count; ++nth) picked[nth] = all[position_of(cells[nth])];
    }

    SUDOKU_NOINLINE constexpr bool part_holds(const coded_item& part, filling cells) const {
        demand_stack(stack_for_a_part);
        return part.all_constraints(geometry_, [&](const listed_constraint& next) {
            digit_bits options[max_constraint_cells];
            pick(next.cells, bits_of(cells), options);
            const bool must_repeat =
                next.cells.count > cells.side() || has_repeat(options, next.cells.count);
            return (!next.test.forbids_repeats || !must_repeat) &&
                   next.test.call(next.test, {options, next.cells.count, cells.side()});
        });
    }

    SUDOKU_NOINLINE constexpr bool propagate_part(const coded_item& part, domains& all) const {
        demand_stack(stack_for_a_part);
        return part.all_constraints(geometry_, [&](const listed_constraint& next) {
            digit_bits options[max_constraint_cells];
            pick(next.cells, all.options, options);
            domains own{options, next.cells.count, all.side};
            const bool is_alive = (!next.test.forbids_repeats || own.count <= own.side) &&
                                  propagate_with(next.test, own);
            for (int nth = 0; is_alive && nth < own.count; ++nth)
                all.options[position_of(next.cells[nth])] = options[nth];
            all.cost += costs::making_a_rule_from_bytes + own.cost;
            return is_alive;
        });
    }

    const coded_item& item_;
    shape geometry_;
    std::uint8_t positions_[256];
};

template <>
inline constexpr bool narrows_fully<some_alternative> = true;

struct choice_rule : item_rule {
    using item_rule::item_rule;
    static constexpr std::string_view name = "Or"sv;
    static constexpr std::string_view has_no_alternative_that_holds =
        "has no alternative that holds"sv;
    static constexpr const std::string_view& expects = has_no_alternative_that_holds;

    constexpr void constraints(shape geometry, const auto& add) const {
        add(item.cells(), some_alternative{item, geometry});
    }
};

SUDOKU_END

#endif
