// The most stack that each call touches, found by painting a thread's stack and looking afterwards.
#include <pthread.h>
#include <sudoku/sudoku.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include "../support/boards.hpp"

namespace {

constexpr unsigned char paint = 0xA5;

struct trial {
    std::function<void()> call;
    std::vector<unsigned char> stack = std::vector<unsigned char>(std::size_t{1} << 20, paint);
    std::ptrdiff_t used = 0;
};

void* measure(void* argument) {
    auto& own = *static_cast<trial*>(argument);
    const auto* const top = static_cast<const unsigned char*>(__builtin_frame_address(0));
    own.call();
    own.used =
        top - &*std::ranges::find_if(own.stack, [](unsigned char byte) { return byte != paint; });
    return nullptr;
}

/// The worst over boards that take every path, including the result that the caller holds.
template <class Check>
void report(const char* name, const Check& check) {
    const std::vector<std::string> boards{std::string{test::puzzle},    std::string{test::solution},
                                          std::string{test::clashing},  std::string{test::stalling},
                                          std::string(81, '.'),         std::string(81, '?'),
                                          "..3" + std::string(78, '.'), "short"};
    volatile bool passed = false;
    trial own{[&] {
        for (const std::string& board : boards) passed = static_cast<bool>(check(board));
    }};
    own.call();  // so that the dynamic linker's work is not counted
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, own.stack.data(), own.stack.size());
    pthread_t thread{};
    if (pthread_create(&thread, &attributes, measure, &own) != 0) std::abort();
    pthread_join(thread, nullptr);
    std::printf("%-40s %6td bytes\n", name, own.used);
}

}  // namespace

int main() {
    using namespace sudoku;
    const auto nine = sized(9);
    const auto killer =
        classic.with(cage(15, "r1c1 r1c2 r1c3 r2c1"), cage("r5c5 r9c9"), thermo("r3c4 r3c5"));
    const auto lines =
        sized(9).with(diagonals, anti_knight, renban("r3c4 r3c5"), arrow("r9c1 r9c2 r9c3"));
    report("is_valid", [&](const auto& text) { return is_valid(text); });
    report("validate", [&](const auto& text) { return validate(text); });
    report("validate, side chosen at run time",
           [&](const auto& text) { return validate(text, nine); });
    report("validate, killer", [&](const auto& text) { return validate(text, killer); });
    report("validate, groups and lines", [&](const auto& text) { return validate(text, lines); });
    report("parse", [](const auto& text) { return parse("title\n" + text); });
    report("canonical_form", [](const auto& text) { return is_valid(canonical_form(text)); });
    report("validate_minimal", [&](const auto& text) { return validate_minimal(text); });
    report("count_solutions, side chosen at run time",
           [&](const auto& text) { return count_solutions(text, 2, nine).count; });
    report("validate_unique, killer",
           [&](const auto& text) { return validate_unique(text, killer); });
    report("diagnose, killer",
           [&](const auto& text) { return diagnose(text, [](const result& /*one*/) {}, killer); });
    report("validate_unique, groups and lines",
           [&](const auto& text) { return validate_unique(text, lines); });
    const auto read_and_prove = [](const std::string& items) {
        return [items](const std::string& /*board*/) {
            auto entries = read_puzzles(items);
            if (!entries.next() || !entries.current()) std::abort();
            const variant_puzzle& level = entries.current().puzzle();
            return validate_unique(level.givens(), level.rules());
        };
    };
    std::string items = ".Skyscraper~R1~3~.Cage~7~R5C1~R5C2";
    report("read_puzzles and validate_unique", read_and_prove(items));
    for (int depth = 0; depth < 8; ++depth) items.insert(0, ".Or.Cage~3~R6C1~R6C2").append(".End");
    report("the same, with blocks nested 8 deep", read_and_prove(items));
    report("validate, samurai", [](const auto& text) {
        return validate(view{21, [&](int row, int /*column*/) { return text[row == 0 ? 0 : 1]; }},
                        samurai);
    });
    report("validate_unique, samurai", [](const auto& text) {
        return validate_unique(sized_board{text.empty() ? 0 : 21}, samurai);
    });
    report("count_solutions, 16x16", [](const auto& text) {
        return count_solutions(sized_board{text.empty() ? 0 : 16}, 1).count;
    });
    report("count_solutions, 32x32", [](const auto& text) {
        return count_solutions(sized_board{text.empty() ? 0 : 32}, 1).count;
    });
}
