#ifndef SUDOKU_DETAIL_BASE_WALKER_HPP
#define SUDOKU_DETAIL_BASE_WALKER_HPP

#include <sudoku/detail/base/config.hpp>

#include <cstddef>
#include <span>

SUDOKU_BEGIN_DETAIL

/// The iterator of the small collections. Its `Place` has `value()` and `next()`.
template <class Place>
struct walker {
    using value_type = decltype(Place{}.value());
    using difference_type = std::ptrdiff_t;
    using iterator_category = std::forward_iterator_tag;
    using reference = value_type;
    using pointer = void;

    Place place;

    constexpr value_type operator*() const { return place.value(); }
    constexpr walker& operator++() {
        place = place.next();
        return *this;
    }
    constexpr walker operator++(int) {
        const walker before = *this;
        ++*this;
        return before;
    }
    constexpr bool operator==(const walker&) const = default;
};

SUDOKU_END

#endif
