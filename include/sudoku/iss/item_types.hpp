#ifndef SUDOKU_ISS_ITEM_TYPES_HPP
#define SUDOKU_ISS_ITEM_TYPES_HPP

#include <sudoku/iss/item_rules.hpp>
#include <sudoku/iss/reasons.hpp>
#include <sudoku/variants/cells.hpp>
#include <sudoku/variants/counts.hpp>
#include <sudoku/variants/indexers.hpp>
#include <sudoku/variants/jigsaw.hpp>
#include <sudoku/variants/lines.hpp>
#include <sudoku/variants/neighbours.hpp>
#include <sudoku/variants/outside.hpp>
#include <sudoku/variants/pairs.hpp>
#include <sudoku/variants/sums.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

// The types of the ISS text, and the rule that each one is.
SUDOKU_BEGIN_DETAIL

template <class Rule, stored_as Stored>
constexpr Rule rule_in(const coded_item& item) {
    if constexpr (Stored == stored_as::nothing) {
        return {};
    } else if constexpr (Stored == stored_as::item) {
        return Rule{item};
    } else if constexpr (Stored == stored_as::cells) {
        return Rule{item.cells()};
    } else if constexpr (Stored == stored_as::number_and_cells) {
        return {item.number(), item.cells()};
    } else if constexpr (Stored == stored_as::optional_number_and_cells) {
        return item.number() == no_clue ? Rule{item.cells()} : Rule{item.number(), item.cells()};
    } else if constexpr (Stored == stored_as::weights) {
        int weights[max_constraint_cells]{};
        const int count = item.body_size() != 0 ? item.size() : 0;
        for (int nth = 0; nth < count; ++nth) weights[nth] = item.weight(nth);
        return {item.number(), item.cells(), first_numbers{weights, count}};
    } else if constexpr (Stored == stored_as::digits) {
        return {std::span<const std::uint8_t>{item.body(), item.places()}, item.cells()};
    } else if constexpr (Stored == stored_as::letters) {
        char clue[max_constraint_cells]{};
        for (int nth = 0; nth < item.body_size(); ++nth)
            clue[nth] = static_cast<char>(item.body()[nth]);
        return {{clue, static_cast<std::size_t>(item.body_size())}, item.cells()};
    } else {
        parted_list parts{item.cells()};
        for (int nth = 0; nth < item.body_size(); ++nth) parts.end_part_at(item.body()[nth]);
        return Rule{parts};
    }
}

template <class Rule, stored_as Stored, class Visitor>
SUDOKU_COLD constexpr bool visit_item(const coded_item& item, Visitor& visitor) {
    const Rule one = rule_in<Rule, Stored>(item);
    if constexpr (can_misfit<Rule>) {
        if (!one.fits(visitor.geometry)) return false;
    }
    one.constraints(visitor.geometry, adder<Visitor>{visitor});
    return true;
}

/// Its facts are those of the library's rule that it stands for, by which `add` finds it.
template <class Rule, syntax Form, class Visitor, stored_as Stored = storage_of(Form)>
constexpr item_type row(packed_name name = {}, cell_order order = cell_order::fixed) {
    constexpr bool has_usual_clue = requires { &Rule::usual_clue; };
    constexpr stored_as stored = has_usual_clue ? stored_as::optional_number_and_cells : Stored;
    item_type type{name, &facts_of_rule<Rule>, visit_item<Rule, stored, Visitor>, Form, stored,
                   order};
    if constexpr (has_usual_clue) type.usual_clue = Rule::usual_clue;
    if constexpr (requires { typename Rule::stands_for; })
        type.facts = &facts_of_rule<typename Rule::stands_for>;
    if constexpr (requires { Rule::mark; }) {
        type.is_mark = true;
        type.mark = Rule::mark;
    }
    return type;
}

template <class Rule>
constexpr item_type strict_type(packed_name name) {
    return {.name = name,
            .facts = &facts_of_rule<Rule>,
            .visit = nullptr,
            .form = syntax::strict,
            .mark = Rule::looks_for};
}

template <const std::string_view& Name>
inline constexpr rule_facts facts_of_keyword{&Name};

template <const std::string_view& Name>
constexpr item_type keyword(syntax form) {
    return {Name, &facts_of_keyword<Name>, nullptr, form};
}

/// Each of ISS's items, with its rule, its syntax and the orders of its cells. Where the arguments
/// choose among rules, the others have a row with no name, and the reader asks for them by the
/// rule's. It is a template so that only those who read a puzzle compile the rules.
template <std::same_as<search_visitor> V>
inline constexpr item_type item_types[] = {
    row<pencil_marks_rule, syntax::givens, V>("Given"),
    row<odd, syntax::pieces, V>(),
    row<even, syntax::pieces, V>(),
    row<cage, syntax::cage, V>("Cage", cell_order::any),
    row<of_any_length<thermo>, syntax::cells, V>("Thermo"),
    row<of_any_length<arrow>, syntax::cells, V>("Arrow", cell_order::any_after_a_head),
    row<white_dot, syntax::marks, V>("WhiteDot", cell_order::any),
    row<black_dot, syntax::marks, V>("BlackDot", cell_order::any),
    row<x_sum, syntax::marks, V>("X", cell_order::any),
    row<v_sum, syntax::marks, V>("V", cell_order::any),
    row<greater_than, syntax::marks, V>("GreaterThan"),
    row<of_any_length<whisper>, syntax::whisper, V>("Whisper", cell_order::either_way),
    row<renban_item, syntax::cells, V>("Renban", cell_order::any_on_a_line),
    row<of_any_length<palindrome>, syntax::cells, V>("Palindrome", cell_order::either_way),
    row<between_line, syntax::cells, V>("Between", cell_order::either_way),
    row<of_any_length<lockout_line>, syntax::lockout, V>("Lockout", cell_order::either_way),
    row<of_any_length<double_arrow>, syntax::cells, V>("DoubleArrow", cell_order::either_way),
    row<pill_arrow, syntax::pill, V>("PillArrow", cell_order::any_after_a_head),
    row<region_sum_pieces, syntax::region_sum, V>("RegionSumLine", cell_order::either_way),
    row<of_any_length<zipper>, syntax::cells, V>("Zipper", cell_order::either_way),
    row<of_any_length<sum_line>, syntax::sum_line, V>("SumLine", cell_order::either_way),
    row<of_any_length<sum_loop>, syntax::sum_line, V>({}, cell_order::around),
    row<of_any_length<modular_line>, syntax::number_and_cells, V>("Modular",
                                                                  cell_order::either_way),
    row<of_any_length<entropic_line>, syntax::entropic, V>("Entropic", cell_order::either_way),
    row<value_indexer, syntax::cells, V>("ValueIndexing"),
    row<group, syntax::cells, V>("AllDifferent", cell_order::any),
    row<cell_sum, syntax::sum, V>("Sum"),
    row<equal_sums, syntax::parts, V>("EqualSum"),
    row<quadruple, syntax::quad, V>("Quad", cell_order::any),
    row<contains_digits, syntax::digits, V>("ContainAtLeast", cell_order::any),
    row<contains_exactly, syntax::digits, V>("ContainExact", cell_order::any),
    row<look_and_say, syntax::look_and_say, V>("LookAndSay", cell_order::any),
    row<same_digits, syntax::equal_parts, V>("SameValues"),
    row<lunchbox, syntax::number_and_cells, V>("Lunchbox", cell_order::either_way),
    row<rellik_cage, syntax::rellik, V>("RellikCage", cell_order::any),
    row<equality_cage, syntax::cells, V>("EqualityCage", cell_order::any),
    row<counting_circles, syntax::cells, V>("CountingCircles", cell_order::any),
    row<distinct_count, syntax::cells, V>("CountDistinct", cell_order::any_after_a_head),
    row<column_indexer, syntax::indexing, V>("Indexing", cell_order::any),
    row<row_indexer, syntax::indexing, V>({}, cell_order::any),
    row<little_killer, syntax::little_killer, V>("LittleKiller"),
    row<sandwich, syntax::sandwich, V>("Sandwich"),
    row<outside_x_sum, syntax::both_ends, V>("XSum"),
    row<skyscraper, syntax::both_ends, V>("Skyscraper"),
    row<hidden_skyscraper, syntax::both_ends, V>("HiddenSkyscraper"),
    row<numbered_room, syntax::both_ends, V>("NumberedRoom"),
    row<extra_region, syntax::jigsaw, V>("Jigsaw", cell_order::any),
    row<main_diagonal_rule, syntax::diagonal, V>("Diagonal"),
    row<anti_diagonal_rule, syntax::diagonal, V>(),
    row<by_usual_boxes<windoku_rule>, syntax::flag, V>("Windoku"),
    row<by_usual_boxes<disjoint_groups_rule>, syntax::flag, V>("DisjointSets"),
    row<anti_knight_rule, syntax::flag, V>("AntiKnight"),
    row<anti_king_rule, syntax::flag, V>("AntiKing"),
    row<non_consecutive_rule, syntax::flag, V>("AntiConsecutive"),
    row<anti_taxicab_rule, syntax::flag, V>("AntiTaxicab"),
    row<global_entropy_rule, syntax::flag, V>("GlobalEntropy"),
    row<global_modular_rule, syntax::flag, V>("GlobalMod"),
    row<dutch_flatmates_rule, syntax::flag, V>("DutchFlatmates"),
    row<pair_table_rule, syntax::pair, V>("Pair"),
    row<pair_table_rule, syntax::old_pair, V>("Binary"),
    row<every_pair_table_rule, syntax::every_pair, V>("PairX", cell_order::any),
    row<every_pair_table_rule, syntax::old_every_pair, V>("BinaryX", cell_order::any),
    row<pattern_rule, syntax::regex, V>("Regex"),
    row<machine_rule, syntax::nfa, V>("NFA"),
    row<choice_rule, syntax::any_of, V>("Or"),
    row<alternative_rule, syntax::all_of, V>("And"),
    strict_type<negative_kropki_rule>("StrictKropki"),
    strict_type<negative_xv_rule>("StrictXV"),
    keyword<why::shape>(syntax::shape),
    keyword<why::no_boxes>(syntax::no_boxes),
    keyword<why::replicate>(syntax::replicate),
    keyword<why::end>(syntax::end),
    keyword<why::search_priority>(syntax::hint),
    keyword<why::var>(syntax::lacking),
    keyword<why::chaos_construction>(syntax::lacking),
    keyword<why::chaos_arrow>(syntax::lacking),
    keyword<why::chaos_count>(syntax::lacking),
    keyword<why::connected_values>(syntax::lacking),
    keyword<why::doppelganger>(syntax::lacking),
    keyword<why::full_rank>(syntax::lacking),
    keyword<why::full_rank_ties>(syntax::lacking),
    keyword<why::region_size>(syntax::lacking),
    keyword<why::region_same_values>(syntax::lacking),
};

template <class Dependent>
constexpr std::span<const item_type> all_item_types() {
    return item_types<std::conditional_t<true, search_visitor, Dependent>>;
}

/// All the rules that a puzzle adds to its layout.
template <std::size_t CodeSize, std::size_t TableSize>
struct coded_rules {
    const item_type* types = nullptr;  // so that only those who fill it compile the rules
    int code_size = 0;
    int table_size = 0;
    bool is_strict[2]{};  // about each kind of mark
    std::uint8_t code[CodeSize + 1]{};
    int tables[TableSize + 1]{};

    constexpr void clear() {
        code_size = table_size = 0;
        is_strict[0] = is_strict[1] = false;
    }

    constexpr void assign(const auto& other) {
        types = other.types;
        code_size = other.code_size;
        table_size = other.table_size;
        is_strict[0] = other.is_strict[0];
        is_strict[1] = other.is_strict[1];
        for (int nth = 0; nth < code_size; ++nth) code[nth] = other.code[nth];
        for (int nth = 0; nth < table_size; ++nth) tables[nth] = other.tables[nth];
    }

    constexpr coded_item first_item() const { return {code, tables, types}; }

    constexpr bool all_items(const auto& visit) const {
        return first_item().all_before(code + code_size, visit);
    }

    template <class Visit>
    constexpr bool all(const Visit& visit) const {
        return all_items(visit) &&
               (!is_strict[static_cast<int>(mark_kind::dot)] || visit(negative_kropki)) &&
               (!is_strict[static_cast<int>(mark_kind::letter)] || visit(negative_xv));
    }
};

inline constexpr std::size_t most_rule_names = 80;  // editor.hpp checks it against the table

template <std::size_t CodeSize, std::size_t TableSize>
inline constexpr std::size_t kinds_of_rule<coded_rules<CodeSize, TableSize>> = most_rule_names;

SUDOKU_END

#endif
