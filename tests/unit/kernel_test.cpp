#include <doctest/doctest.h>
#include <sys/mman.h>
#include <unistd.h>
#include <sudoku/validate.hpp>

#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include "../support/random.hpp"
#include "../support/reference.hpp"

namespace {

struct kernel {
    std::string name;
    bool (*is_valid)(const char*);
};

std::vector<kernel> find_kernels() {
    namespace detail = sudoku::detail;
    std::vector<kernel> found{
        {"is_valid", [](const char* text) { return sudoku::is_valid(std::string_view{text, 81}); }},
        {"portable", detail::is_valid_portable}};
#if defined(SUDOKU_X86_KERNELS)
    found.push_back({"AVX-512 method on plain instructions",
                     [](const char* text) { return detail::avx512::method(text); }});
    if (detail::has_avx2()) {
        found.push_back({"AVX2", detail::avx2::is_valid});
    } else {
        std::puts("skipped kernel: AVX2");
    }
    if (detail::has_avx512()) {
        found.push_back({"AVX-512", detail::avx512::is_valid});
    } else {
        std::puts("skipped kernel: AVX-512");
    }
#elif defined(SUDOKU_NEON_KERNEL)
    found.push_back({"NEON", detail::neon::is_valid});
#endif
    for (const kernel& one : found) std::printf("tested kernel: %s\n", one.name.c_str());
    return found;
}

void compare(const char* board) {
    static const std::vector<kernel> kernels = find_kernels();
    const std::string_view text{board, 81};
    const bool expected = reference::is_valid(text);
    for (const kernel& one : kernels) {
        REQUIRE_MESSAGE(one.is_valid(board) == expected, one.name, " on ", std::string{text});
    }
}

}  // namespace

TEST_SUITE_BEGIN("kernels");

TEST_CASE("every pair of cells, with each digit") {
    for (std::size_t first = 0; first < 81; ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            for (char digit = '1'; digit <= '9'; ++digit) {
                std::string board(81, digit % 2 == 0 ? '.' : '0');
                board[first] = board[second] = digit;
                compare(board.data());
            }
        }
    }
}

TEST_CASE("every byte in every cell, of an empty and of a full board") {
    for (const std::string& start : {std::string(81, '.'), test::random{1}.solved()}) {
        for (std::size_t at = 0; at < 81; ++at) {
            std::string board = start;
            for (int byte = 0; byte < 256; ++byte) {
                board[at] = static_cast<char>(byte);
                compare(board.data());
            }
        }
    }
}

TEST_CASE("so many copies of a byte that a counter or a sum could wrap") {
    for (int byte = 0; byte < 256; ++byte) compare(std::string(81, static_cast<char>(byte)).data());
    for (const char symbol : std::string_view{"123456789?"}) {
        for (unsigned chosen = 0; chosen < 512; ++chosen) {
            std::string row(81, '.');
            std::string column = row;
            std::string box = row;
            for (std::size_t nth = 0; nth < 9; ++nth) {
                if ((chosen >> nth & 1U) != 0) {
                    row[72 + nth] = column[9 * nth] = box[nth / 3 * 9 + nth % 3] = symbol;
                }
            }
            for (const std::string& board : {row, column, box}) compare(board.data());
        }
    }
}

TEST_CASE("random boards, sound and scribbled on") {
    test::random random{2};
    for (int round = 0; round < 4000; ++round) {
        std::string board = random.thinned(random.solved(), random.below(82));
        for (int scribbles = 0; scribbles < 3; ++scribbles) {
            compare(board.data());
            board = random.scribbled(board);
        }
    }
}

TEST_CASE("a board next to an unreadable page") {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    void* const mapping = mmap(nullptr, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(mapping != MAP_FAILED);
    char* const readable = static_cast<char*>(mapping) + page;
    REQUIRE(mprotect(readable, page, PROT_READ | PROT_WRITE) == 0);
    for (char* const start : {readable, readable + page - 81}) {
        std::ranges::copy(test::random{3}.solved(), start);
        compare(start);
        start[80] = start[79];
        compare(start);
    }
    munmap(mapping, 3 * page);
}

TEST_SUITE_END();
