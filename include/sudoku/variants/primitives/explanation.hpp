#ifndef SUDOKU_VARIANTS_PRIMITIVES_EXPLANATION_HPP
#define SUDOKU_VARIANTS_PRIMITIVES_EXPLANATION_HPP

#include <sudoku/rules/constraints.hpp>

#include <cstdint>
#include <string_view>

// How a test says why its cells fail.
SUDOKU_BEGIN

namespace detail {
struct borrowed_test;
}

/// What a test's `explain(filling)` says of cells that fail it. With no more than `explanation{}`,
/// the message is the rule's own.
class explanation {
public:
    constexpr explanation() = default;

    /// "cage 1 at r1c1 sums to 15, not 14"
    static constexpr explanation wrong_sum(std::int64_t found, std::int64_t expected) {
        return explanation{{.cause = &why::wrong_sum, .found = found, .expected = expected}};
    }

    /// "cage 1 at r1c1 can no longer sum to 14"
    static constexpr explanation sum_out_of_reach(std::int64_t expected) {
        return explanation{{.cause = &why::sum_out_of_reach, .expected = expected}};
    }

    /// With a constant that holds "sees": "skyscraper 1 at r1c1 sees 3, not 4"
    template <const std::string_view& Verb>
    static constexpr explanation wrong_number(std::int64_t found, std::int64_t expected) {
        return explanation{
            {.cause = &why::wrong_number, .found = found, .expected = expected, .phrase = &Verb}};
    }

    /// "quadruple 1 at r1c1 has 0 of the digit 7, but needs at least 1"
    static constexpr explanation wrong_count(int digit, int found, int least, int most) {
        const std::string_view& bound = least == most   ? why::nothing
                                        : found < least ? why::at_least
                                                        : why::at_most;
        return explanation{{.cause = &why::wrong_count,
                            .digit = digit,
                            .found = found,
                            .expected = found < least ? least : most,
                            .phrase = &bound}};
    }

    /// With a constant that holds "needs a gap of": "whisper 1 at r1c1 and r1c2 needs a gap of 4".
    /// The blamed cells stay, and so does an explanation that has numbers already.
    template <const std::string_view& Phrase>
    [[nodiscard]] constexpr explanation needing(std::int64_t expected) const {
        explanation numbered = *this;
        if (!detail::is_fault(said_.facts)) {
            numbered.said_.facts = {
                .cause = &why::unmet_number, .expected = expected, .phrase = &Phrase};
        }
        return numbered;
    }

    /// The same, naming the cell at this position too. If none is named, all are at fault.
    [[nodiscard]] constexpr explanation blaming(int position) const {
        explanation sharper = *this;
        if (position >= 0 && position < max_constraint_cells) {
            sharper.said_.blamed[position / 64] |= std::uint64_t{1} << position % 64;
        }
        return sharper;
    }

private:
    constexpr explicit explanation(const detail::finding& facts) : said_{facts} {}

    /// The same for a larger constraint, which has these cells at these positions.
    friend constexpr explanation placed_at(const explanation& part, const std::uint8_t* positions,
                                           int count) {
        const std::uint64_t* const blamed = part.said_.blamed;
        explanation whole{part.said_.facts};
        for (int nth = 0; nth < count; ++nth) {
            if ((blamed[0] | blamed[1]) == 0 || (blamed[nth / 64] >> nth % 64 & 1U) != 0) {
                whole = whole.blaming(positions[nth]);
            }
        }
        return whole;
    }

    friend constexpr detail::failure failure_in(const explanation& given) { return given.said_; }
    friend detail::borrowed_test;

    detail::failure said_{};
};

SUDOKU_END

#endif
