#ifndef SUDOKU_SEARCH_MISTYPED_HPP
#define SUDOKU_SEARCH_MISTYPED_HPP

#include <sudoku/rules/rule_info.hpp>

// Cells that look mistyped: one in two cages, or one that lies apart from its cage or line. Such
// shapes are legal, so they only say which suspects are the likeliest.
SUDOKU_BEGIN_DETAIL

/// Whether it touches none of the others, even at a corner.
constexpr bool lies_apart(cell at, const cell_list& cells) {
    for (const cell other : cells) {
        if (other != at && distance(at, other) <= 2) return false;
    }
    return cells.size() > 1;
}

struct odd_cell {
    int place;  // of its rule
    cell at;
    bool is_shared;
};

/// The likeliest such cell of each rule that has one. Where many have, that is the puzzle's style.
struct odd_cells {
    static constexpr int most = 16;

    int count = 0;
    odd_cell all[most + 1]{};

    template <class Rules>
    constexpr void find_in(const Rules& rules) {
        cell_set caged;
        cell_set shared;
        describe_rules(rules, 0, [&](rule_info& one) {
            if (data_of(one).look != rule_look::cage) return true;
            for (const cell at : one.cells()) (caged.contains(at) ? shared : caged).insert(at);
            return true;
        });
        int place = 0;
        describe_rules(rules, 0, [&](rule_info& one) {
            if (data_of(one).look != rule_look::any) look_at(place, data_of(one), shared);
            ++place;
            return count <= most;
        });
        if (count > most) count = 0;
    }

    /// That of the rule at this place, or null.
    constexpr const odd_cell* in(int place) const {
        for (int nth = 0; nth < count; ++nth) {
            if (all[nth].place == place) return &all[nth];
        }
        return nullptr;
    }

private:
    /// A typo may also cut off a cell that is right, so sharing counts for more.
    constexpr void look_at(int place, const rule_data& one, const cell_set& shared) {
        int highest = 0;
        for (const cell at : one.cells) {
            const bool is_shared = one.look == rule_look::cage && shared.contains(at);
            const int oddness = (is_shared ? 2 : 0) + (lies_apart(at, one.cells) ? 1 : 0);
            if (oddness <= highest) continue;
            highest = oddness;
            all[count] = {place, at, is_shared};
        }
        if (highest != 0) ++count;
    }
};

SUDOKU_END

#endif
