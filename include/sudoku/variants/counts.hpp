#ifndef SUDOKU_VARIANTS_COUNTS_HPP
#define SUDOKU_VARIANTS_COUNTS_HPP

#include <sudoku/variants/sums.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

// Rules about how often digits occur among some cells.
SUDOKU_BEGIN
namespace detail {

/// Each digit occurs as often as it is listed, or with `AreExact` off at least so often.
template <bool AreExact>
class digit_list_rule : public listed_rule {
public:
    template <class Digits = std::initializer_list<int>>
        requires cell_like<item_of<Digits>>
    constexpr digit_list_rule(const Digits& digits, const cell_list& where) : listed_rule(where) {
        for (const item_of<Digits>& value : digits) {
            const int digit = digit_in_cell(value);
            if (digit == 0 || digit > max_side || times_[digit - 1] > max_constraint_cells) {
                listed_ = 0;
                return;
            }
            listed_ |= bit_of(digit);
            ++times_[digit - 1];
        }
    }

    static constexpr std::string_view has_no_room_for_its_digits =
        "has no room left for its digits"sv;
    static constexpr const std::string_view& expects = has_no_room_for_its_digits;
    static constexpr std::string_view needs_digits_of_the_board =
        "needs digits from 1 to the side"sv;
    static constexpr const std::string_view& needs = needs_digits_of_the_board;

    constexpr bool fits(shape geometry) const {
        return listed_ != 0 && highest(listed_) <= geometry.side;
    }
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        digit_counts wanted;
        for (digit_bits rest = listed_; rest != 0; rest &= rest - 1) {
            const int digit = lowest(rest);
            wanted = AreExact ? wanted.exactly(times_[digit - 1], digit)
                              : wanted.at_least(times_[digit - 1], digit);
        }
        add(this->cells(), wanted);
    }
    constexpr void describe(rule_data& data, shape /*geometry*/) const {
        data.cells = this->cells();
        for (int digit = 1; digit <= max_side; ++digit) {
            for (int nth = 0; nth < times_[digit - 1]; ++nth) data.add_digit(digit);
        }
    }

private:
    digit_bits listed_ = 0;
    std::uint8_t times_[max_side]{};
};

}  // namespace detail

/// `contains_digits({1, 7, 7}, cells)`: each digit occurs at least as often as it is listed.
struct contains_digits : detail::digit_list_rule<false> {
    using digit_list_rule::digit_list_rule;
    static constexpr std::string_view name = "digit clue"sv;
};

/// `quadruple({1, 7}, cells)`: the same, by the name that it has on the four cells around a corner.
struct quadruple : detail::digit_list_rule<false> {
    using digit_list_rule::digit_list_rule;
    static constexpr std::string_view name = "quadruple"sv;
};

/// `contains_exactly({1, 7, 7}, cells)`: each listed digit occurs just so often. Others are free.
struct contains_exactly : detail::digit_list_rule<true> {
    using digit_list_rule::digit_list_rule;
    static constexpr std::string_view name = "exact digit clue"sv;
};

/// `look_and_say("2315", cells)`: pairs of a count and a digit; here two 3s and one 5, exactly.
class look_and_say : public detail::listed_rule {
public:
    constexpr look_and_say(detail::text_argument clue, const cell_list& where)
        : listed_rule(where) {
        const std::string_view text = clue.text();
        if (text.size() % 2 != 0 || text.size() > 2 * std::size(pairs_)) return;
        for (std::size_t nth = 0; nth < text.size(); nth += 2) {
            const int times = text[nth] - '0';
            const int digit = text[nth + 1] - '0';
            if (times < 0 || times > 9 || digit < 1 || digit > 9) return;
            pairs_[nth / 2] = static_cast<std::uint8_t>(10 * times + digit);
            greatest_ = digit > greatest_ ? digit : greatest_;
        }
        count_ = static_cast<int>(text.size() / 2);
    }

    static constexpr std::string_view name = "look-and-say"sv;
    static constexpr std::string_view has_no_room_for_its_digits =
        "has no room left for its digits"sv;
    static constexpr const std::string_view& expects = has_no_room_for_its_digits;
    static constexpr std::string_view needs_counts_and_digits =
        "needs one to nine pairs of a count and a digit of the board, as in 2315"sv;
    static constexpr const std::string_view& needs = needs_counts_and_digits;

    constexpr bool fits(shape geometry) const { return count_ > 0 && greatest_ <= geometry.side; }
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        digit_counts wanted;
        for (int nth = 0; nth < count_; ++nth)
            wanted = wanted.exactly(pairs_[nth] / 10, pairs_[nth] % 10);
        add(cells(), wanted);
    }
    constexpr void describe(detail::rule_data& data, shape /*geometry*/) const {
        data.cells = cells();
        for (int nth = 0; nth < count_; ++nth) {
            data.add_digit(pairs_[nth] / 10);
            data.add_digit(pairs_[nth] % 10);
        }
    }

private:
    std::uint8_t pairs_[9]{};
    int count_ = 0;
    int greatest_ = 0;
};

/// `counting_circles(cells)`: a digit that occurs among the cells occurs as often as it says.
struct counting_circles : detail::listed_rule {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "counting circles"sv;
    static constexpr std::string_view needs_each_digit_as_often_as_it_says =
        "needs each of its digits as often as that digit says"sv;
    static constexpr const std::string_view& expects = needs_each_digit_as_often_as_it_says;

    constexpr void constraints(shape geometry, const auto& add) const {
        digit_counts wanted;
        for (int digit = 1; digit <= geometry.side; ++digit) wanted = wanted.never_or(digit, digit);
        add(cells(), wanted);
    }
};

/// `distinct_count(cells)`: the first digit is the number of different digits in the other cells,
/// among which it may be listed again.
struct distinct_count : detail::line_rule {
    using line_rule::line_rule;
    static constexpr std::string_view name = "distinct count"sv;
    static constexpr auto look = detail::rule_look::any;
    static constexpr std::string_view must_count_the_different_digits =
        "must count the different digits in its other cells"sv;
    static constexpr const std::string_view& expects = must_count_the_different_digits;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_line(add, cells(), counts_the_distinct{});
    }
};

/// `same_digits({cells, cells...})`: the parts hold the same digits, as often, in any order. They
/// have at most 81 cells in all.
class same_digits {
public:
    template <detail::cell_lists Parts = std::initializer_list<cell_list>>
    constexpr explicit same_digits(const Parts& parts)
        : parts_(detail::parted_list::joining(parts)) {}
    constexpr explicit same_digits(const detail::parted_list& parts) : parts_(parts) {}

    static constexpr std::string_view name = "same digits"sv;
    static constexpr std::string_view needs_the_same_digits_in_all_its_parts =
        "needs the same digits in all its parts"sv;
    static constexpr const std::string_view& expects = needs_the_same_digits_in_all_its_parts;
    static constexpr std::string_view needs_parts_of_one_size =
        "needs at least two parts, all of one size"sv;
    static constexpr const std::string_view& needs = needs_parts_of_one_size;

    constexpr bool fits(shape /*geometry*/) const {
        int alike = 0;
        while (alike < parts_.count() && parts_.length_of(alike) == parts_.length_of(0)) ++alike;
        return !parts_.cells().is_intact() || (alike >= 2 && alike == parts_.count());
    }
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_list(add, detail::each_once(parts_.cells()));
        for (int part = 1; part < parts_.count(); ++part) {
            cell_list both;
            for (int nth = parts_.start_of(part - 1); nth < parts_.end_of(part); ++nth)
                both.push_back(detail::nth_of(parts_.cells(), nth));
            detail::add_line(add, both, matching_halves{});
        }
    }
    constexpr void describe(detail::rule_data& data, shape /*geometry*/) const {
        parts_.describe(data);
    }

private:
    detail::parted_list parts_;
};

/// `clones(cells, copies)`: each cell holds the same digit as the copy in its place.
class clones : public detail::listed_rule {
public:
    constexpr clones(const cell_list& originals, const cell_list& copies)
        : listed_rule(originals), copies_(copies) {}

    static constexpr std::string_view name = "clone"sv;
    static constexpr std::string_view needs_equal_digits = "needs equal digits"sv;
    static constexpr const std::string_view& expects = needs_equal_digits;
    static constexpr std::string_view needs_a_copy_for_each_cell =
        "needs as many copies as cells"sv;
    static constexpr const std::string_view& needs = needs_a_copy_for_each_cell;

    constexpr bool fits(shape /*geometry*/) const {
        return !cells().is_intact() || !copies_.is_intact() || cells().size() == copies_.size();
    }
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_list(add, cells());
        detail::add_list(add, copies_);
        for (std::size_t nth = 0; nth < copies_.size(); ++nth) {
            detail::add_pair(add, cells()[nth], copies_[nth],
                             detail::relating([](int a, int b) { return a == b; }));
        }
    }
    constexpr void describe(detail::rule_data& data, shape /*geometry*/) const {
        data.cells = cells();
        data.add(data.part_ends, detail::size_of(data.cells));
        for (const cell at : copies_) data.add_cell(at);
        data.add(data.part_ends, detail::size_of(data.cells));
    }

private:
    cell_list copies_;
};

SUDOKU_END

#endif
