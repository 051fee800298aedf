#ifndef SUDOKU_DETAIL_VIOLATIONS_HPP
#define SUDOKU_DETAIL_VIOLATIONS_HPP

#include <sudoku/detail/accelerated.hpp>
#include <sudoku/detail/constraints.hpp>
#include <sudoku/detail/scratch.hpp>
#include <sudoku/result.hpp>

#include <cstddef>
#include <cstdint>

// The general path, from which every reason comes. Its functions call `visit(finding, cells)` for
// each violation, in the documented order, and stop when that returns false.
namespace sudoku::detail {
inline namespace SUDOKU_ISA {

/// Reports the repeats of the digit at `at`: in its row, its column and its region, each with the
/// nearest earlier cell. `repeated` says which of the three there are.
template <class Layout, class Visit>
SUDOKU_NOINLINE constexpr bool report_repeats_at(cell at, const bool (&repeated)[3],
                                                 const Layout& layout, const std::uint8_t* digits,
                                                 const Visit& visit) {
    const int side = layout.geometry().side;
    const int digit = digits[index_of(at, side)];
    const std::string_view* const names[] = {&why::row, &why::column, &Layout::region_name};
    for (int kind = 0; kind < 3; ++kind) {
        if (!repeated[kind]) continue;
        const auto unit_of = [&](cell one) {
            return kind == 0 ? one.row : kind == 1 ? one.column : layout.region_of(one);
        };
        int earlier = index_of(at, side) - 1;
        while (digits[earlier] != digit || unit_of(cell_at(earlier, side)) != unit_of(at))
            --earlier;
        const finding facts{
            .cause = &why::repeats, .rule = names[kind], .index = unit_of(at), .digit = digit};
        if (!visit(facts, few_cells{cell_at(earlier, side), at})) return false;
    }
    return true;
}

template <class Value, class Visit>
SUDOKU_NOINLINE constexpr bool report_bad_cell(cell at, Value value, int side, const Visit& visit) {
    return visit(bad_cell(value, side), few_cells{at});
}

/// The digits seen so far in each row, then each column, then each region.
template <int Side>
struct seen_memory {
    digit_bits seen[3 * std::size_t{Side}]{};

    constexpr digit_bits* borrow() { return seen; }
};

/// Bad cells, and repeats in rows, columns and regions. It leaves the board in `digits`.
template <class Board, class Layout, class Visit>
constexpr bool scan_cells(const Board& board, const Layout& layout, std::uint8_t* digits,
                          digit_bits* seen, const Visit& visit) {
    digit_bits* const rows = seen;
    digit_bits* const columns = rows + layout.geometry().side;
    digit_bits* const regions = columns + layout.geometry().side;
    std::uint8_t* next = digits;
    return for_each_cell(board, layout.geometry().side, [&](cell at, auto value) {
        const int side = layout.geometry().side;
        const int digit = digit_of(value);
        *next++ = static_cast<std::uint8_t>(digit);
        if (digit == 0) return true;
        if (digit > side) return report_bad_cell(at, value, side, visit);
        const digit_bits bit = bit_of(digit);
        digit_bits& region = regions[layout.has_regions() ? layout.region_of(at) : at.row];
        const digit_bits in_row = rows[at.row];
        const digit_bits in_column = columns[at.column];
        const digit_bits in_region = region;
        rows[at.row] = in_row | bit;
        columns[at.column] = in_column | bit;
        region = in_region | bit;
        return ((in_row | in_column | in_region) & bit) == 0 ||
               report_repeats_at(at,
                                 {(in_row & bit) != 0, (in_column & bit) != 0,
                                  (in_region & bit) != 0 && layout.has_regions()},
                                 layout, digits, visit);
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
    const auto scan_with = [&](digit_bits* seen) {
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

/// A visitor that keeps the first fault and stops.
struct keep_first {
    result* first;

    template <class Cells>
    constexpr bool operator()(const finding& facts, const Cells& cells) const {
        record(*first, facts, cells);
        return false;
    }
};

/// A visitor that only stops.
struct stop_at_once {
    template <class Cells>
    constexpr bool operator()(const finding& /*facts*/, const Cells& /*cells*/) const {
        return false;
    }
};

}  // namespace SUDOKU_ISA
}  // namespace sudoku::detail

#endif
