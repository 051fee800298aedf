#ifndef SUDOKU_CORE_BOARD_TRAITS_HPP
#define SUDOKU_CORE_BOARD_TRAITS_HPP

#include <sudoku/core/board.hpp>
#include <sudoku/core/ranges.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <span>
#include <type_traits>

// Which types are boards, and what a type alone says of a board's size.
SUDOKU_BEGIN
namespace detail {

/// The length that a type fixes, or `std::dynamic_extent`.
template <class T>
inline constexpr std::size_t extent_of = std::dynamic_extent;
template <class T, std::size_t Size>
inline constexpr std::size_t extent_of<T[Size]> = Size;
template <class T, std::size_t Size>
inline constexpr std::size_t extent_of<std::array<T, Size>> = Size;
template <class T, std::size_t Size>
inline constexpr std::size_t extent_of<std::span<T, Size>> = Size;

template <class T>
concept fixed_length = extent_of<T> != std::dynamic_extent;

template <class T>
concept sized_range = fixed_length<T> || is_sized_range<T>;

template <class Range>
struct element {
    using type = std::ranges::range_value_t<const Range>;
};
template <class Range>
    requires fixed_length<Range> || std::is_pointer_v<Range>
struct element<Range> {
    using type = std::remove_cvref_t<decltype(std::declval<Range&>()[0])>;
};
template <class Range>
using element_t = typename element<Range>::type;

template <class T>
concept c_string = std::same_as<T, const char*> || std::same_as<T, char*>;

/// A row, or a whole board laid flat.
template <class T>
concept cell_run = c_string<T> || (sized_range<T> && cell_like<element_t<T>>);

template <class T>
inline constexpr bool is_view = std::same_as<T, sized_board>;
template <class CellAt>
inline constexpr bool is_view<view<CellAt>> = true;

template <class T>
concept nested_board = !is_view<T> && sized_range<T> && !cell_run<T> && cell_run<element_t<T>>;

/// What a parameter written `int grid[9][9]` is. It must point to as many rows as the side.
template <class T>
concept row_pointer = std::is_pointer_v<T> && std::is_bounded_array_v<std::remove_pointer_t<T>> &&
                      cell_run<element_t<T>>;

template <class T>
concept has_rows = nested_board<T> || row_pointer<T>;

/// A board that knows its side and is asked for each cell.
template <class T>
concept viewed_board = is_view<T> && cell_like<std::invoke_result_t<const T&, int, int>>;

/// It may be a string literal, whose last element is not a cell.
template <class T>
concept char_array = fixed_length<T> && std::same_as<element_t<T>, char>;

template <class Run>
constexpr bool can_hold(int cells) {
    const auto count = static_cast<std::size_t>(cells);
    return !fixed_length<Run> || extent_of<Run> == count ||
           (char_array<Run> && extent_of<Run> == count + 1);
}

/// Whether the lengths that a board's type fixes allow this side.
template <class Board>
constexpr bool can_have_side(int side) {
    if constexpr (has_rows<Board>) {
        return (!fixed_length<Board> || extent_of<Board> == static_cast<std::size_t>(side)) &&
               can_hold<element_t<Board>>(side);
    } else {
        return can_hold<Board>(side * side);
    }
}

template <class Board>
constexpr bool can_be_square() {
    for (int side = 1; side <= max_side; ++side) {
        if (can_have_side<Board>(side)) return true;
    }
    return false;
}

/// Its type gives its side: by both dimensions, or by the rows that it points to. Rows of `char`
/// do not, for they may end in a NUL.
template <class T>
concept fixed_board = (nested_board<T> && fixed_length<T> && fixed_length<element_t<T>>) ||
                      (row_pointer<T> && !char_array<element_t<T>>);

template <fixed_board Board>
inline constexpr std::size_t side_of =
    extent_of<std::conditional_t<row_pointer<Board>, element_t<Board>, Board>>;

/// No value of its type can have the wrong shape for this side.
template <class Board, std::size_t Side>
concept always_fits =
    nested_board<Board> && extent_of<Board> == Side && extent_of<element_t<Board>> == Side;

}  // namespace detail

/// The types that the checks read as boards.
template <class T>
concept board_like = detail::cell_run<T> || detail::has_rows<T> || detail::viewed_board<T>;

SUDOKU_END

#endif
