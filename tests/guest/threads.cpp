// Calls before main, and from many threads at once.
#include <sudoku/validate.hpp>

#include <atomic>
#include <thread>
#include <vector>

#include "../support/boards.hpp"
#include "everything.hpp"

namespace {

bool is_right() noexcept {
    return check_everything(test::puzzle_text, sudoku::validate(test::clashing));
}

const bool was_right_before_main = is_right();

}  // namespace

int main() {
    std::atomic<int> right = 0;
    std::vector<std::thread> threads(8);
    for (std::thread& thread : threads) {
        thread = std::thread{[&] {
            for (int round = 0; round < 20; ++round) right += is_right() ? 1 : 0;
        }};
    }
    for (std::thread& thread : threads) thread.join();
    return was_right_before_main && right == 8 * 20 ? 0 : 1;
}
