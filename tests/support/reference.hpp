#ifndef SUDOKU_TESTS_REFERENCE_HPP
#define SUDOKU_TESTS_REFERENCE_HPP

#include <cstddef>
#include <set>
#include <string_view>

// Slow and plain, and shares no code with the library.
namespace reference {

/// The positions of the cells that are bad or that repeat, on a board of side 9 at most.
inline std::set<std::size_t> conflicts(std::string_view board, std::size_t box_rows = 3,
                                       std::size_t box_columns = 3) {
    const std::size_t side = box_rows * box_columns;
    std::set<std::size_t> found;
    for (std::size_t a = 0; a < board.size(); ++a) {
        if (board[a] == '.' || board[a] == '0') continue;
        if (board[a] < '1' || board[a] > static_cast<char>('0' + side)) found.insert(a);
        for (std::size_t b = 0; b < a; ++b) {
            if (board[a] != board[b]) continue;
            const bool same_box = a / side / box_rows == b / side / box_rows &&
                                  a % side / box_columns == b % side / box_columns;
            if (a / side == b / side || a % side == b % side || same_box) found.insert({a, b});
        }
    }
    return found;
}

inline bool is_valid(std::string_view board, std::size_t box_rows = 3,
                     std::size_t box_columns = 3) {
    return conflicts(board, box_rows, box_columns).empty();
}

}  // namespace reference

#endif
