#ifndef SUDOKU_FAULT_HPP
#define SUDOKU_FAULT_HPP

#include <sudoku/detail/base/config.hpp>

#include <cstdint>
#include <string_view>

SUDOKU_BEGIN_VALUES

/// The kinds of fault. Their names and numbers are stable: new kinds go at the end.
enum class fault : std::uint8_t {
    none,
    malformed_rule,
    wrong_size,
    ragged_row,
    null_pointer,
    bad_cell,
    repeated_digit,
    broken_rule,
    changed_given,
    empty_cell,
    no_solution,
    multiple_solutions,
    redundant_given,
    undecided,
    bad_text,
    bad_argument,
};

/// The enumerator's own name, such as "repeated_digit"; "unknown" for any other value.
SUDOKU_PER_ISA constexpr std::string_view name_of(fault kind) {
    switch (kind) {
        case fault::none: return "none";
        case fault::malformed_rule: return "malformed_rule";
        case fault::wrong_size: return "wrong_size";
        case fault::ragged_row: return "ragged_row";
        case fault::null_pointer: return "null_pointer";
        case fault::bad_cell: return "bad_cell";
        case fault::repeated_digit: return "repeated_digit";
        case fault::broken_rule: return "broken_rule";
        case fault::changed_given: return "changed_given";
        case fault::empty_cell: return "empty_cell";
        case fault::no_solution: return "no_solution";
        case fault::multiple_solutions: return "multiple_solutions";
        case fault::redundant_given: return "redundant_given";
        case fault::undecided: return "undecided";
        case fault::bad_text: return "bad_text";
        case fault::bad_argument: return "bad_argument";
    }
    return "unknown";
}

SUDOKU_END

#endif
