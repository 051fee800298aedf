#ifndef SUDOKU_DETAIL_CHECK_VIOLATIONS_HPP
#define SUDOKU_DETAIL_CHECK_VIOLATIONS_HPP

#include <sudoku/detail/base/scratch.hpp>
#include <sudoku/detail/classic/accelerated.hpp>
#include <sudoku/detail/rules/constraints.hpp>
#include <sudoku/result.hpp>

#include <cstddef>
#include <cstdint>

// The general path, from which every reason comes. Its functions call `visit(finding, cells)` for
// each violation, in the documented order, and stop when that returns false.
SUDOKU_BEGIN_DETAIL

/// The digits seen so far in a cell's row, column and region.
struct seen_around {
    digit_bits row;
    digit_bits column;
    digit_bits region;
};

/// Reports the repeats of the digit at `at`, each with the nearest earlier cell of its unit.
template <class Layout, class Visit>
SUDOKU_NOINLINE constexpr bool report_repeats_at(cell at, seen_around seen, const Layout& layout,
                                                 const std::uint8_t* digits, const Visit& visit) {
    const int side = layout.geometry().side;
    const int digit = digits[index_of(at, side)];
    const auto check = [&](digit_bits in_unit, const std::string_view& name, const auto& unit_of) {
        if ((in_unit & bit_of(digit)) == 0) return true;
        int earlier = index_of(at, side) - 1;
        while (digits[earlier] != digit || unit_of(cell_at(earlier, side)) != unit_of(at)) {
            --earlier;
        }
        return visit(
            finding{.cause = &why::repeats, .rule = &name, .index = unit_of(at), .digit = digit},
            few_cells{cell_at(earlier, side), at});
    };
    return check(seen.row, why::row, [](cell one) { return one.row; }) &&
           check(seen.column, why::column, [](cell one) { return one.column; }) &&
           check(layout.has_regions() ? seen.region : 0, Layout::region_name,
                 [&](cell one) { return layout.region_of(one); });
}

template <class Value, class Visit>
SUDOKU_NOINLINE constexpr bool report_bad_cell(cell at, Value value, int side, const Visit& visit) {
    return visit(bad_cell(value, side), few_cells{at});
}

template <int Side>
struct seen_memory {
    seen_around units[std::size_t{Side}]{};

    constexpr seen_around* borrow() { return units; }
};

/// Bad cells, and repeats in rows, columns and regions. It leaves the board in `digits`.
template <class Board, class Layout, class Visit>
constexpr bool scan_cells(const Board& board, const Layout& layout, std::uint8_t* digits,
                          seen_around* units, const Visit& visit) {
    return for_each_cell(board, layout.geometry().side, [=, &layout, &visit](cell at, auto value) {
        const int side = layout.geometry().side;
        const int digit = digit_of(value);
        digits[index_of(at, side)] = static_cast<std::uint8_t>(digit);
        if (digit == 0) return true;
        if (digit > side) return report_bad_cell(at, value, side, visit);
        const digit_bits bit = bit_of(digit);
        const int region = layout.region_of(at);
        const seen_around seen{units[at.row].row, units[at.column].column, units[region].region};
        units[at.row].row = seen.row | bit;
        units[at.column].column = seen.column | bit;
        units[region].region = seen.region | bit;
        return ((seen.row | seen.column | seen.region) & bit) == 0 ||
               report_repeats_at(at, seen, layout, digits, visit);
    });
}

/// Fills `options` from the board, with a bad cell as a blank. Gives the number of cells.
template <class Cells>
constexpr int gather_options(const Cells& cells, const std::uint8_t* digits, int side,
                             digit_bits* options) {
    int count = 0;
    for (const cell at : cells) {
        const int digit = digits[index_of(at, side)];
        options[count++] = digit == 0 || digit > side ? digits_up_to(side) : bit_of(digit);
    }
    return count;
}

constexpr bool has_repeat(const digit_bits* options, int count) {
    digit_bits seen = 0;
    for (int index = 0; index < count; ++index) {
        if (!is_single(options[index])) continue;
        if ((seen & options[index]) != 0) return true;
        seen |= options[index];
    }
    return false;
}

template <class Cells, class Report>
SUDOKU_NOINLINE constexpr bool report_repeats(const Cells& cells, filling held,
                                              const Report& report) {
    std::uint8_t last_row[max_side + 1];
    std::uint8_t last_column[max_side + 1];
    digit_bits seen = 0;
    int index = 0;
    for (const cell at : cells) {
        const int digit = held[index++];
        if (digit == 0) continue;
        if ((seen & bit_of(digit)) != 0 &&
            !report({.cause = &why::repeats, .digit = digit},
                    few_cells{{last_row[digit], last_column[digit]}, at})) {
            return false;
        }
        seen |= bit_of(digit);
        last_row[digit] = static_cast<std::uint8_t>(at.row);
        last_column[digit] = static_cast<std::uint8_t>(at.column);
    }
    return true;
}

template <class Rules, class Visit>
SUDOKU_NOINLINE constexpr bool scan_added_rules(const Rules& rules, const std::uint8_t* digits,
                                                const Visit& visit) {
    const shape geometry = layout_of(rules).geometry();
    digit_bits options[max_constraint_cells]{};
    return judge_rules(rules, visit, [&](const auto& one, const auto& report) {
        return for_each_constraint(
            one, geometry, [&]<class Test>(const auto& cells, const Test& test) {
                const int count = gather_options(cells, digits, geometry.side, options);
                const filling held{options, count, geometry.side};
                if constexpr (std::derived_from<Test, all_different>) {
                    if (has_repeat(options, count)) return report_repeats(cells, held, report);
                }
                return test(held) || report.failed(why::broken, cells, test, held);
            });
    });
}

template <class Board, class Visit>
SUDOKU_NOINLINE constexpr void report_misfit(const Board& board, int side, const Visit& visit) {
    visit(misfit(board, side), no_cells{});
}

/// Whether a board has this side; if not, `visit` is told why.
template <class Board, class Visit>
constexpr bool has_side(const Board& board, int side, const Visit& visit) {
    if (!is_fault(misfit(board, side))) return true;
    report_misfit(board, side, visit);
    return false;
}

/// Whether the rules are well formed and the board has their side. Nothing else may be asked first.
template <class Board, class Rules, class Visit>
constexpr bool can_be_read(const Board& board, const Rules& rules, const Visit& visit) {
    return are_well_formed(rules, visit) && has_side(board, rules.side(), visit);
}

/// Every violation on a board that can be read. It leaves the board in `digits`, unless stopped.
template <class Board, class Rules, class Visit>
constexpr bool scan(const Board& board, const Rules& rules, std::uint8_t* digits,
                    const Visit& visit) {
    const auto scan_with = [&](seen_around* seen) {
        return scan_cells(board, layout_of(rules), digits, seen, visit);
    };
    if (is_classic(layout_of(rules).geometry()) && is_valid_classic(board)) {
        read_digits(board, 9, digits);
    } else if (!with_scratch<seen_memory, Rules::fixed_side>(rules.side(), scan_with)) {
        return false;
    }
    if constexpr (Rules::can_add_rules) {
        return scan_added_rules(rules, digits, visit);
    } else {
        return true;
    }
}

/// Calls `use(digits)` with room for the digits of a board under these rules.
template <class Rules, class Use>
constexpr auto with_digits(const Rules& rules, const Use& use) {
    return with_scratch<digit_memory, Rules::fixed_side>(rules.side(), use);
}

/// Whether the tuned paths cover these rules, which must be well formed.
template <class Rules>
constexpr bool is_plain_classic(const Rules& rules) {
    if constexpr (Rules::can_add_rules) {
        if (has_rules(added_to(rules))) return false;
    }
    return is_classic(layout_of(rules).geometry());
}

SUDOKU_END

#endif
