#ifndef SUDOKU_DETAIL_CHECK_NAMED_RULES_HPP
#define SUDOKU_DETAIL_CHECK_NAMED_RULES_HPP

#include <sudoku/detail/report/usage.hpp>
#include <sudoku/rule_set.hpp>

#include <concepts>
#include <type_traits>

// Rule sets as template arguments.
SUDOKU_BEGIN_DETAIL

inline constexpr usual_rules no_rules_given{};

/// The rule set that was named, or else `Otherwise`, which after a mistake spares more errors.
template <const auto& Rules, const auto& Otherwise>
constexpr const auto& named_rules() {
    using given = std::remove_cvref_t<decltype(Rules)>;
    static_assert(is_rule_set<given>, "sudoku: name a constant rule set here" SUDOKU_RULE_SETS);
    if constexpr (is_rule_set<given> && !std::same_as<given, usual_rules>) {
        return Rules;
    } else {
        return Otherwise;
    }
}

SUDOKU_END

#endif
