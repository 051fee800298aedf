#ifndef SUDOKU_DETAIL_RULES_LISTED_RULE_HPP
#define SUDOKU_DETAIL_RULES_LISTED_RULE_HPP

#include <sudoku/cell_list.hpp>
#include <sudoku/detail/board/cell_values.hpp>
#include <sudoku/rule.hpp>

#include <string_view>

// Bases for the rules that are one test, `Rule::test(shape)`, on cells that the user lists.
// A list that is not intact "fits", so that its own flaw is the one reported.
SUDOKU_BEGIN_DETAIL

template <class Rule>
class listed_rule {
public:
    constexpr explicit listed_rule(const cell_list& cells) : cells_(cells) {}

    constexpr const cell_list& cells() const { return cells_; }

    constexpr void constraints(shape geometry, const auto& add) const {
        add(cells_, Rule::test(geometry));
    }

private:
    cell_list cells_;
};

template <class Rule>
struct line_rule : listed_rule<Rule> {
    using listed_rule<Rule>::listed_rule;

    static constexpr std::string_view needs_at_least_two_cells = "needs at least two cells"sv;
    static constexpr const std::string_view& needs = needs_at_least_two_cells;
    constexpr bool fits(shape /*geometry*/) const {
        return !this->cells().is_intact() || this->cells().size() >= 2;
    }
};

template <class Rule>
struct long_line_rule : listed_rule<Rule> {
    using listed_rule<Rule>::listed_rule;

    static constexpr std::string_view needs_at_least_three_cells = "needs at least three cells"sv;
    static constexpr const std::string_view& needs = needs_at_least_three_cells;
    constexpr bool fits(shape /*geometry*/) const {
        return !this->cells().is_intact() || this->cells().size() >= 3;
    }
};

template <class Rule>
struct pair_rule : listed_rule<Rule> {
    using listed_rule<Rule>::listed_rule;
    constexpr pair_rule(cell first, cell second) : listed_rule<Rule>({first, second}) {}

    static constexpr std::string_view needs_exactly_two_cells = "needs exactly two cells"sv;
    static constexpr const std::string_view& needs = needs_exactly_two_cells;
    constexpr bool fits(shape /*geometry*/) const {
        return !this->cells().is_intact() || this->cells().size() == 2;
    }
};

/// A rule that is given a number before its cells.
template <class Base>
class with_clue : public Base {
public:
    constexpr with_clue(number auto value, const cell_list& where)
        : Base(where), clue_(clamp_to<int>(value)) {}

    constexpr int clue() const { return clue_; }

private:
    int clue_;
};

/// The same, where the number may be left out.
template <class Base>
class with_optional_clue : public Base {
public:
    using Base::Base;
    constexpr with_optional_clue(number auto value, const cell_list& where)
        : Base(where), clue_(clamp_to<int>(value)), has_clue_(true) {}

    constexpr bool has_clue() const { return has_clue_; }
    constexpr int clue_or(int usual) const { return has_clue_ ? clue_ : usual; }

private:
    int clue_ = 0;
    bool has_clue_ = false;
};

SUDOKU_END

#endif
