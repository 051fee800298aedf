#ifndef SUDOKU_DETAIL_TEXT_SEGMENT_HPP
#define SUDOKU_DETAIL_TEXT_SEGMENT_HPP

#include <sudoku/detail/text/damage.hpp>

#include <cstddef>
#include <cstdint>

// What the scanner makes of a phrase, for the table and the records.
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

/// What stands around a phrase. The later it is here, the more may be passed over.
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
    damage harm;  // forgiven if the rows agree on labels, or on a last separator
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
    facts.harm = undamaged;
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
};

template <int Capacity>
struct segment : segment_facts {
    char symbols[std::size_t{Capacity} * Capacity + 1]{};  // a row's label has the first
};

/// A row that is one cell short or long is damaged. Any other width may be another size.
constexpr bool is_about(std::int64_t width, int side) {
    return width >= side - 1 && width <= side + 1;
}

SUDOKU_END

#endif
