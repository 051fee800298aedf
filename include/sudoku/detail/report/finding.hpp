#ifndef SUDOKU_DETAIL_REPORT_FINDING_HPP
#define SUDOKU_DETAIL_REPORT_FINDING_HPP

#include <sudoku/detail/report/reasons.hpp>

#include <cstdint>
#include <string_view>

namespace sudoku::why {

/// Which of two boards a fault is in.
enum class subject : std::uint8_t { board, puzzle, solution };

/// The index of a rule of which there is only one.
inline constexpr int unnumbered = -1;

/// What a `result` knows besides its cells. The pointers are to constants, so nothing can dangle,
/// and a compile error can show them by name.
struct finding {
    const reason* cause = &passed;
    const std::string_view* rule = &nothing;
    int index = 0;
    int digit = 0;
    std::int64_t found = 0;
    std::int64_t expected = 0;
    const std::string_view* phrase = &nothing;
    std::uint8_t grid = 0;  // from 1, where there are several
    subject about = subject::board;
    char first_symbol = '\0';  // of the alphabet that digits are shown in, or else they are numbers
    int first_line = 0;        // of a damaged board in a text
};

}  // namespace sudoku::why

#endif
