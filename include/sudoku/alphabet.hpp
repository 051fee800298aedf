#ifndef SUDOKU_ALPHABET_HPP
#define SUDOKU_ALPHABET_HPP

#include <sudoku/detail/board/cell_values.hpp>

#include <cstdint>

namespace sudoku {

/// How a text writes its digits. The caller chooses; it is never guessed. Boards in memory always
/// use `from_one`.
enum class alphabet : std::uint8_t {
    from_one,   ///< 1-9, then A for 10: 1-G on 16x16. Above side 9, decimal cells too.
    from_zero,  ///< 0 for 1, and so on: 0-F on 16x16. 0 is not a blank.
    letters,    ///< A for 1: A-P on 16x16. Up to side 26.
};

namespace detail::inline SUDOKU_ISA {

constexpr bool can_write(alphabet symbols, int side) {
    return symbols != alphabet::letters || side <= 26;
}

/// How an alphabet writes a digit, which is not 0.
constexpr char written_as(int digit, alphabet symbols) {
    if (symbols == alphabet::letters) return static_cast<char>('A' + digit - 1);
    if (symbols == alphabet::from_zero) return digit == 1 ? '0' : symbol_of(digit - 1);
    return symbol_of(digit);
}

}  // namespace detail::inline SUDOKU_ISA
}  // namespace sudoku

#endif
