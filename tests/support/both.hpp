#ifndef SUDOKU_TESTS_BOTH_HPP
#define SUDOKU_TESTS_BOTH_HPP

#include <doctest/doctest.h>
#include <sudoku/print.hpp>

/// Checks a condition while compiling, and again at run time.
#define BOTH(...)               \
    static_assert(__VA_ARGS__); \
    CHECK(__VA_ARGS__)

/// Checks the sentence of a result in both worlds.
#define SAYS(sentence, ...) BOTH((__VA_ARGS__).message() == (sentence))

#endif
