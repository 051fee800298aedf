// A rule of your own, which then works in every check, at compile time and at run time.
#include <sudoku/moves.hpp>
#include <sudoku/print.hpp>

#include <iostream>
#include <string_view>

namespace {

/// Two cells, one even and one odd.
struct mixed_pair {
    static constexpr std::string_view name = "mixed pair";
    static constexpr std::string_view expects = "needs an even and an odd digit";

    sudoku::cell_list cells;

    constexpr void constraints(sudoku::shape /*geometry*/, const auto& add) const {
        add(cells, [](sudoku::filling digits) {
            return digits.size() == 2 && (!digits.is_full() || (digits[0] + digits[1]) % 2 == 1);
        });
    }
};

constexpr auto rules = sudoku::sized(4).with(mixed_pair{"r1c1 r1c2"});
static_assert(sudoku::is_valid("12..............", rules));

}  // namespace

int main() {
    std::cout << sudoku::validate("13..............", rules) << '\n';
    std::cout << sudoku::candidates("1...............", {0, 1}, rules) << '\n';
}
