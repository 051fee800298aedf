#ifndef SUDOKU_DETAIL_BASE_RANGES_HPP
#define SUDOKU_DETAIL_BASE_RANGES_HPP

#include <sudoku/detail/base/config.hpp>

#include <initializer_list>
#include <span>

SUDOKU_BEGIN_DETAIL

// The standard range concepts are slow to compile, even behind a `||`. So the usual lists go around
// them.

template <class Range>
struct standard_item {};
template <class Range>
    requires std::ranges::input_range<const Range>
struct standard_item<Range> {
    using type = std::ranges::range_value_t<const Range>;
};

/// What a range holds. Anything else has no `type`.
template <class Range>
struct range_item : standard_item<Range> {};
template <class Item>
struct range_item<std::initializer_list<Item>> {
    using type = Item;
};

template <class Range>
using item_of = typename range_item<Range>::type;

template <class Range>
inline constexpr bool is_sized_range = std::ranges::sized_range<const Range>;
template <class Range>
inline constexpr bool is_contiguous_range = std::ranges::contiguous_range<const Range>;

/// The start of an array, as a range.
struct first_numbers {
    const int* numbers;
    int count;

    constexpr const int* begin() const { return numbers; }
    constexpr const int* end() const { return numbers + count; }
};

template <>
struct range_item<first_numbers> {
    using type = int;
};

SUDOKU_END

#endif
