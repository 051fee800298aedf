// Reads and proves the hungriest 9x9 puzzles on a thread with musl's 128 KB of stack.
#include <pthread.h>
#include <sudoku/puzzle.hpp>

#include <string>

namespace {

/// Each line has its blocks nested to the limit, around a rule that takes much stack.
std::string catalogue() {
    std::string text;
    for (std::string puzzle : {".Lockout~4~R1C1~R1C2~R1C3~R1C2~R1C4", ".Regex~MTI~R1C1~R1C2",
                               ".Skyscraper~R1~3~", ".Sum~9_=_1_2~R1C1~R1C2"}) {
        const std::string alone = puzzle;
        for (int depth = 0; depth < 8; ++depth)
            puzzle.insert(0, ".Or.Cage~3~R5C1~R5C2").append(".End");
        text.append(alone).append(puzzle).append("\n");
    }
    return text;
}

void* count_open_puzzles(void* count) {
    for (const sudoku::parsed_puzzle& entry : sudoku::read_puzzles(catalogue())) {
        const sudoku::result verdict =
            sudoku::validate_unique(entry.puzzle().givens(), entry.puzzle().rules());
        *static_cast<int*>(count) += verdict.kind() == sudoku::fault::multiple_solutions ? 1 : 0;
    }
    return nullptr;
}

}  // namespace

int main() {
    pthread_attr_t settings;
    pthread_attr_init(&settings);
    pthread_attr_setstacksize(&settings, std::size_t{128} << 10);
    pthread_attr_setguardsize(&settings, std::size_t{1} << 20);  // so that no frame steps over it
    pthread_t thread{};
    int count = 0;
    if (pthread_create(&thread, &settings, count_open_puzzles, &count) != 0) return 2;
    pthread_join(thread, nullptr);
    return count == 4 ? 0 : 1;
}
