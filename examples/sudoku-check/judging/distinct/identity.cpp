// Spells out the rules of a whole puzzle. It reads their items, for a `rule_info` leaves out
// weights, tables and alternatives, and puzzles that differ only there are not the same.
#include "identity.hpp"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <set>
#include <span>
#include <string_view>
#include <vector>

namespace {

using sudoku::detail::coded_item;
using sudoku::detail::stored_as;
using sudoku::detail::syntax;
using numbers = std::vector<int>;

std::string as_list(std::span<const int> each) {
    std::string text = "(";
    for (const int number : each) text += std::to_string(number) + ',';
    return text + ')';
}

std::string as_list(const std::multiset<std::string>& each) {
    std::string text = "[";
    for (const std::string& one : each) text += one;
    return text + ']';
}

numbers sorted(numbers each) {
    std::ranges::sort(each);
    return each;
}

/// Such a rule has the same name as the one for neighbours on a line.
bool is_for_every_pair(const coded_item& item) {
    return item.type().form == syntax::every_pair || item.type().form == syntax::old_every_pair;
}

/// Of the orders of its cells that mean the same to a rule, the least.
numbers in_least_order(numbers cells, const coded_item& item) {
    const auto is_among = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, *item.type().facts->name) != 0;
    };
    if (item.type().is_mark || is_for_every_pair(item) ||
        is_among({"cage", "group", "region", "sum", "renban", "quadruple", "digit clue",
                  "exact digit clue", "look-and-say", "rellik cage", "equality cage",
                  "counting circles", "column indexer", "row indexer", "odd", "even"})) {
        return sorted(cells);
    }
    if (is_among({"whisper", "palindrome", "between line", "lockout line", "double arrow", "zipper",
                  "sum line", "modular line", "entropic line", "lunchbox"})) {
        return std::min(cells, numbers(cells.rbegin(), cells.rend()));
    }
    if (is_among({"arrow", "distinct count"}) && !cells.empty())
        std::sort(cells.begin() + 1, cells.end());
    return cells;
}

/// The item's number, or the table that it is the place of.
numbers clue_of(const coded_item& item, int side) {
    using namespace sudoku::detail;
    const syntax form = item.type().form;
    if (form < syntax::pair || form > syntax::nfa) return {item.number()};
    const int* const table = item.tables + item.number();
    return {table,
            table + (form < syntax::regex ? side : table[table_entries + table[table_states]] / 2)};
}

std::string spelled_out(const coded_item& item, int side) {
    const std::string name =
        std::string{*item.type().facts->name} + (is_for_every_pair(item) ? "s" : "");
    std::multiset<std::string> parts;
    if (item.type().form == syntax::any_of || item.type().form == syntax::all_of) {
        item.all_children([&](const coded_item& child) {
            parts.insert(spelled_out(child, side));
            return true;
        });
        return name + as_list(parts);
    }
    numbers cells(item.places(), item.places() + item.size());
    numbers body(item.body(), item.places());
    switch (storage_of(item.type().form)) {
        case stored_as::parts:
            for (int start = 0; const int end : body) {
                parts.insert(as_list(sorted({cells.begin() + start, cells.begin() + end})));
                start = end;
            }
            return name + as_list(parts);
        case stored_as::weights:  // each stays with its cell
            for (std::size_t nth = 0; nth < body.size(); ++nth) cells[nth] += 256 * body[nth];
            body.clear();
            break;
        case stored_as::digits: body = sorted(body); break;
        default: break;
    }
    return name + as_list(clue_of(item, side)) + as_list(body) +
           as_list(in_least_order(cells, item));
}

}  // namespace

std::string spelled_out(const sudoku::variant_puzzle::rules_type& rules) {
    const int side = rules.side();
    std::string text;
    std::map<int, char> symbols{{-1, '.'}};  // of the regions, as they come
    for (int index = 0; index < side * side; ++index) {
        const int region = rules.region_of({index / side, index % side});
        text += symbols.try_emplace(region, sudoku::to_symbol(symbols.size())).first->second;
    }
    std::set<std::string> each;
    added_to(rules).all([&]<class Rule>(const Rule& one) {
        if constexpr (std::same_as<Rule, coded_item>) {
            each.insert(spelled_out(one, side));
        } else {
            each.emplace(Rule::name);
        }
        return true;
    });
    for (const std::string& one : each) text += ';' + one;
    return text;
}
