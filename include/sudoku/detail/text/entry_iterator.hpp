#ifndef SUDOKU_DETAIL_TEXT_ENTRY_ITERATOR_HPP
#define SUDOKU_DETAIL_TEXT_ENTRY_ITERATOR_HPP

#include <sudoku/detail/base/config.hpp>

#include <cstddef>

SUDOKU_BEGIN_DETAIL

/// The single-pass iterator of a reader, which has `next()`, `current()` and `is_shown_`.
template <class Reader, class Entry>
class entry_iterator {
public:
    using value_type = Entry;
    using difference_type = std::ptrdiff_t;

    constexpr entry_iterator() = default;
    constexpr explicit entry_iterator(Reader* owner)
        : owner_(owner), is_live_(owner->is_shown_ || show_next()) {}

    constexpr const value_type& operator*() const { return owner_->current(); }
    constexpr const value_type* operator->() const { return &owner_->current(); }
    constexpr entry_iterator& operator++() {
        is_live_ = show_next();
        return *this;
    }
    constexpr void operator++(int) { ++*this; }
    constexpr bool operator==(const entry_iterator& other) const {
        return is_live_ == other.is_live_;
    }

private:
    constexpr bool show_next() {
        const bool has_entry = owner_->next();
        return owner_->is_shown_ = has_entry;
    }

    Reader* owner_ = nullptr;
    bool is_live_ = false;
};

SUDOKU_END

#endif
