#ifndef SUDOKU_CELL_LIST_HPP
#define SUDOKU_CELL_LIST_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/base/walker.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <type_traits>

SUDOKU_BEGIN_TEMPLATES

namespace sudoku {

/// The most cells in one constraint: a cage, a line, a group.
inline constexpr int max_constraint_cells = 81;

template <class Cells>
concept cell_range =
    std::same_as<Cells, std::initializer_list<cell>> ||  // the usual case, and quick to compile
    (std::ranges::input_range<const Cells> &&
     std::same_as<std::ranges::range_value_t<const Cells>, cell>);

namespace detail {

struct list_member {
    const std::uint8_t* pair;

    SUDOKU_PER_ISA constexpr cell value() const { return {pair[0], pair[1]}; }
    SUDOKU_PER_ISA constexpr list_member next() const { return {pair + 2}; }
    SUDOKU_PER_ISA constexpr bool operator==(const list_member&) const = default;
};

enum class list_fault : std::uint8_t {
    none,
    null_text,
    bad_text,
    off_board,
    too_long,
    repeated,
    empty
};

/// What is wrong with a list of cells.
struct list_flaw {
    list_fault cause;
    cell at;  // for bad text, the column is the offset of the fault

    SUDOKU_PER_ISA constexpr bool operator==(const list_flaw&) const = default;
};

}  // namespace detail

/// Cells in order, owned: from text such as "r1c1 r1c2", from braces, or from any range of `cell`.
/// It remembers bad input, and a rule that lists it is then reported as malformed.
class cell_list {
public:
    using iterator = detail::walker<detail::list_member>;
    using const_iterator = iterator;
    using value_type = cell;

    SUDOKU_PER_ISA constexpr cell_list() = default;

    SUDOKU_PER_ISA constexpr cell_list(std::initializer_list<cell> cells) {
        for (const cell at : cells) push_back(at);
    }

    template <cell_range Cells>
    SUDOKU_PER_ISA constexpr cell_list(const Cells& cells) {
        for (const cell at : cells) {
            if (!is_intact()) return;
            push_back(at);
        }
    }

    /// Names such as r1c1 or R12C3, counted from 1, with spaces or commas between them.
    template <std::convertible_to<std::string_view> Text>
    SUDOKU_PER_ISA constexpr cell_list(const Text& text) {
        if constexpr (std::is_pointer_v<Text>) {
            if (text == nullptr) {
                flaw_.cause = cause::null_text;
                return;
            }
        }
        read(text);
    }

    SUDOKU_PER_ISA constexpr void push_back(cell at) {
        if (!is_intact()) return;
        if (!detail::is_on_board(at, max_side)) {
            flaw_ = {cause::off_board, at};
        } else if (size_ == max_constraint_cells) {
            flaw_ = {cause::too_long, at};
        } else {
            std::uint8_t* const pair = pairs_ + 2 * size();
            pair[0] = static_cast<std::uint8_t>(at.row);
            pair[1] = static_cast<std::uint8_t>(at.column);
            ++size_;
        }
    }

    /// False if it was given bad text, a cell on no board, or too many cells.
    SUDOKU_PER_ISA constexpr bool is_intact() const { return flaw_.cause == cause::none; }

    SUDOKU_PER_ISA constexpr bool empty() const { return size_ == 0; }
    SUDOKU_PER_ISA constexpr std::size_t size() const { return size_; }
    /// Past the end it gives `cell{-1, -1}`, which is on no board.
    SUDOKU_PER_ISA constexpr cell operator[](std::size_t index) const {
        return index < size_ ? detail::list_member{pairs_ + 2 * index}.value() : cell{-1, -1};
    }
    SUDOKU_PER_ISA constexpr iterator begin() const { return {{pairs_}}; }
    SUDOKU_PER_ISA constexpr iterator end() const { return {{pairs_ + 2 * size()}}; }

    SUDOKU_PER_ISA constexpr bool operator==(const cell_list& other) const {
        for (std::size_t index = 0; index < size_; ++index) {
            if ((*this)[index] != other[index]) return false;
        }
        return size_ == other.size_ && flaw_ == other.flaw_;
    }

private:
    using cause = detail::list_fault;

    SUDOKU_PER_ISA friend constexpr detail::list_flaw flaw_of(const cell_list& list) {
        return list.flaw_;
    }

    /// Takes a letter, in either case, and the number after it. Gives -1 if they are not there.
    SUDOKU_PER_ISA static constexpr int take_number(std::string_view& text, char letter) {
        constexpr int too_large = 100'000;
        if (text.empty() || (text.front() != letter && text.front() != letter - 'a' + 'A')) {
            return -1;
        }
        int number = -1;
        text.remove_prefix(1);
        while (!text.empty() && text.front() >= '0' && text.front() <= '9' && number < too_large) {
            number = (number < 0 ? 0 : number * 10) + (text.front() - '0');
            text.remove_prefix(1);
        }
        return number;
    }

    SUDOKU_PER_ISA constexpr void read(std::string_view text) {
        for (std::string_view rest = text; !rest.empty() && is_intact();) {
            const char next = rest.front();
            if (next == ' ' || next == ',' || (next >= '\t' && next <= '\r')) {
                rest.remove_prefix(1);
                continue;
            }
            const int row = take_number(rest, 'r');
            const int column = row < 0 ? -1 : take_number(rest, 'c');
            if (column < 0) {
                flaw_ = {cause::bad_text, {0, static_cast<int>(text.size() - rest.size())}};
            } else {
                push_back({row - 1, column - 1});
            }
        }
    }

    std::uint8_t pairs_[2 * max_constraint_cells]{};
    std::uint8_t size_ = 0;
    detail::list_flaw flaw_{};
};

}  // namespace sudoku

SUDOKU_END_TEMPLATES

#endif
