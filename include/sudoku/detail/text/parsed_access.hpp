#ifndef SUDOKU_DETAIL_TEXT_PARSED_ACCESS_HPP
#define SUDOKU_DETAIL_TEXT_PARSED_ACCESS_HPP

#include <sudoku/detail/base/config.hpp>

#include <cstdint>

SUDOKU_BEGIN_DETAIL

/// Lets the reader fill one `parsed` in place, which is quicker than making one for each board.
struct parsed_access {
    static constexpr auto& board(auto& entry) { return entry.board_; }

    static constexpr auto& new_solution(auto& entry, bool follows) {
        entry.solution_follows_ = follows;
        entry.has_solution_ = true;
        return entry.solution_;
    }

    static constexpr void accept(auto& entry, std::int64_t line, std::int64_t column) {
        if (!entry) entry.reason_ = {};
        if (entry.has_solution_) entry.solution_ = {};
        entry.has_solution_ = entry.solution_follows_ = false;
        entry.line_ = line;
        entry.column_ = column;
    }

    template <class Error>
    static constexpr void refuse(auto& entry, const Error& error) {
        entry = {};
        static_cast<Error&>(entry) = error;
    }
};

SUDOKU_END

#endif
