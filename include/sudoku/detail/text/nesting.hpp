#ifndef SUDOKU_DETAIL_TEXT_NESTING_HPP
#define SUDOKU_DETAIL_TEXT_NESTING_HPP

#include <sudoku/detail/text/segment.hpp>

#include <cstdint>

SUDOKU_BEGIN_DETAIL

enum class scope_kind : std::uint8_t {
    lines,   // no brackets, or ( and {, as in a C array: each line is a record
    list,    // [: each board stands alone
    object,  // { with keys: all of it is a record
};

/// The brackets that are open.
class nesting {
public:
    struct scope {
        scope_kind kind;
        bool is_braced;
        record_notes notes;
    };

    constexpr std::int64_t depth() const { return depth_; }
    constexpr text_place outermost() const { return outermost_; }
    /// No list has closed since the latest one opened.
    constexpr bool is_innermost() const { return is_innermost_; }

    constexpr scope& at(std::int64_t depth) { return scopes_[depth < deepest ? depth : deepest]; }
    constexpr scope& inner() { return at(depth_); }

    constexpr void open(char bracket, text_place where) {
        if (depth_++ == 0) outermost_ = where;
        const bool is_list = bracket == '[' || depth_ >= deepest;
        inner() = {is_list ? scope_kind::list : scope_kind::lines, bracket == '{' && !is_list, {}};
        is_innermost_ = true;
    }

    constexpr void close() {
        --depth_;
        is_innermost_ = false;
    }

private:
    static constexpr std::int64_t deepest = 32;  // from here on, every bracket is a list

    scope scopes_[deepest + 1]{};
    std::int64_t depth_ = 0;
    text_place outermost_{};
    bool is_innermost_ = false;
};

SUDOKU_END

#endif
