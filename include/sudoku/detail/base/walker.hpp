#ifndef SUDOKU_DETAIL_BASE_WALKER_HPP
#define SUDOKU_DETAIL_BASE_WALKER_HPP

#include <sudoku/detail/base/config.hpp>

#include <cstddef>
#include <span>
#include <type_traits>

SUDOKU_BEGIN_DETAIL

/// The iterator of the small collections. Its `Place` has `value()` and `next()`.
template <class Place>
struct walker {
    using reference = decltype(Place{}.value());
    using value_type = std::remove_const_t<reference>;
    using difference_type = std::ptrdiff_t;
    using iterator_category = std::forward_iterator_tag;
    using pointer = void;

    Place place;

    constexpr reference operator*() const { return place.value(); }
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
