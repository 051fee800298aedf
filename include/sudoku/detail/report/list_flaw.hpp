#ifndef SUDOKU_DETAIL_REPORT_LIST_FLAW_HPP
#define SUDOKU_DETAIL_REPORT_LIST_FLAW_HPP

#include <sudoku/cell.hpp>

#include <cstdint>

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

#endif
