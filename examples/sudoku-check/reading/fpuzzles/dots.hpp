#ifndef SUDOKU_CHECK_FPUZZLES_DOTS_HPP
#define SUDOKU_CHECK_FPUZZLES_DOTS_HPP

#include <algorithm>
#include <set>
#include <string>

#include "rules.hpp"

namespace fpuzzles {

/// The marks between cells, and the negative rules that look for them.
class dot_reader : public rule_reader {
public:
    using rule_reader::rule_reader;

    void read_dot(const json& entry) {
        const bool is_ratio = key == "ratio";
        const int usual = is_ratio ? 2 : 1;
        const cells pair = pair_of(entry);
        const std::optional<int> clue = clue_of(entry, usual);
        dotted_.insert(std::minmax(pair[0], pair[1]));
        if (clue && is_ratio) ratios_.insert(*clue);
        if (clue) out_.add_dot(is_ratio, *clue, pair);
        if (!clue || (is_ratio && clue != usual)) has_other_dots_ = true;
    }

    void read_xv(const json& entry) {
        const cells pair = pair_of(entry);
        if (is_unused(field(entry, "value"))) return;
        const std::string letter = text_in(field(entry, "value")).value_or("");
        expect(is_among(letter, {"X", "x", "V", "v"}), "X or V for a value");
        lettered_.insert(std::minmax(pair[0], pair[1]));
        is_among(letter, {"X", "x"}) ? out_.add(sudoku::x_sum{pair})
                                     : out_.add(sudoku::v_sum{pair});
    }

    void read_sum(const json& entry) {
        const cells pair = pair_of(entry);
        lettered_.insert(std::minmax(pair[0], pair[1]));
        has_sum_dots_ = true;
        if (const std::optional<int> sum = clue_of(entry)) out_.add(sudoku::cell_sum{*sum, pair});
    }

    void read_negatives(bool bans_neighbours, const json& negative) {
        bool bans_ratios = false;
        for (const json& entry : list(negative)) {
            const std::string name = text_in(entry).value_or("");
            expect(is_among(name, {"ratio", "xv", "foglight"}),
                   "ratio or xv, not '" + name.substr(0, 60) + "', which is unknown");
            if (name == "xv") add_negative_xv();
            bans_ratios = bans_ratios || name == "ratio";
        }
        if (bans_neighbours && bans_ratios && !has_other_dots_)
            return out_.add(sudoku::negative_kropki);
        if (bans_neighbours && !bans_ratios && dotted_.empty())
            return out_.add(sudoku::non_consecutive);
        if (!bans_neighbours && !bans_ratios) return;
        if (ratios_.empty()) ratios_.insert(2);
        out_.relate("Pair", out_.edges_but(dotted_), [&](int a, int b) {
            const auto [low, high] = std::minmax(a, b);
            const bool is_in_ratio = high % low == 0 && ratios_.contains(high / low);
            return (!bans_neighbours || high - low != 1) && (!bans_ratios || !is_in_ratio);
        });
    }

private:
    /// A dot with a sum lifts it too, which the library's rule does not know.
    void add_negative_xv() {
        if (!has_sum_dots_) return out_.add(sudoku::negative_xv);
        out_.relate("Pair", out_.edges_but(lettered_),
                    [](int a, int b) { return a + b != 5 && a + b != 10; });
    }

    edge_set dotted_;
    edge_set lettered_;  // or with a sum
    bool has_sum_dots_ = false;
    std::set<int> ratios_;
    bool has_other_dots_ = false;  // with no number, or with a ratio that is then banned
};

}  // namespace fpuzzles

#endif
