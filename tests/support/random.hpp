#ifndef SUDOKU_TESTS_RANDOM_HPP
#define SUDOKU_TESTS_RANDOM_HPP

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

namespace test {

/// Gives the same numbers with every standard library, which <random>'s distributions do not.
class random {
public:
    constexpr explicit random(std::uint64_t seed) : state_(seed) {}

    constexpr std::size_t below(std::size_t bound) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<std::size_t>(state_ >> 33U) % bound;
    }

    int between(int low, int high) {
        return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
    }

    std::vector<std::size_t> order(std::size_t size) {
        std::vector<std::size_t> items(size);
        std::iota(items.begin(), items.end(), 0);
        for (std::size_t left = size; left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
        return items;
    }

    /// A solved grid: a fixed pattern with its digits, lines, bands and stacks shuffled.
    std::string solved(std::size_t box_rows = 3, std::size_t box_columns = 3) {
        const std::size_t side = box_rows * box_columns;
        const std::vector<std::size_t> digits = order(side);
        const std::vector<std::size_t> columns = lines(box_rows, box_columns);
        std::string grid;
        for (const std::size_t row : lines(box_columns, box_rows)) {
            for (const std::size_t column : columns) {
                const std::size_t place = row % box_rows * box_columns + row / box_rows + column;
                grid += "123456789ABCDEFGHIJKLMNOPQRSTUVW"[digits[place % side]];
            }
        }
        return grid;
    }

    /// Blanks all but `givens` cells.
    std::string thinned(std::string grid, std::size_t givens) {
        const std::vector<std::size_t> cells = order(grid.size());
        for (std::size_t index = givens; index < cells.size(); ++index) grid[cells[index]] = '.';
        return grid;
    }

    /// Writes a random digit from 1 to `side` (at most 9) over a random cell.
    std::string scribbled(std::string grid, int side = 9) {
        const std::size_t at = below(grid.size());
        grid[at] = static_cast<char>('0' + between(1, side));
        return grid;
    }

private:
    std::vector<std::size_t> lines(std::size_t groups, std::size_t size) {
        std::vector<std::size_t> all;
        for (const std::size_t group : order(groups)) {
            for (const std::size_t line : order(size)) all.push_back(group * size + line);
        }
        return all;
    }

    std::uint64_t state_;
};

}  // namespace test

#endif
