#ifndef SUDOKU_CHECK_OPTIONS_HPP
#define SUDOKU_CHECK_OPTIONS_HPP

#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <type_traits>
#include <variant>
#include <vector>

enum class check : std::uint8_t { valid, solved, solvable, unique, minimal };
enum class text_format : std::uint8_t { boards, puzzle, catalogue };
enum class print_style : std::uint8_t { none, line, canonical, solution, grid, svg };

template <const auto&... Rules>
using any_of = std::variant<std::remove_cvref_t<decltype(Rules)>...>;

using named_rule = any_of<sudoku::main_diagonal, sudoku::anti_diagonal, sudoku::diagonals,
                          sudoku::windoku, sudoku::disjoint_groups, sudoku::anti_knight,
                          sudoku::anti_king, sudoku::non_consecutive>;

struct options {
    check wanted = check::valid;
    bool explains = false;
    bool needs_solutions = false;
    bool needs_distinct = false;
    bool ignores_unread = false;
    std::int64_t budget = sudoku::default_budget;
    unsigned jobs = std::max(1U, std::thread::hardware_concurrency());
    std::optional<text_format> format;  // else each record shows its own
    std::string puzzle_field;           // or empty for any
    std::string solution_field;
    decltype(sudoku::jigsaw("")) layout = sudoku::classic;
    std::optional<decltype(sudoku::overlapping({}))> grids;  // in its place
    bool has_layout = false;
    std::vector<named_rule> rules;
    sudoku::alphabet symbols = sudoku::alphabet::from_one;
    bool has_alphabet = false;
    print_style print = print_style::none;
    bool prints_only_passed = false;
    bool json = false;
    bool quiet = false;
    bool help = false;
    bool version = false;
    std::vector<std::string> files;

    bool wants_puzzles() const { return format && format != text_format::boards; }
    bool searches() const { return wanted >= check::solvable; }
    bool shows_solutions() const { return json || print == print_style::solution; }
    bool needs_forms() const { return needs_distinct || print == print_style::canonical; }
    bool describes_boards() const { return has_layout || has_alphabet || !rules.empty(); }
};

struct usage_error : std::runtime_error {
    using runtime_error::runtime_error;
};

inline constexpr std::string_view puzzle_has_its_own_board =
    "a whole puzzle brings its own board and rules: leave out --size, --boxes, --latin, --jigsaw, "
    "--grids, --alphabet and --rules";

inline constexpr std::string_view only_classics_have_a_form =
    "--print canonical is only for classic 9x9 puzzles, with no other rule";

/// Throws `usage_error`.
options read_options(const std::vector<std::string>& arguments);

#endif
