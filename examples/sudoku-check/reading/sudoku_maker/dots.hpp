#ifndef SUDOKU_CHECK_SUDOKU_MAKER_DOTS_HPP
#define SUDOKU_CHECK_SUDOKU_MAKER_DOTS_HPP

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "board.hpp"

namespace sudoku_maker {

enum class measure : std::uint8_t { difference, ratio, sum };

/// The marks between cells, and what is banned where there is none.
class dot_reader : public board_reader {
protected:
    void read_marks(const json& entry, measure of) {
        ban own{of};
        for (const json& value : list(field(entry, "negative")))
            own.values.insert(number(value, "numbers", 0, 100));
        const bool overrides =
            of != measure::sum &&
            is_on_by_default(entry, of == measure::ratio ? "overrideNegativeDifferences"
                                                         : "overrideNegativeRatios");
        for (const json& clue : list(field(entry, "clues"))) {
            const cells pair = cells_at_edge(field(clue, "edge"));
            const int value = setting(clue, "value",
                                      of == measure::difference ? 1
                                      : of == measure::ratio    ? 2
                                                                : 0);
            own.lifted.emplace(pair[0], pair[1]);
            if (of == measure::sum) {
                add_letter(value, pair);
                continue;
            }
            out_.add_dot(of == measure::ratio, value, pair);
            dotted_.emplace(pair[0], pair[1]);
            if (of == measure::difference && value == 1) consecutive_.emplace(pair[0], pair[1]);
            if (overrides)
                (of == measure::ratio ? free_of_differences_ : free_of_ratios_)
                    .emplace(pair[0], pair[1]);
        }
        if (!own.values.empty()) bans_.push_back(own);
    }

    void ban_consecutive_digits() { bans_.push_back({measure::difference, {1}}); }

    /// Call it once all the dots are known, for they lift the bans of other entries.
    void add_bans() {
        for (ban& one : bans_) {
            const auto lift = [&](const edge_set& edges) {
                one.lifted.insert(edges.begin(), edges.end());
            };
            if (one.of == measure::ratio) lift(free_of_ratios_);
            if (one.of == measure::difference) lift(free_of_differences_);
            if (one.of == measure::difference && one.values.contains(1)) lift(consecutive_);
        }
        add_as(sudoku::negative_kropki,
               {{measure::difference, {1}, dotted_}, {measure::ratio, {2}, dotted_}});
        add_as(sudoku::negative_xv, {{measure::sum, {5, 10}, lettered_}});
        add_as(sudoku::non_consecutive, {{measure::difference, {1}}});
        for (const ban& one : bans_) {
            out_.relate("Pair", out_.edges_but(one.lifted),
                        [&](int a, int b) { return one.allows(a, b); });
        }
    }

private:
    struct ban {
        measure of;
        std::set<int> values{};
        edge_set lifted{};

        bool operator==(const ban&) const = default;

        bool allows(int a, int b) const {
            const auto [low, high] = std::minmax(a, b);
            if (of == measure::ratio) return high % low != 0 || !values.contains(high / low);
            return !values.contains(of == measure::sum ? high + low : high - low);
        }
    };

    bool is_on_by_default(const json& entry, const char* name) const {
        return field(entry, name).is_null() || is_set(field(entry, name));
    }

    /// Another sum binds nothing.
    void add_letter(int sum, const cells& pair) {
        if (sum != 5 && sum != 10) return;
        sum == 5 ? out_.add(sudoku::v_sum{pair}) : out_.add(sudoku::x_sum{pair});
        lettered_.emplace(pair[0], pair[1]);
    }

    /// The library has a rule for these bans together.
    void add_as(const sudoku::rule auto& whole, const std::vector<ban>& together) {
        if (!std::ranges::all_of(
                together, [&](const ban& one) { return std::ranges::count(bans_, one) > 0; }))
            return;
        out_.add(whole);
        for (const ban& one : together) std::erase(bans_, one);
    }

    std::vector<ban> bans_;
    edge_set dotted_;  // with the marks that the library's negative rules look for
    edge_set lettered_;
    edge_set consecutive_;
    edge_set free_of_differences_;
    edge_set free_of_ratios_;
};

}  // namespace sudoku_maker

#endif
