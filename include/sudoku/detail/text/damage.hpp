#ifndef SUDOKU_DETAIL_TEXT_DAMAGE_HPP
#define SUDOKU_DETAIL_TEXT_DAMAGE_HPP

#include <sudoku/detail/report/visitors.hpp>
#include <sudoku/detail/text/reasons.hpp>

#include <cstdint>

SUDOKU_BEGIN_DETAIL

/// Counted from 1, the column in characters.
struct text_place {
    std::int64_t line;
    std::int64_t column;
};

/// What is wrong with a piece of text, and where.
struct damage {
    const reason* cause;
    text_place where;
    std::int64_t found;
    std::int64_t expected;
};

inline constexpr damage undamaged{&why::passed, {}, 0, 0};

constexpr bool is_damaged(const damage& harm) { return harm.cause->kind != fault::none; }

SUDOKU_END

#endif
