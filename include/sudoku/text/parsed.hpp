#ifndef SUDOKU_TEXT_PARSED_HPP
#define SUDOKU_TEXT_PARSED_HPP

#include <sudoku/core/config.hpp>
#include <sudoku/core/message.hpp>
#include <sudoku/core/result.hpp>
#include <sudoku/text/characters.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// What the readers of text give.
namespace sudoku::why {

struct entry_name {
    static constexpr std::size_t capacity = 127;

    char text[capacity];
    std::uint8_t size;

    /// With other types of argument, compilers would weigh the constructor for iterators, slowly.
    constexpr std::string_view view() const { return {&text[0], std::size_t{size}}; }
};

}  // namespace sudoku::why

SUDOKU_BEGIN_DETAIL

using why::entry_name;

/// A text that was too long for its room is cut between characters, and ends in "...". Gives its
/// size.
constexpr std::size_t cut_to_fit(char* text, std::size_t size, std::size_t room) {
    constexpr std::string_view cut = "...";
    if (size <= room) return size;
    for (size = room - cut.size(); size > 0 && (text[size] & 0xC0) == 0x80;) --size;
    return size + cut.copy(text + size, cut.size());
}

/// Adds a line of a field.
constexpr void append_to(entry_name& name, std::string_view text, escaping escapes) {
    std::size_t size = name.size;
    const auto add = [&](char byte) {
        if (size++ < entry_name::capacity) name.text[size - 1] = byte;
    };
    if (size > 0 && !text.empty()) add(' ');
    for_each_byte(text, escapes, add);
    name.size = static_cast<std::uint8_t>(cut_to_fit(name.text, size, entry_name::capacity));
}

/// Lets the reader fill one `parsed` in place, which is quicker than making one for each board.
struct parsed_access {
    static constexpr auto& board(auto& entry) { return entry.board_; }

    static constexpr auto& solution(auto& entry) { return entry.solution_; }
    static constexpr void move_down(auto& entry, std::int64_t lines) { entry.line_ += lines; }

    static constexpr auto& new_solution(auto& entry, bool follows) {
        entry.solution_follows_ = follows;
        entry.has_solution_ = true;
        return entry.solution_;
    }

    static constexpr void accept(auto& entry, std::int64_t line, std::int64_t column) {
        if (!entry) entry.reason_ = {};
        if (entry.has_solution_) entry.solution_ = {};
        entry.has_solution_ = entry.solution_follows_ = false;
        entry.is_only_board_ = entry.is_in_other_field_ = false;
        entry.name_.size = 0;
        entry.line_ = line;
        entry.column_ = column;
    }

    static constexpr void describe(auto& entry, const entry_name& name, bool is_only_board,
                                   bool is_in_other_field) {
        if (name.size != 0) entry.name_ = name;
        entry.is_only_board_ = is_only_board;
        entry.is_in_other_field_ = is_in_other_field;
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

    /// The `name` or `title` of its record, also after an error, or empty.
    SUDOKU_PER_ISA constexpr std::string_view name() const { return name_.view(); }

    /// Whether it is all the boards of a record whose fields have names. If it is full, that
    /// record's puzzle may be in a form that was not read.
    SUDOKU_PER_ISA constexpr bool is_only_board_of_record() const { return is_only_board_; }

    /// Whether it is in a field whose name is not that of a puzzle or a solution, beside other
    /// boards.
    SUDOKU_PER_ISA constexpr bool is_in_other_field() const { return is_in_other_field_; }

private:
    friend detail::parsed_access;

    Board board_{};
    Board solution_{};
    bool has_solution_ = false;
    bool solution_follows_ = false;
    bool is_only_board_ = false;
    bool is_in_other_field_ = false;
    why::entry_name name_{};
};

SUDOKU_END

#endif
