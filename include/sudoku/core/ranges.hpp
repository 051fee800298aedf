#ifndef SUDOKU_CORE_RANGES_HPP
#define SUDOKU_CORE_RANGES_HPP

#include <sudoku/core/config.hpp>

#include <cstddef>
#include <initializer_list>
#include <span>
#include <type_traits>

// The little that the library needs of ranges and iterators, without the cost of <ranges>.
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

/// The iterator of the small collections. Its `Place` has `value()` and `next()`.
template <class Place>
struct small_iterator {
    using reference = decltype(Place{}.value());
    using value_type = std::remove_const_t<reference>;
    using difference_type = std::ptrdiff_t;
    using iterator_category = std::forward_iterator_tag;
    using pointer = void;

    Place place;

    constexpr reference operator*() const { return place.value(); }
    constexpr small_iterator& operator++() {
        place = place.next();
        return *this;
    }
    constexpr small_iterator operator++(int) {
        const small_iterator before = *this;
        ++*this;
        return before;
    }
    constexpr bool operator==(const small_iterator&) const = default;
};

SUDOKU_END

#endif
