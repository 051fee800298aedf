#ifndef SUDOKU_ISS_EDITOR_HPP
#define SUDOKU_ISS_EDITOR_HPP

#include <sudoku/check/validator.hpp>
#include <sudoku/iss/item_writer.hpp>
#include <sudoku/iss/shorthands.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

// Turns the library's rules into items, and takes items away. It is all templates, so that it costs
// only those who call it.
SUDOKU_BEGIN_DETAIL

using puzzle_layout = mapped_layout<max_puzzle_side>;

/// Its body is the region of each cell of the board.
struct box_indexer_item : item_rule {
    using stands_for = box_indexers<puzzle_layout>;
    using item_rule::item_rule;
    static constexpr const std::string_view& name = box_indexer::name;

    constexpr void constraints(shape geometry, const auto& add) const {
        add_indexers(add, item.cells(), geometry,
                     [&](cell at) -> int { return item.body()[index_of(at, geometry.side)]; });
    }
};

struct clone_item : clones {
    using stands_for = clones;

    constexpr explicit clone_item(const parted_list& both) : clones(both.part(0), both.part(1)) {}
};

/// The rules that no text states go after those of ISS.
template <std::same_as<search_visitor> V>
inline constexpr auto all_types = [] {
    const item_type more[] = {
        row<one_of, syntax::pieces, V, stored_as::digits>(),
        row<disjoint_groups_rule, syntax::pieces, V, stored_as::nothing>(),
        row<renban, syntax::cells, V>("Renban", cell_order::any_on_a_loop),
        row<slow_thermo, syntax::pair, V, stored_as::cells>(),
        row<nabner, syntax::every_pair, V, stored_as::cells>({}, cell_order::any),
        row<clone_item, syntax::pieces, V, stored_as::parts>(),
        row<fortress, syntax::pieces, V>(),
        row<low_fortress, syntax::pieces, V>(),
        row<box_indexer_item, syntax::pieces, V, stored_as::item>(),
    };
    std::array<item_type, std::size(item_types<V>) + sizeof more / sizeof more[0]> all{};
    std::size_t size = 0;
    for (const item_type& one : item_types<V>) all[size++] = one;
    for (const item_type& one : more) all[size++] = one;
    return all;
}();

/// GCC 11 cannot compare these addresses while compiling, but it can compare such types.
template <const rule_facts* Facts>
struct facts_as_type {};

/// The last row for just this type, or `none`.
template <class Rule, class V, std::size_t... Kind>
constexpr int kind_of(std::index_sequence<Kind...> /*all*/) {
    using wanted = facts_as_type<&facts_of_rule<Rule>>;
    constexpr bool is_it[] = {std::is_same_v<wanted, facts_as_type<all_types<V>[Kind].facts>>...};
    static_assert(((all_types<V>[Kind].form < syntax::replicate ? 1U : 0U) + ...) <=
                  most_rule_names);
    int kind = int{sizeof...(Kind)} - 1;
    while (kind != none && !is_it[kind]) --kind;
    return kind;
}

/// A rule set may have a clue that no digits meet, as a text may, and then the checks say so.
enum class impossible_clues : std::uint8_t { refused, held };

constexpr result past_limit(const reason& cause, int limit, const std::string_view& unit) {
    return result{{.cause = &cause, .expected = limit, .phrase = &unit}};
}

template <class Rules>
class rule_editor {
public:
    constexpr explicit rule_editor(Rules& rules)
        : rules_(rules), held_(refill(rules, layout_of(rules))) {}

    /// All of them, or none.
    template <class More>
    constexpr result add(const More& more, impossible_clues impossible) {
        held_.types = all_types<visitor<More>>.data();
        const int size = held_.code_size;
        const bool was_strict[] = {held_.is_strict[0], held_.is_strict[1]};
        result outcome;
        all_rules(more, [&](const auto& one) {
            outcome = add_one(one, impossible);
            return bool{outcome};
        });
        if (outcome) return outcome;
        held_.code_size = size;
        for (const int kind : {0, 1}) held_.is_strict[kind] = was_strict[kind];
        return outcome;
    }

    /// The items of a rule set that starts from a puzzle's need that puzzle's tables.
    template <class Added>
    constexpr void take_tables(const Added& added) {
        if constexpr (requires { added.table_size; }) {
            for (; held_.table_size < added.table_size; ++held_.table_size)
                held_.tables[held_.table_size] = added.tables[held_.table_size];
        } else if constexpr (requires { first_of(added); }) {
            take_tables(first_of(added));
        }
    }

    constexpr bool remove(std::string_view name, int index) {
        if (index == 0 && name == negative_kropki_rule::name)
            return std::exchange(is_strict_about(mark_kind::dot), false);
        if (index == 0 && name == negative_xv_rule::name)
            return std::exchange(is_strict_about(mark_kind::letter), false);
        coded_item item = held_.first_item();
        const std::uint8_t* const end = held_.code + held_.code_size;
        while (item.bytes != end && (*item.type().facts->name != name || index-- != 0)) item.pass();
        if (item.bytes == end) return false;
        held_.code_size = static_cast<int>(item.bytes - held_.code);
        item.pass();
        for (const std::uint8_t* byte = item.bytes; byte != end; ++byte) push(*byte);
        return true;
    }

private:
    template <class Dependent>
    using visitor = std::conditional_t<true, search_visitor, Dependent>;

    template <class Rule>
    constexpr result add_one(const Rule& one, impossible_clues impossible) {
        result flaw;
        are_well_formed(rule_set{layout_of(rules_)}.with(one), keep_first{&flaw});
        const bool is_impossible = flaw.code() == why::no_digits_satisfy.code ||
                                   flaw.code() == why::no_digits_make_the_sum.code;
        if (!flaw && (!is_impossible || impossible == impossible_clues::refused))
            return numbered_as_next(flaw);

        if constexpr (std::same_as<Rule, negative_kropki_rule> ||
                      std::same_as<Rule, negative_xv_rule>) {
            is_strict_about(Rule::looks_for) = true;
        } else if constexpr (!std::same_as<Rule, lost_rule>) {
            using resolved_rule = std::remove_cvref_t<decltype(resolved(one, rules_))>;
            constexpr int kind = kind_of<resolved_rule, visitor<Rule>>(
                std::make_index_sequence<all_types<visitor<Rule>>.size()>{});
            static_assert(kind != none,
                          "sudoku: a variant_puzzle holds only the library's rules. Check your own "
                          "with puzzle.rules().with(rule)");
            rule_data data;
            describe_rule(one, rules_, data);
            if constexpr (std::same_as<resolved_rule, region_sum_pieces>)
                resolved(one, rules_).pieces.describe(data);
            return append(kind, data);
        }
        return {};
    }

    /// One from another puzzle with this layout, whose tables were taken.
    constexpr result add_one(const coded_item& item, impossible_clues /*impossible*/) {
        const std::uint8_t* const end = item.places() + item.size();
        for (const std::uint8_t* byte = item.bytes; byte != end; ++byte) push(*byte);
        return {};
    }

    /// A flaw of a rule by itself, with the index that the rule would have had here.
    constexpr result numbered_as_next(const result& flaw) const {
        finding facts = facts_of(flaw);
        held_.all_items([&](const coded_item& item) {
            if (facts.index != why::unnumbered && *item.type().facts->name == flaw.rule())
                ++facts.index;
            return true;
        });
        return result{facts, flaw.cells()};
    }

    constexpr result append(int kind, const rule_data& data) {
        const stored_as stored = held_.types[kind].stored;
        const int side = rules_.side();
        const int regions = stored == stored_as::item ? side * side : 0;
        const int body =
            data.digits.count + 2 * data.weights.count + data.part_ends.count + regions;
        if (data.is_cut_short)
            return past_limit(why::no_room, max_constraint_cells, why::in_a_list);
        if (data.number < -max_item_number || data.number > max_item_number)
            return past_limit(why::no_room, max_item_number, why::for_a_number);
        if (held_.code_size + item_body + body + size_of(data.cells) > max_puzzle_code)
            return past_limit(why::no_room, max_puzzle_code, why::bytes_of_rules);

        const int number = data.has_number ? data.number : no_clue;
        for (const int byte : item_header(kind, size_of(data.cells), body, number)) push(byte);
        for (const int digit : data.digits.all())
            push(stored == stored_as::letters ? '0' + digit : digit);
        for (const int weight : data.weights.all()) push(weight);
        for (const int weight : data.weights.all()) push(weight >> 8);
        for (const int end : data.part_ends.all()) push(end);
        for (int index = 0; index < regions; ++index) push(rules_.region_of(cell_at(index, side)));
        for (const cell at : data.cells) push(16 * at.row + at.column);
        return {};
    }

    constexpr void push(int byte) {
        held_.code[held_.code_size++] = static_cast<std::uint8_t>(byte);
    }
    constexpr bool& is_strict_about(mark_kind kind) {
        return held_.is_strict[static_cast<int>(kind)];
    }

    const Rules& rules_;
    largest_rules& held_;
};

/// Copies a board and a rule set into an empty puzzle, or gives the first reason why it cannot.
template <class Board, class Rules, class Held>
constexpr result hold(const Board& board, const Rules& rules, sized_board& givens, Held& held) {
    demand_stack(8 << 10);  // the puzzle itself may have used it up
    const int side = rules.side();
    if (side > max_puzzle_side)
        return past_limit(why::no_room, max_puzzle_side, why::cells_in_a_row);
    result outcome;
    const keep_first note{&outcome};
    const rule_set bare{layout_of(rules)};
    if (!are_well_formed(bare, note)) return outcome;

    refill(held, puzzle_layout{layout_of(rules)});
    rule_editor editor{held};
    editor.take_tables(added_to(rules));
    outcome = editor.add(added_to(rules), impossible_clues::held);
    if (!outcome || !can_be_read(board, bare, note) ||
        !has_sound_cells(board, geometry_of(bare), note))
        return outcome;
    givens = sized_board{side};
    for_each_cell(board, geometry_of(bare), [&](cell at, auto value) {
        givens[at.row].data()[at.column] = symbol_of(digit_of(value));
        return true;
    });
    return outcome;
}

SUDOKU_END

#endif
