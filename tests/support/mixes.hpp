#ifndef SUDOKU_TESTS_MIXES_HPP
#define SUDOKU_TESTS_MIXES_HPP

#include <sudoku/variants.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

// Puzzles that mix the primitives, and their solutions by brute force.
namespace test {

using digit_list = std::vector<int>;
using filled = std::vector<std::uint8_t>;

/// One primitive, chosen by `kind`, with numbers that `witness` meets. If `is_hidden`, the search
/// sees only a user's test.
struct mixed_rule {
    static constexpr std::string_view name = "mixed";
    static constexpr int kinds = 11;
    int kind;
    sudoku::cell_list cells;
    digit_list witness;
    digit_list weights;
    bool is_hidden = false;

    int total(const digit_list& held, bool is_weighted) const {
        int sum = 0;
        for (std::size_t nth = 0; nth < held.size(); ++nth)
            sum += held[nth] * (is_weighted ? weights[nth] : 1);
        return sum;
    }
    static int times(const digit_list& held, int digit) {
        return static_cast<int>(std::ranges::count(held, digit));
    }
    static bool differ(const digit_list& held) {
        return std::ranges::all_of(held, [&](int digit) { return times(held, digit) == 1; });
    }
    bool may_follow(int a, int b) const {
        for (std::size_t nth = 1; nth < witness.size(); ++nth) {
            if (witness[nth] - witness[nth - 1] == b - a) return true;
        }
        return a + 2 < b;
    }
    static int hashed(int state, int digit, int modulus) { return (state * 7 + digit) % modulus; }
    static int hash_of(const digit_list& held, int modulus) {
        int state = 0;
        for (const int digit : held) state = hashed(state, digit, modulus);
        return state;
    }
    int modulus() const { return kind == 5 ? 3 : 1000; }  // few enough states for a table, or not

    /// What it means, in code that the library does not share.
    bool holds(const digit_list& held) const {
        const bool has_sum = total(held, false) == total(witness, false);
        const bool is_chain = std::ranges::adjacent_find(held, [&](int a, int b) {
                                  return !may_follow(a, b);
                              }) == held.end();
        switch (kind) {
            case 0: return has_sum && differ(held);
            case 1: return differ(held);
            case 2: return has_sum;
            case 3: return total(held, true) == total(witness, true);
            case 4: return is_chain;
            case 5:
            case 6: return hash_of(held, modulus()) % 3 == hash_of(witness, modulus()) % 3;
            case 7:
                return times(held, 1) >= times(witness, 1) &&
                       (times(held, 2) == 0 || times(held, 2) == times(witness, 2));
            case 8: return has_sum || is_chain;
            case 9: return is_chain && held.back() == witness.back();
            default:
                return differ(held) &&
                       std::ranges::max(held) - std::ranges::min(held) + 1 == std::ssize(held);
        }
    }

    void constraints(sudoku::shape geometry, const auto& add) const {
        const auto use = [&](const auto& test) {
            if (!is_hidden) return add(cells, test);
            add(cells, std::function<bool(sudoku::filling)>{
                           [&](sudoku::filling held) { return sudoku::all_hold{test}(held); }});
        };
        const int sum = total(witness, false);
        const auto chain = sudoku::related([this](int a, int b) { return may_follow(a, b); });
        switch (kind) {
            case 0: return use(sudoku::distinct_sum{sum});
            case 1: return use(sudoku::all_different{});
            case 2: return use(sudoku::weighted_sum{sum});
            case 3: return use(sudoku::weighted_sum{total(witness, true), weights});
            case 4: return use(chain);
            case 5:
            case 6:
                return use(sudoku::automaton{
                    0, [this](int state, int digit) { return hashed(state, digit, modulus()); },
                    [this](int state) { return state % 3 == hash_of(witness, modulus()) % 3; }});
            case 7:
                return use(sudoku::digit_counts{}
                               .at_least(times(witness, 1), 1)
                               .never_or(times(witness, 2), 2));
            case 8: return use(sudoku::any_holds{sudoku::weighted_sum{sum}, chain});
            case 9:
                return use(sudoku::all_hold{
                    chain, sudoku::on_positions{{static_cast<int>(cells.size()) - 1},
                                                sudoku::weighted_sum{witness.back()}}});
            default: return use(sudoku::renban::test(geometry));
        }
    }
};

struct mix {
    int side;
    std::string regions;
    filled givens;
    std::vector<mixed_rule> rules{};

    std::size_t index_of(sudoku::cell at) const {
        const int index = at.row * side + at.column;
        return static_cast<std::size_t>(index);
    }

    digit_list held_in(const filled& board, const sudoku::cell_list& cells) const {
        digit_list held;
        for (const sudoku::cell at : cells) held.push_back(board[index_of(at)]);
        return held;
    }

    bool fits(const filled& board, std::size_t at) const {
        const auto width = static_cast<std::size_t>(side);
        for (std::size_t other = 0; other < board.size(); ++other) {
            const bool is_peer = other / width == at / width || other % width == at % width ||
                                 regions[other] == regions[at];
            if (other != at && is_peer && board[other] == board[at]) return false;
        }
        return true;
    }

    void list_grids(filled& board, std::vector<filled>& grids) const {
        const auto blank = std::ranges::find(board, 0);
        if (blank == board.end()) {
            grids.push_back(board);
            return;
        }
        for (*blank = 1; *blank <= side; ++*blank) {
            if (fits(board, static_cast<std::size_t>(blank - board.begin())))
                list_grids(board, grids);
        }
        *blank = 0;
    }

    std::int64_t brute_count(const std::vector<filled>& grids) const {
        return std::ranges::count_if(grids, [&](const filled& board) {
            return std::ranges::all_of(
                rules, [&](const mixed_rule& one) { return one.holds(held_in(board, one.cells)); });
        });
    }
};

}  // namespace test

#endif
