#ifndef SUDOKU_VARIANTS_PRIMITIVES_PAIRS_HPP
#define SUDOKU_VARIANTS_PRIMITIVES_PAIRS_HPP

#include <sudoku/core/any_function.hpp>
#include <sudoku/rules/rule.hpp>
#include <sudoku/search/domains.hpp>
#include <sudoku/search/model.hpp>
#include <sudoku/variants/primitives/explanation.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>

// Tests that come down to relations between two cells. The search holds those as tables.
SUDOKU_BEGIN

namespace detail {

/// Those of `options` that can come after one of `before`, or only the first such.
template <class Relation>
constexpr digit_bits following(const Relation& relation, digit_bits before, digit_bits options,
                               bool wants_one = false) {
    digit_bits found = 0;
    for (; options != 0 && (found == 0 || !wants_one); options &= options - 1) {
        const int digit = lowest(options);
        digit_bits rest = before;
        while (rest != 0 && !relation(lowest(rest), digit)) rest &= rest - 1;
        if (rest != 0) found |= options & (0 - options);
    }
    return found;
}

/// One type for the relations of all our own rules, so that they share the code of `related`. Only
/// the inner loop is compiled for each.
struct shared_relation {
    digit_bits (*follow)(const int* numbers, digit_bits before, digit_bits options, bool wants_one);
    int numbers[2];

    constexpr bool operator()(int a, int b) const {
        return follow(numbers, bit_of(a), bit_of(b), true) != 0;
    }
};

constexpr digit_bits following(const shared_relation& relation, digit_bits before,
                               digit_bits options, bool wants_one = false) {
    return relation.follow(relation.numbers, before, options, wants_one);
}

template <class Lambda, std::size_t Count>
struct with_numbers {
    const int* numbers;

    constexpr bool operator()(int a, int b) const {
        if constexpr (Count == 0) return Lambda{}(a, b);
        if constexpr (Count == 1) return Lambda{}(a, b, numbers[0]);
        if constexpr (Count == 2) return Lambda{}(a, b, numbers[0], numbers[1]);
    }

    static constexpr digit_bits follow(const int* given, digit_bits before, digit_bits options,
                                       bool wants_one) {
        return following(with_numbers{given}, before, options, wants_one);
    }
};

/// Any relation's `following`, for what need not be quick.
using any_relation = any_function<digit_bits(digit_bits before, digit_bits options)>;

SUDOKU_NOINLINE constexpr digit_bits preceding(const any_relation& following, digit_bits after,
                                               digit_bits options) {
    for (digit_bits rest = options; rest != 0; rest &= rest - 1) {
        if (following(rest & (0 - rest), after) == 0) options ^= rest & (0 - rest);
    }
    return options;
}

/// A pass each way keeps the same digits as trying each, for far less.
SUDOKU_COLD constexpr bool propagate_chain(const any_relation& following, domains& scope) {
    digit_bits* const options = scope.options;
    const int count = scope.count;
    scope.cost += costs::pass_over_a_cell * count * scope.side;
    for (int nth = 1; nth < count; ++nth) {
        options[nth] = following(options[nth - 1], options[nth]);
        if (options[nth] == 0) return false;
    }
    for (int nth = count - 1; nth > 0; --nth) {
        options[nth - 1] = preceding(following, options[nth], options[nth - 1]);
    }
    return true;
}

/// Blames the first stretch that cannot be completed, with no cell to spare.
SUDOKU_COLD constexpr explanation explain_chain(const any_relation& following,
                                                const digit_bits* options, int count) {
    int last = 0;
    for (digit_bits reached = options[0]; reached != 0;
         reached = following(reached, options[last])) {
        if (++last == count) return {};
    }
    explanation stretch = explanation{}.blaming(last);
    for (digit_bits reached = options[last]; reached != 0; stretch = stretch.blaming(last)) {
        reached = preceding(following, reached, options[--last]);
    }
    return stretch;
}

SUDOKU_COLD constexpr bool describe_chain(const any_relation& following, const modeller& among) {
    const int side = among.puzzle.side;
    digit_bits table[max_side]{};
    for (int digit = 1; digit <= side; ++digit)
        table[digit - 1] = following(bit_of(digit), digits_up_to(side));
    for (int nth = 1; nth < among.count; ++nth) among.relate_by_table(nth - 1, nth, table);
    return true;
}

}  // namespace detail

/// The test that `relation(a, b)` holds between each cell's digit and the next one's.
template <std::predicate<int, int> Relation>
class related {
public:
    constexpr explicit related(Relation relation) : relation_(relation) {}

    constexpr bool operator()(filling cells) const {
        const detail::digit_bits* const options = bits_of(cells);
        const int last = cells.size() - 1;
        if (last < 1) return true;
        detail::digit_bits reached = options[0];
        for (int index = 1; index < last; ++index) {
            reached = detail::following(relation_, reached, options[index]);
        }
        return detail::following(relation_, reached, options[last], true) != 0;
    }

    constexpr bool narrow(narrowing cells) const {
        return detail::propagate_chain(erased(), domains_of(cells));
    }

    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        return cells.size() < 2 ? explanation{}
                                : detail::explain_chain(erased(), bits_of(cells), cells.size());
    }

private:
    constexpr auto erased() const {
        const auto follow = [this](detail::digit_bits before, detail::digit_bits options) {
            return detail::following(relation_, before, options);
        };
        using follower = detail::erased<detail::any_relation, decltype(follow)>;
        return follower{{follower::template run<>}, follow};
    }

    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<related> /*exactly*/,
                                                   const related& test,
                                                   const detail::modeller& among) {
        return detail::describe_chain(test.erased(), among);
    }

    Relation relation_;
};

#if defined(__NVCC__)
// Outside a template, nvcc rewrites `related{lambda}` with a type that it never defines. A function
// pointer has a name. A lambda that captures needs `related(lambda)`.
template <std::convertible_to<bool (*)(int, int)> Lambda>
related(Lambda) -> related<bool (*)(int, int)>;
#endif

namespace detail {

/// `related`, for a lambda that captures nothing, and is given up to two numbers after the digits.
template <class Lambda, std::same_as<int>... Number>
constexpr related<shared_relation> relating(Lambda /*relation*/, Number... numbers) {
    return related<shared_relation>{
        {with_numbers<Lambda, sizeof...(Number)>::follow, {numbers...}}};
}

}  // namespace detail

/// The test that no other cell holds the first one's digit. Unlike `all_different`, it leaves the
/// wording to its rule.
struct first_differs {
    constexpr bool operator()(filling cells) const {
        const detail::digit_bits* const options = bits_of(cells);
        detail::digit_bits left = cells.size() > 0 ? options[0] : ~0U;
        for (int nth = 1; nth < cells.size(); ++nth)
            left &= (options[nth] & (options[nth] - 1)) == 0 ? ~options[nth] : ~0U;
        return left != 0;
    }

private:
    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<first_differs> /*exactly*/,
                                                   first_differs /*test*/,
                                                   const detail::modeller& among) {
        for (int nth = 1; nth < among.count; ++nth) among.differ(0, nth);
        return true;
    }
};

/// The test that the digits are the same from both ends.
struct reads_both_ways {
    constexpr bool operator()(filling cells) const { return first_mismatch(cells) == detail::none; }

    SUDOKU_COLD static constexpr explanation explain(filling cells) {
        const int front = first_mismatch(cells);
        return explanation{}.blaming(front).blaming(cells.size() - 1 - front);
    }

private:
    static constexpr int first_mismatch(filling cells) {
        const detail::digit_bits* const options = bits_of(cells);
        for (int front = 0, back = cells.size() - 1; front < back; ++front, --back) {
            if ((options[front] & options[back]) == 0) return front;
        }
        return detail::none;
    }

    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<reads_both_ways> /*exactly*/,
                                                   reads_both_ways /*test*/,
                                                   const detail::modeller& among) {
        for (int front = 0, back = among.count - 1; front < back; ++front, --back) {
            among.relate(front, back, [](int a, int b) { return a == b; });
        }
        return true;
    }
};

SUDOKU_END

#endif
