#ifndef SUDOKU_RULES_RULE_LIST_HPP
#define SUDOKU_RULES_RULE_LIST_HPP

#include <sudoku/rules/rule.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

// What `with` stores: rules, ranges of them and variants of them, nested to any depth.
SUDOKU_BEGIN_DETAIL

template <std::size_t Position, class Item>
struct slot {
    Item item;
};

template <class Item>
constexpr const Item& first_of(const slot<0, Item>& list) {
    return list.item;
}

template <class Positions, class... Items>
struct rule_tuple;

template <std::size_t... Position, class... Items>
struct rule_tuple<std::index_sequence<Position...>, Items...> : slot<Position, Items>... {
    template <class Visit>
    constexpr bool all(const Visit& visit) const {
        return (visit(static_cast<const slot<Position, Items>&>(*this).item) && ...);
    }
};

/// A tuple, without the cost of including <tuple>.
template <class... Items>
using rule_list = rule_tuple<std::index_sequence_for<Items...>, Items...>;

/// Recognised by its members, so that only those who use <variant> include it.
template <class T>
concept variant_like = requires(const T& choice) { choice.valueless_by_exception(); };

template <class T>
inline constexpr bool holds_rules = rule<T>;
template <class Positions, class... Items>
inline constexpr bool holds_rules<rule_tuple<Positions, Items...>> = true;
template <class Range>
    requires(!rule<Range> && std::ranges::forward_range<const Range>)
inline constexpr bool holds_rules<Range> = holds_rules<std::ranges::range_value_t<const Range>>;
template <template <class...> class Variant, class... Choices>
    requires variant_like<Variant<Choices...>>
inline constexpr bool holds_rules<Variant<Choices...>> = (holds_rules<Choices> && ...);

/// At most this many names occur among an item's rules.
template <class T>
inline constexpr std::size_t kinds_of_rule = 1;
template <class Positions, class... Items>
inline constexpr std::size_t kinds_of_rule<rule_tuple<Positions, Items...>> =
    (kinds_of_rule<Items> + ... + (sizeof...(Items) == 0 ? 1 : 0));
template <class Range>
    requires(!rule<Range> && std::ranges::forward_range<const Range>)
inline constexpr std::size_t kinds_of_rule<Range> =
    kinds_of_rule<std::ranges::range_value_t<const Range>>;
template <template <class...> class Variant, class... Choices>
    requires variant_like<Variant<Choices...>>
inline constexpr std::size_t kinds_of_rule<Variant<Choices...>> =
    (kinds_of_rule<Choices> + ... + 1);

template <class Item>
struct stored {
    using type = Item;
};
template <class Item, std::size_t Size>
struct stored<Item[Size]> {
    using type = std::array<Item, Size>;
};
template <class Item>
using stored_t = typename stored<std::remove_cvref_t<Item>>::type;

template <class Item>
constexpr stored_t<Item> store(Item&& item) {
    if constexpr (std::is_array_v<std::remove_reference_t<Item>>) {
        return std::to_array(std::forward<Item>(item));
    } else {
        return std::forward<Item>(item);
    }
}

/// What a variant that lost its value to an exception is reported as.
struct lost_rule {
    static constexpr std::string_view name = "variant";
    static constexpr std::string_view needs = "holds no rule";
    static constexpr bool fits(shape /*geometry*/) { return false; }
    static constexpr void constraints(shape /*geometry*/, const auto& /*add*/) {}
};

/// Calls `on_rule` with each rule, in order, until it returns false.
template <class Item, class OnRule>
constexpr bool all_rules(const Item& item, const OnRule& on_rule) {
    const auto descend = [&](const auto& inner) -> bool { return all_rules(inner, on_rule); };
    if constexpr (rule<Item>) {
        return on_rule(item);
    } else if constexpr (variant_like<Item>) {
        return item.valueless_by_exception() ? on_rule(lost_rule{}) : visit(descend, item);
    } else if constexpr (std::ranges::range<const Item>) {
        // NOLINTNEXTLINE(readability-use-anyofallof): <algorithm> is slow to include
        for (const auto& inner : item) {
            if (!descend(inner)) return false;
        }
        return true;
    } else {
        return item.all(descend);
    }
}

template <class Item>
constexpr bool has_rules(const Item& item) {
    return !all_rules(item, [](const auto& /*rule*/) { return false; });
}

SUDOKU_END

#endif
