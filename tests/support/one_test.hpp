#ifndef SUDOKU_TESTS_ONE_TEST_HPP
#define SUDOKU_TESTS_ONE_TEST_HPP

#include <sudoku/validate.hpp>

#include <string_view>

namespace test {

/// A rule that is any one test.
template <class Test>
struct one_test {
    static constexpr std::string_view name = "test";
    sudoku::cell_list cells;
    Test test;

    constexpr void constraints(sudoku::shape /*geometry*/, const auto& add) const {
        add(cells, test);
    }
};

}  // namespace test

#endif
