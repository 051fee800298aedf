#ifndef SUDOKU_TESTS_KILLERS_HPP
#define SUDOKU_TESTS_KILLERS_HPP

#include <sudoku/variants.hpp>

#include <array>

namespace test {

using sudoku::cage;

/// It has one solution, and no givens.
inline constexpr std::array easy_cages{cage(17, "r1c1 r1c2 r2c1 r2c2"),
                                       cage(21, "r1c3 r1c4 r2c3 r2c4"),
                                       cage(16, "r1c5 r1c6 r2c5 r2c6"),
                                       cage(15, "r1c7 r1c8"),
                                       cage(21, "r1c9 r2c7 r2c8 r2c9"),
                                       cage(17, "r3c1 r3c2"),
                                       cage(14, "r3c3 r3c4 r3c5"),
                                       cage(25, "r3c6 r3c7 r4c7 r5c7"),
                                       cage(13, "r3c8 r4c8 r5c8"),
                                       cage(9, "r3c9 r4c9"),
                                       cage(18, "r4c1 r5c1 r5c2 r5c3"),
                                       cage(16, "r4c2 r4c3 r4c4 r5c4"),
                                       cage(9, "r4c5 r4c6"),
                                       cage(25, "r5c5 r5c6 r6c5 r7c5"),
                                       cage(6, "r5c9 r6c8 r6c9"),
                                       cage(18, "r6c1 r7c1 r8c1 r9c1"),
                                       cage(18, "r6c2 r6c3 r6c4 r7c4"),
                                       cage(25, "r6c6 r6c7 r7c7 r7c8"),
                                       cage(17, "r7c2 r7c3 r8c2 r8c3"),
                                       cage(24, "r7c6 r8c5 r8c6 r8c7"),
                                       cage(17, "r7c9 r8c8 r8c9"),
                                       cage(11, "r8c4 r9c4 r9c5 r9c6"),
                                       cage(17, "r9c2 r9c3"),
                                       cage(16, "r9c7 r9c8 r9c9")};

/// So has this, which takes more than one stage to prove.
inline constexpr std::array hard_cages{cage(17, "r1c1 r1c2 r1c3 r1c4 r1c5"),
                                       cage(29, "r1c6 r1c7 r1c8 r2c6 r2c8"),
                                       cage(9, "r1c9 r2c9"),
                                       cage(24, "r2c1 r2c2 r2c3 r3c3 r3c4"),
                                       cage(26, "r2c4 r2c5 r3c5 r3c6"),
                                       cage(15, "r2c7 r3c7 r4c7"),
                                       cage(12, "r3c1 r3c2 r4c1"),
                                       cage(15, "r3c8 r3c9 r4c8"),
                                       cage(25, "r4c2 r4c3 r4c4 r5c3 r5c4"),
                                       cage(24, "r4c5 r4c6 r5c5 r6c5"),
                                       cage(18, "r4c9 r5c8 r5c9 r6c9"),
                                       cage(19, "r5c1 r5c2 r6c1 r7c1"),
                                       cage(11, "r5c6 r5c7"),
                                       cage(16, "r6c2 r6c3 r7c2 r7c3"),
                                       cage(23, "r6c4 r7c4 r8c4 r8c5"),
                                       cage(13, "r6c6 r6c7 r6c8"),
                                       cage(19, "r7c5 r7c6 r7c7 r8c6 r8c7"),
                                       cage(28, "r7c8 r7c9 r8c8 r8c9"),
                                       cage(22, "r8c1 r8c2 r9c1"),
                                       cage(23, "r8c3 r9c2 r9c3 r9c4"),
                                       cage(17, "r9c5 r9c6 r9c7 r9c8 r9c9")};

}  // namespace test

#endif
