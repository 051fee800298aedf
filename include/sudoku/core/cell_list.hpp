#ifndef SUDOKU_CORE_CELL_LIST_HPP
#define SUDOKU_CORE_CELL_LIST_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/core/cell_traits.hpp>
#include <sudoku/core/ranges.hpp>
#include <sudoku/core/strings.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

// The cells of a rule, in order. A list cannot throw, so it remembers what was wrong with its
// input.
namespace sudoku::why {

enum class list_fault : std::uint8_t {
    none,
    null_text,
    bad_text,
    off_board,
    in_a_hole,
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

}  // namespace sudoku::why

SUDOKU_BEGIN_DETAIL

/// Reads names such as r1c1 or R12C3, with white space or commas between them.
class cell_names {
public:
    constexpr cell_names(const char* text, std::size_t size) : text_(text), size_(size) {}

    constexpr bool has_more() {
        while (is_space(peek()) || peek() == ',') ++taken_;
        return taken_ < size_;
    }

    /// False if what comes next names no cell.
    constexpr bool take(cell& at) { return take_index('r', at.row) && take_index('c', at.column); }

    constexpr int offset() const { return clamp_to<int>(taken_); }

private:
    constexpr char peek() const { return taken_ < size_ ? text_[taken_] : '\0'; }

    /// Takes a letter, in either case, and the number after it, which counts from 1.
    constexpr bool take_index(char letter, int& index) {
        constexpr int too_large = 100'000;
        if (peek() != letter && peek() != letter - 'a' + 'A') return false;
        const std::size_t first_figure = ++taken_;
        int value = 0;
        for (; is_figure(peek()) && value < too_large; ++taken_) {
            value = value * 10 + (peek() - '0');
        }
        index = value - 1;
        return taken_ != first_figure;
    }

    const char* text_;
    std::size_t size_;
    std::size_t taken_ = 0;
};

SUDOKU_END

SUDOKU_BEGIN_VALUES

/// The most cells in one constraint: a cage, a line, a group.
inline constexpr int max_constraint_cells = 81;

class cell_list;

template <>
struct detail::range_item<cell_list> {
    using type = cell;
};

template <class Cells>
concept cell_range = std::same_as<detail::item_of<Cells>, cell>;

/// Cells in order, owned: from text such as "r1c1 r1c2", from braces, or from any range of `cell`.
/// It remembers bad input, and a rule that lists it is then reported as malformed.
class cell_list {
    struct member {
        const std::uint8_t* pair;

        SUDOKU_PER_ISA constexpr cell value() const { return {pair[0], pair[1]}; }
        SUDOKU_PER_ISA constexpr member next() const { return {pair + 2}; }
        SUDOKU_PER_ISA constexpr bool operator==(const member&) const = default;
    };

public:
    using iterator = detail::small_iterator<member>;
    using const_iterator = iterator;
    using value_type = cell;

    SUDOKU_PER_ISA constexpr cell_list() = default;

    SUDOKU_PER_ISA constexpr cell_list(std::initializer_list<cell> cells) {
        for (const cell at : cells) push_back(at);
    }

    template <cell_range Cells>
    SUDOKU_PER_ISA constexpr cell_list(const Cells& cells) {
        for (const cell at : cells) {
            if (flaw_.cause != cause::none) return;
            push_back(at);
        }
    }

    /// Names such as r1c1 or R12C3, counted from 1, with spaces or commas between them.
    template <std::convertible_to<std::string_view> Text>
    SUDOKU_PER_ISA constexpr cell_list(const Text& text) {
        const detail::text_argument names{text};
        if (names.is_null()) flaw_.cause = cause::null_text;
        read(names.text());
    }

    SUDOKU_PER_ISA constexpr void push_back(cell at) {
        if (flaw_.cause != cause::none) return;
        if (at.row < 0 || at.row >= max_side || at.column < 0 || at.column >= max_side) {
            flaw_ = {cause::off_board, at};
        } else if (size_ == max_constraint_cells) {
            flaw_ = {cause::too_long, at};
        } else {
            pairs_[std::ptrdiff_t{2} * size_] = static_cast<std::uint8_t>(at.row);
            pairs_[2 * size_ + 1] = static_cast<std::uint8_t>(at.column);
            ++size_;
        }
    }

    /// False if it was given bad text, a cell on no board, or too many cells.
    SUDOKU_PER_ISA constexpr bool is_intact() const { return flaw_.cause == cause::none; }

    SUDOKU_PER_ISA constexpr bool empty() const { return size_ == 0; }
    SUDOKU_PER_ISA constexpr std::size_t size() const { return size_; }
    /// Past the end it gives `cell{-1, -1}`, which is on no board.
    SUDOKU_PER_ISA constexpr cell operator[](std::size_t index) const {
        return index < size_ ? member{pairs_ + 2 * index}.value() : cell{-1, -1};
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
    using cause = why::list_fault;

    SUDOKU_PER_ISA friend constexpr why::list_flaw flaw_of(const cell_list& list) {
        return list.flaw_;
    }

    SUDOKU_PER_ISA friend constexpr void clear(cell_list& list) {
        list.flaw_ = {};
        list.size_ = 0;
    }

    /// The row and the column of each cell in turn.
    SUDOKU_PER_ISA friend constexpr const std::uint8_t* pairs_of(const cell_list& list) {
        return list.pairs_;
    }

    SUDOKU_PER_ISA constexpr void read(std::string_view text) {
        for (detail::cell_names names{text.data(), text.size()}; is_intact() && names.has_more();) {
            if (cell at{}; names.take(at)) {
                push_back(at);
            } else {
                flaw_ = {cause::bad_text, {0, names.offset()}};
            }
        }
    }

    // A short list is all in its first few bytes.
    why::list_flaw flaw_{};
    std::uint8_t size_ = 0;
    std::uint8_t pairs_[2 * max_constraint_cells]{};
};

SUDOKU_END

#endif
