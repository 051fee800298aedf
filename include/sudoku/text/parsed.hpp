#ifndef SUDOKU_TEXT_PARSED_HPP
#define SUDOKU_TEXT_PARSED_HPP

#include <sudoku/core/config.hpp>
#include <sudoku/core/message.hpp>
#include <sudoku/core/result.hpp>

#include <cstdint>
#include <string_view>

// What the readers of text give.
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

SUDOKU_BEGIN_VALUES

/// A result with the place in a text that it is about. `require` takes it.
class [[nodiscard]] text_result {
public:
    SUDOKU_PER_ISA constexpr text_result() = default;
    SUDOKU_PER_ISA constexpr text_result(const result& outcome, std::int64_t at_line,
                                         std::int64_t at_column, std::int64_t nth_board = 0)
        : reason_(outcome), line_(at_line), column_(at_column), board_number_(nth_board) {}

    SUDOKU_PER_ISA constexpr explicit operator bool() const { return static_cast<bool>(reason_); }

    /// Where the fault is, or else where the board starts. Both count from 1, the column in
    /// characters. The column is 0 for a fault in the board and not in its text; the line is 0 for
    /// a fault in the rules, or where there is no text.
    SUDOKU_PER_ISA constexpr std::int64_t line() const { return line_; }
    SUDOKU_PER_ISA constexpr std::int64_t column() const { return column_; }

    /// From `validate_levels`: which board it is, counted from 1. Otherwise 0.
    SUDOKU_PER_ISA constexpr std::int64_t board_number() const { return board_number_; }

    /// The cause, without the place.
    SUDOKU_PER_ISA constexpr result reason() const { return reason_; }

    /// The place and the cause: "line 2, column 4: 'l' is not a digit or a blank...".
    SUDOKU_PER_ISA constexpr sudoku::message message() const { return message_on({}); }

protected:
    SUDOKU_PER_ISA constexpr sudoku::message message_on(std::string_view name) const {
        if (reason_ || (line_ == 0 && board_number_ == 0)) return reason_.message();
        sudoku::message text;
        detail::append_number(text.append(line_ != 0 ? "line " : "board "),
                              line_ != 0 ? line_ : board_number_);
        if (column_ != 0) detail::append_number(text.append(", column "), column_);
        if (!name.empty()) text.append(": ").append(name);
        return text.append(": ").append(reason_.message());
    }

private:
    friend detail::parsed_access;

    result reason_;
    std::int64_t line_ = 0;
    std::int64_t column_ = 0;
    std::int64_t board_number_ = 0;
};

/// A board that was read from text, or the reason why none was. True if there is a board, which
/// has not been checked against any rule.
template <class Board>
class [[nodiscard]] parsed : public text_result {
public:
    SUDOKU_PER_ISA constexpr parsed() = default;

    /// Blanks are '.'. After an error it is a board that no check passes.
    SUDOKU_PER_ISA constexpr const Board& board() const& { return board_; }
    SUDOKU_PER_ISA constexpr Board board() const&& { return board_; }

    /// Whether its record had a second board, which claims to be the solution.
    SUDOKU_PER_ISA constexpr bool has_solution() const { return has_solution_; }
    /// That second board. Without one it is a board that no check passes.
    SUDOKU_PER_ISA constexpr const Board& solution() const& { return solution_; }
    SUDOKU_PER_ISA constexpr Board solution() const&& { return solution_; }
    /// Whether that board is also the next entry. It is, unless just one of the two is full.
    SUDOKU_PER_ISA constexpr bool solution_follows() const { return solution_follows_; }

private:
    friend detail::parsed_access;

    Board board_{};
    Board solution_{};
    bool has_solution_ = false;
    bool solution_follows_ = false;
};

SUDOKU_END

#endif
