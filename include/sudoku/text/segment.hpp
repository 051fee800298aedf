#ifndef SUDOKU_TEXT_SEGMENT_HPP
#define SUDOKU_TEXT_SEGMENT_HPP

#include <sudoku/text/reasons.hpp>

#include <cstddef>
#include <cstdint>

// A segment is what the scanner makes of a line or a list: a row, a board, a gap or a title. The
// table and the records work on segments alone.
SUDOKU_BEGIN_DETAIL

enum class segment_kind : std::uint8_t {
    nothing,   // keys, and the punctuation of lists
    gap,       // an empty line, a comment or a ruler
    faint,     // a ruler, or a row of blanks if its grid writes blanks that way
    row,       // which may be damaged
    board,     // which may be damaged
    boundary,  // a title, or the end of a list of lists
    end,
};

/// What stands around a list of words. The later it is here, the more may be passed over.
enum class setting : std::uint8_t {
    line,
    list,
    quoted,  // a line of a long string
    tagged,  // a line with tags
    value,   // a member of an object, or the text around a list
    beside_board,
};

enum class blank_style : std::uint8_t { written, dashes, spaces, terminated_fields };

/// The key of YAML, or the tag of XML, that a board stands under.
enum class key_kind : std::uint8_t { none, other, solution };

inline constexpr int no_label = -1;

/// What a table needs to know of a line. Its neighbours decide the rest.
/// With default member values, Clang would spell out each unused row in every stage of a level
/// file.
struct row_facts {
    text_place start;
    damage error;  // forgiven if the rows agree on labels, or on a last separator
    int width;
    int bars;
    int label;        // its place in a sequence such as 1, 2, 3 or A, B, C
    int counts_from;  // 0 or 1, if its cells count up as a header's would
    blank_style blanks;
    key_kind key;
    bool is_terminated;     // by a separator
    bool starts_empty;      // with an empty field
    bool has_empty_fields;  // before the separator that terminates it
    bool may_be_title;
    bool is_worded;
    bool is_number;  // alone on its line
    bool is_size;    // that number is the side
    bool has_cells;  // one in each place or some of them, so it could complete a grid
};

constexpr row_facts row_at(text_place start) {
    row_facts facts{};
    facts.start = start;
    facts.error = undamaged;
    facts.label = no_label;
    facts.counts_from = -1;
    return facts;
}

/// What a record shows of a puzzle that it may have lost.
struct record_notes {
    bool has_empty_field;
    bool has_empty_field_first;  // right before its first board
};

struct segment_facts : row_facts {
    segment_kind kind = segment_kind::nothing;
    std::int64_t depth = 0;        // of the record that its board belongs to
    bool is_listed = false;        // in a list, where each board stands alone
    bool wraps_table = false;      // it closes a list or a string, whose grid is in the record
    std::int64_t ends_depth = -1;  // of the record that ends after it
    record_notes notes{};
    text_place end{};
    bool has_comment = false;
};

template <int Capacity>
struct segment : segment_facts {
    char symbols[std::size_t{Capacity} * Capacity + 1]{};  // a row's label has the first
};

/// A row that is one cell short or long is damaged. Any other width may be another size.
constexpr bool is_about(std::int64_t width, int side) {
    return width >= side - 1 && width <= side + 1;
}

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
        bool has_items;  // that were segments by themselves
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
        inner() = {
            is_list ? scope_kind::list : scope_kind::lines, bracket == '{' && !is_list, {}, false};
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
