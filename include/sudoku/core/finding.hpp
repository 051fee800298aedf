#ifndef SUDOKU_CORE_FINDING_HPP
#define SUDOKU_CORE_FINDING_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/core/cell_list.hpp>
#include <sudoku/core/reasons.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

// How a fault travels from the code that finds it to the caller.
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
    bool has_all_suspects = true;
    int first_line = 0;              // of a damaged board in a text
    std::uint16_t suspects = 0;      // if this is the first of them, and stands for "no solution"
    std::uint16_t other_number = 0;  // from 1, of a second rule, whose name is the phrase
    std::uint32_t digits = 0;        // a bit for each
};

/// A level's name, short enough to stand in a message.
struct level_name {
    static constexpr std::size_t capacity = 32;

    char text[capacity + 1]{};
};

}  // namespace sudoku::why

// A check reports each fault by a call of `visit(finding, cells)`, with any range of cells, and
// stops when that returns false.
SUDOKU_BEGIN_DETAIL

using why::finding;
using why::list_fault;
using why::list_flaw;
using why::reason;

using few_cells = std::initializer_list<cell>;
using no_cells = few_cells;

constexpr bool is_fault(const finding& facts) { return facts.cause->kind != fault::none; }

/// A visitor that keeps the first fault and stops.
template <class Result>
struct keep_first {
    Result* first;

    template <class Cells>
    constexpr bool operator()(const finding& facts, const Cells& cells) const {
        record(*first, facts, cells);
        return false;
    }
};
template <class Result>
keep_first(Result*) -> keep_first<Result>;

/// A visitor that only stops.
struct stop_at_once {
    template <class Cells>
    constexpr bool operator()(const finding& /*facts*/, const Cells& /*cells*/) const {
        return false;
    }
};

SUDOKU_END

#endif
