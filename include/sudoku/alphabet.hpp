#ifndef SUDOKU_ALPHABET_HPP
#define SUDOKU_ALPHABET_HPP

#include <sudoku/detail/base/config.hpp>

#include <cstdint>

SUDOKU_BEGIN_VALUES

/// How a text writes its digits. The caller chooses; it is never guessed. Boards in memory always
/// use `from_one`.
enum class alphabet : std::uint8_t {
    from_one,   ///< 1-9, then A for 10: 1-G on 16x16. Above side 9, decimal cells too.
    from_zero,  ///< 0 for 1, and so on: 0-F on 16x16. 0 is not a blank.
    letters,    ///< A for 1: A-P on 16x16. Up to side 26.
};

SUDOKU_END

#endif
