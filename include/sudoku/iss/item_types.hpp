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

/// The body has where each part ends.
constexpr parted_list parts_of(const coded_item& item) {
    parted_list parts{item.cells()};
    for (int nth = 0; nth < item.body_size(); ++nth) parts.end_part_at(item.body()[nth]);
    return parts;
}

inline constexpr int weight_bias = 100;

template <class Rule>
constexpr Rule rule_in(const coded_item& item) {
    using bytes = std::span<const std::uint8_t>;
    if constexpr (std::is_empty_v<Rule>) {
        return {};
    } else if constexpr (std::derived_from<Rule, item_rule>) {
        return Rule{item};
    } else if constexpr (std::same_as<Rule, cell_sum>) {
        int weights[max_constraint_cells]{};
        for (int nth = 0; nth < item.body_size(); ++nth)
            weights[nth] = item.body()[nth] - weight_bias;
        return {item.number(), item.cells(), first_numbers{weights, item.body_size()}};
    } else if constexpr (std::same_as<Rule, look_and_say>) {
        char clue[max_constraint_cells]{};
        for (int nth = 0; nth < item.body_size(); ++nth)
            clue[nth] = static_cast<char>(item.body()[nth]);
        return {{clue, static_cast<std::size_t>(item.body_size())}, item.cells()};
    } else if constexpr (requires(parted_list parts) { Rule{parts}; }) {
        return Rule{parts_of(item)};
    } else if constexpr (std::is_constructible_v<Rule, bytes, cell_list>) {
        return {bytes{item.body(), item.places()}, item.cells()};
    } else if constexpr (!std::is_constructible_v<Rule, int, cell_list>) {
        return Rule{item.cells()};
    } else if constexpr (!std::is_constructible_v<Rule, cell_list>) {
        return {item.number(), item.cells()};
    } else {
        return item.number() == no_clue ? Rule{item.cells()} : Rule{item.number(), item.cells()};
    }
}

template <class Rule, class Visitor>
constexpr bool visit_item(const coded_item& item, Visitor& visitor) {
    const Rule one = rule_in<Rule>(item);
    if constexpr (can_misfit<Rule>) {
        if (!one.fits(visitor.geometry)) return false;
    }
    one.constraints(visitor.geometry, adder<Visitor>{visitor});
    return true;
}

template <class Rule, class Visitor>
constexpr item_type type_of(packed_name name, syntax form) {
    item_type type{name, &facts_of_rule<Rule>, visit_item<Rule, Visitor>, form};
    if constexpr (requires { Rule::mark; }) type.is_mark = true, type.mark = Rule::mark;
    return type;
}

template <class Rule>
constexpr item_type strict_type(packed_name name) {
    return {.name = name,
            .facts = &facts_of_rule<Rule>,
            .visitor = nullptr,
            .form = syntax::strict,
            .mark = Rule::looks_for};
}

template <const std::string_view& Name>
inline constexpr rule_facts facts_of_keyword{&Name};

template <const std::string_view& Name>
constexpr item_type keyword(syntax form) {
    return {Name, &facts_of_keyword<Name>, nullptr, form};
}

/// A name that stands for two rules has two rows, and the parser chooses. It is a template so that
/// only those who read a puzzle compile the rules.
template <std::same_as<search_visitor> Visitor>
inline constexpr item_type item_types[] = {
    type_of<pencil_marks_rule, Visitor>("Given", syntax::givens),
    type_of<odd, Visitor>("Given", syntax::givens),
    type_of<even, Visitor>("Given", syntax::givens),
    type_of<cage, Visitor>("Cage", syntax::cage),
    type_of<of_any_length<thermo>, Visitor>("Thermo", syntax::cells),
    type_of<of_any_length<arrow>, Visitor>("Arrow", syntax::cells),
    type_of<white_dot, Visitor>("WhiteDot", syntax::marks),
    type_of<black_dot, Visitor>("BlackDot", syntax::marks),
    type_of<x_sum, Visitor>("X", syntax::marks),
    type_of<v_sum, Visitor>("V", syntax::marks),
    type_of<greater_than, Visitor>("GreaterThan", syntax::marks),
    type_of<of_any_length<whisper>, Visitor>("Whisper", syntax::whisper),
    type_of<of_any_length<renban>, Visitor>("Renban", syntax::cells),
    type_of<of_any_length<palindrome>, Visitor>("Palindrome", syntax::cells),
    type_of<between_line, Visitor>("Between", syntax::cells),
    type_of<of_any_length<lockout_line>, Visitor>("Lockout", syntax::number_and_cells),
    type_of<of_any_length<double_arrow>, Visitor>("DoubleArrow", syntax::cells),
    type_of<pill_arrow, Visitor>("PillArrow", syntax::pill),
    type_of<region_sum_pieces, Visitor>("RegionSumLine", syntax::region_sum),
    type_of<of_any_length<zipper>, Visitor>("Zipper", syntax::cells),
    type_of<of_any_length<sum_line>, Visitor>("SumLine", syntax::sum_line),
    type_of<of_any_length<sum_loop>, Visitor>("SumLine", syntax::sum_line),
    type_of<of_any_length<modular_line>, Visitor>("Modular", syntax::number_and_cells),
    type_of<of_any_length<entropic_line>, Visitor>("Entropic", syntax::entropic),
    type_of<value_indexer, Visitor>("ValueIndexing", syntax::cells),
    type_of<group, Visitor>("AllDifferent", syntax::cells),
    type_of<cell_sum, Visitor>("Sum", syntax::sum),
    type_of<equal_sums, Visitor>("EqualSum", syntax::parts),
    type_of<quadruple, Visitor>("Quad", syntax::quad),
    type_of<contains_digits, Visitor>("ContainAtLeast", syntax::digits),
    type_of<contains_exactly, Visitor>("ContainExact", syntax::digits),
    type_of<look_and_say, Visitor>("LookAndSay", syntax::look_and_say),
    type_of<same_digits, Visitor>("SameValues", syntax::equal_parts),
    type_of<lunchbox, Visitor>("Lunchbox", syntax::number_and_cells),
    type_of<rellik_cage, Visitor>("RellikCage", syntax::number_and_cells),
    type_of<equality_cage, Visitor>("EqualityCage", syntax::cells),
    type_of<counting_circles, Visitor>("CountingCircles", syntax::cells),
    type_of<distinct_count, Visitor>("CountDistinct", syntax::cells),
    type_of<column_indexer, Visitor>("Indexing", syntax::indexing),
    type_of<row_indexer, Visitor>("Indexing", syntax::indexing),
    type_of<little_killer, Visitor>("LittleKiller", syntax::little_killer),
    type_of<sandwich, Visitor>("Sandwich", syntax::sandwich),
    type_of<outside_x_sum, Visitor>("XSum", syntax::both_ends),
    type_of<skyscraper, Visitor>("Skyscraper", syntax::both_ends),
    type_of<hidden_skyscraper, Visitor>("HiddenSkyscraper", syntax::both_ends),
    type_of<numbered_room, Visitor>("NumberedRoom", syntax::both_ends),
    type_of<extra_region, Visitor>("Jigsaw", syntax::jigsaw),
    type_of<main_diagonal_rule, Visitor>("Diagonal", syntax::diagonal),
    type_of<anti_diagonal_rule, Visitor>("Diagonal", syntax::diagonal),
    type_of<by_usual_boxes<windoku_rule>, Visitor>("Windoku", syntax::flag),
    type_of<by_usual_boxes<disjoint_groups_rule>, Visitor>("DisjointSets", syntax::flag),
    type_of<anti_knight_rule, Visitor>("AntiKnight", syntax::flag),
    type_of<anti_king_rule, Visitor>("AntiKing", syntax::flag),
    type_of<non_consecutive_rule, Visitor>("AntiConsecutive", syntax::flag),
    type_of<anti_taxicab_rule, Visitor>("AntiTaxicab", syntax::flag),
    type_of<global_entropy_rule, Visitor>("GlobalEntropy", syntax::flag),
    type_of<global_modular_rule, Visitor>("GlobalMod", syntax::flag),
    type_of<dutch_flatmates_rule, Visitor>("DutchFlatmates", syntax::flag),
    type_of<pair_table_rule, Visitor>("Pair", syntax::pair),
    type_of<pair_table_rule, Visitor>("Binary", syntax::old_pair),
    type_of<every_pair_table_rule, Visitor>("PairX", syntax::every_pair),
    type_of<every_pair_table_rule, Visitor>("BinaryX", syntax::old_every_pair),
    type_of<pattern_rule, Visitor>("Regex", syntax::regex),
    type_of<machine_rule, Visitor>("NFA", syntax::nfa),
    type_of<choice_rule, Visitor>("Or", syntax::any_of),
    type_of<alternative_rule, Visitor>("And", syntax::all_of),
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

inline constexpr std::size_t item_type_count = 83;

template <class Dependent>
constexpr std::span<const item_type> all_item_types() {
    using visitor = std::conditional_t<true, search_visitor, Dependent>;
    static_assert(std::size(item_types<visitor>) == item_type_count);
    return item_types<visitor>;
}

/// All the rules that a puzzle adds to its layout.
template <std::size_t CodeSize, std::size_t TableSize>
struct coded_rules {
    int code_size = 0;
    int table_size = 0;
    bool is_strict[2]{};  // about each kind of mark
    std::uint8_t code[CodeSize + 1]{};
    int tables[TableSize + 1]{};

    constexpr void assign(const auto& other) {
        code_size = other.code_size, table_size = other.table_size;
        is_strict[0] = other.is_strict[0], is_strict[1] = other.is_strict[1];
        for (int nth = 0; nth < code_size; ++nth) code[nth] = other.code[nth];
        for (int nth = 0; nth < table_size; ++nth) tables[nth] = other.tables[nth];
    }

    template <class Visit>
    constexpr bool all(const Visit& visit) const {
        return coded_item{code, tables, all_item_types<Visit>().data()}.all_before(code + code_size,
                                                                                   visit) &&
               (!is_strict[static_cast<int>(mark_kind::dot)] || visit(negative_kropki)) &&
               (!is_strict[static_cast<int>(mark_kind::letter)] || visit(negative_xv));
    }
};

template <std::size_t CodeSize, std::size_t TableSize>
inline constexpr std::size_t kinds_of_rule<coded_rules<CodeSize, TableSize>> = item_type_count;

SUDOKU_END

#endif
