#ifndef SUDOKU_CHECK_OPTIONS_HPP
#define SUDOKU_CHECK_OPTIONS_HPP

#include <sudoku/alphabet.hpp>
#include <sudoku/variants.hpp>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

enum class check : std::uint8_t { valid, solved, solutions, unique, minimal };
enum class print_style : std::uint8_t { none, line, grid };

template <const auto&... Rules>
using any_of = std::variant<std::remove_cvref_t<decltype(Rules)>...>;

using named_rule = any_of<sudoku::main_diagonal, sudoku::anti_diagonal, sudoku::diagonals,
                          sudoku::windoku, sudoku::disjoint_groups, sudoku::anti_knight,
                          sudoku::anti_king, sudoku::non_consecutive>;

struct options {
    check wanted = check::valid;
    decltype(sudoku::sized(9)) layout = sudoku::sized(9);
    bool has_layout = false;
    std::vector<named_rule> rules;
    sudoku::alphabet symbols = sudoku::alphabet::from_one;
    print_style print = print_style::none;
    bool json = false;
    bool quiet = false;
    bool help = false;
    bool version = false;
    std::vector<std::string> files;
};

struct usage_error : std::runtime_error {
    using runtime_error::runtime_error;
};

extern const char* const help_text;

/// Throws `usage_error`.
options read_options(int argc, char** argv);

#endif
