#include "options.hpp"
#include "usage.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>

/// The options so far. Those about the board make a layout only together.
struct draft : options {
    std::optional<int> side;
    std::optional<std::pair<int, int>> boxes;
    std::optional<std::string> regions;
    bool is_latin = false;
};

namespace {

using word = std::string_view;

[[noreturn]] void refuse(word option, word wanted, word value) {
    throw usage_error{std::string{option} + " takes " + std::string{wanted} + ", not '" +
                      std::string{value} + "'"};
}

template <class Value>
Value choose(word option, word value, std::initializer_list<std::pair<word, Value>> choices) {
    std::string names;
    for (const auto& [name, meaning] : choices) {
        if (name == value) return meaning;
        names.append(names.empty() ? "" : ", ").append(name);
    }
    refuse(option, "one of " + names, value);
}

template <class Number = int>
std::optional<Number> number_in(word text) {
    Number value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

void set_size(draft& chosen, word value) {
    chosen.side = number_in(value);
    if (!chosen.side) refuse("--size", "a number from 1 to 32", value);
}

void set_budget(draft& chosen, word value) {
    chosen.budget = number_in<std::int64_t>(value).value_or(0);
    if (chosen.budget < 1) refuse("--budget", "a number of steps above 0", value);
}

void set_jobs(draft& chosen, word value) {
    chosen.jobs = number_in<unsigned>(value).value_or(0);
    if (chosen.jobs < 1 || chosen.jobs > 1024) refuse("--jobs", "a number from 1 to 1024", value);
}

void set_boxes(draft& chosen, word value) {
    const std::size_t cross = value.find_first_of("xX");
    const auto rows = number_in(value.substr(0, cross));
    const auto columns = number_in(value.substr(cross + 1));
    if (cross == word::npos || !rows || !columns)
        refuse("--boxes", "rows and columns, as in 2x3", value);
    chosen.boxes = {*rows, *columns};
}

void set_regions(draft& chosen, word value) { chosen.regions = value; }

void set_grids(draft& chosen, word value) {
    chosen.grids =
        value.find_first_of("0123456789") != word::npos
            ? sudoku::overlapping(value)
            : choose<decltype(sudoku::overlapping({}))>("--grids", value,
                                                        {{"samurai", sudoku::samurai},
                                                         {"butterfly", sudoku::butterfly},
                                                         {"sohei", sudoku::sohei},
                                                         {"windmill", sudoku::windmill}});
}

void add_rules(draft& chosen, word value) {
    std::string list{value};
    std::erase(list, ' ');
    std::ranges::replace(list, '_', '-');  // as the library spells them
    for (std::size_t start = 0; start <= list.size();) {
        const std::string name = list.substr(start, list.find(',', start) - start);
        chosen.rules.push_back(choose<named_rule>("--rules", name,
                                                  {{"diagonals", sudoku::diagonals},
                                                   {"main-diagonal", sudoku::main_diagonal},
                                                   {"anti-diagonal", sudoku::anti_diagonal},
                                                   {"windoku", sudoku::windoku},
                                                   {"disjoint-groups", sudoku::disjoint_groups},
                                                   {"anti-knight", sudoku::anti_knight},
                                                   {"anti-king", sudoku::anti_king},
                                                   {"non-consecutive", sudoku::non_consecutive}}));
        start += name.size() + 1;
    }
}

void set_layout(draft& chosen) {
    const int kinds = (chosen.boxes ? 1 : 0) + (chosen.regions ? 1 : 0) + (chosen.is_latin ? 1 : 0);
    if (kinds > 1) throw usage_error{"choose only one of --boxes, --latin and --jigsaw"};
    if (chosen.grids && (kinds > 0 || chosen.side.value_or(9) != 9)) {
        throw usage_error{
            "--grids are classic 9x9 grids: leave out --size, --boxes, --latin and --jigsaw"};
    }
    chosen.has_layout = chosen.side || kinds > 0 || chosen.grids;
    if (chosen.side) chosen.layout = sudoku::sized(*chosen.side);
    if (chosen.is_latin) chosen.layout = sudoku::latin(chosen.side.value_or(9));
    if (chosen.boxes) chosen.layout = sudoku::boxes(chosen.boxes->first, chosen.boxes->second);
    if (chosen.regions) chosen.layout = sudoku::jigsaw(*chosen.regions);
    if (chosen.side && chosen.layout.side() != 0 && chosen.layout.side() != *chosen.side) {
        throw usage_error{chosen.boxes ? "--size and --boxes give different sides"
                                       : "--size and --jigsaw give different sides"};
    }
}

void refuse_clashes(const options& chosen) {
    if (chosen.json && chosen.print >= print_style::grid) {
        throw usage_error{"--json cannot hold a grid or a picture: use --print line"};
    }
    if (chosen.needs_solutions && chosen.wanted == check::solved) {
        throw usage_error{"choose only one of --solved and --solutions"};
    }
    if (chosen.print == print_style::solution && chosen.wanted == check::solved) {
        throw usage_error{"choose only one of --solved and --print solution"};
    }
    if (chosen.prints_only_passed && chosen.print == print_style::none) {
        throw usage_error{"--only-passed needs a --print"};
    }
    if (chosen.format == text_format::puzzle && !chosen.puzzle_field.empty()) {
        throw usage_error{"choose only one of --format puzzle and --field"};
    }
    if (chosen.wants_puzzles() && chosen.describes_boards()) {
        throw usage_error{"with this --format, " + std::string{puzzle_has_its_own_board}};
    }
}

template <auto Flag>
void turn_on(draft& chosen, word /*none*/) {
    chosen.*Flag = true;
}

template <check Wanted, bool Explains = false>
void want(draft& chosen, word /*none*/) {
    if (chosen.wanted != check::valid && chosen.wanted != Wanted) {
        throw usage_error{
            "choose only one of --solved, --solvable, --unique, --minimal and --explain"};
    }
    chosen.wanted = Wanted;
    chosen.explains = chosen.explains || Explains;
}

void set_format(draft& chosen, word value) {
    using enum text_format;
    chosen.format = choose<text_format>(
        "--format", value, {{"boards", boards}, {"puzzle", puzzle}, {"catalogue", catalogue}});
}

void set_fields(draft& chosen, word value) {
    const std::size_t comma = value.find(',');
    chosen.puzzle_field = value.substr(0, comma);
    chosen.solution_field = comma != word::npos ? value.substr(comma + 1) : "";
    if (chosen.puzzle_field.empty() || value.ends_with(',') || comma != value.rfind(',') ||
        chosen.puzzle_field == chosen.solution_field)
        refuse("--field",
               "the name of the puzzle's field, and perhaps a comma and that of the solution's",
               value);
}

void set_alphabet(draft& chosen, word value) {
    using enum sudoku::alphabet;
    chosen.has_alphabet = true;
    chosen.symbols = choose<sudoku::alphabet>(
        "--alphabet", value, {{"1-G", from_one}, {"0-F", from_zero}, {"A-P", letters}});
}

void set_print(draft& chosen, word value) {
    using enum print_style;
    chosen.print = choose<print_style>("--print", value,
                                       {{"line", line},
                                        {"grid", grid},
                                        {"canonical", canonical},
                                        {"solution", solution},
                                        {"svg", svg}});
}

// clang-format off
constexpr option table[] = {
    {.help = "The check (by default: no digit breaks a rule)"},
    {"--solved", "", "each board is valid and full", want<check::solved>},
    {"--solvable", "", "each board has a solution", want<check::solvable>},
    {"--unique", "", "each board has exactly one solution", want<check::unique>},
    {"--minimal", "", "each board is unique, and no given can go", want<check::minimal>},
    {"--explain", "", "--unique, with every clue that may be the mistake, every open cell, or every clue that is not needed", want<check::unique, true>},
    {"--solutions", "", "each puzzle is solved by the board with it, or after it; it combines with the four above", turn_on<&options::needs_solutions>},
    {"--distinct", "", "no puzzle came before, in any file; a classic one not even turned, shuffled or relabelled; it combines with every check", turn_on<&options::needs_distinct>},
    {"--budget", "N", "a search gives up after N steps (default 1000000000)", set_budget},
    {"--jobs", "N", "search on N threads (default: one for each core); the output is the same for every N", set_jobs},
    {"--ignore-unread", "", "judge by the rules that were read alone, though a puzzle's prose or drawings may be more", turn_on<&options::ignores_unread>},

    {.help = "What the files hold (by default boards and whole puzzles, in any mix)"},
    {"--format", "boards", "boards, in any layout", set_format},
    {"--format", "puzzle", "a whole puzzle with its rules: ISS text, the JSON of f-puzzles or Sudoku Maker, or a link to any of them", set_format},
    {"--format", "catalogue", "such a puzzle in each record; a line is one too, alone or as NAME, PUZZLE and SOLUTION with tabs between", set_format},
    {"--field", "PUZZLE[,SOLUTION]", "read only the keys, columns or tags of these names, and pass over the rest, rules too", set_fields},

    {.help = "The boards"},
    {"--size", "N", "a side of N, with its usual boxes (default 9)", set_size},
    {"--boxes", "RxC", "boxes of R rows by C columns", set_boxes},
    {"--latin", "", "rows and columns only", turn_on<&draft::is_latin>},
    {"--jigsaw", "MAP", "regions in place of boxes: a character for each cell", set_regions},
    {"--grids", "G", "overlapping 9x9 grids: samurai, butterfly, sohei, windmill, or their top left cells, as in r1c1,r7c7", set_grids},
    {"--alphabet", "A", "how digits are written: 1-G (default), 0-F or A-P", set_alphabet},
    {"--rules", "LIST", "more rules, with commas between: diagonals, main-diagonal, anti-diagonal, windoku, disjoint-groups, anti-knight, anti-king, non-consecutive", add_rules},

    {.help = "The output"},
    {"--print", "line|grid", "write each board, or a puzzle's line of ISS text; with any --print, failures go to standard error", set_print},
    {"--print", "canonical", "write the one line that all disguises of a classic puzzle share", set_print},
    {"--print", "solution", "write each solution as a line; a puzzle fails unless it has exactly one", set_print},
    {"--print", "svg", "draw them all in one picture, with their rules and faults", set_print},
    {"--only-passed", "", "--print writes only what passed", turn_on<&options::prints_only_passed>},
    {"--json", "", "write one object a line for each board", turn_on<&options::json>},
    {"--quiet", "", "report only what leads to exit status 2", turn_on<&options::quiet>, "-q"},
    {"--help", "", "show the options", turn_on<&options::help>, "-h"},
    {"--version", "", "show the version", turn_on<&options::version>},
};
// clang-format on

}  // namespace

std::span<const option> all_options() { return table; }

// getopt_long would take any start of a name, such as --solve for --solved.
options read_options(const std::vector<std::string>& arguments) {
    draft chosen;
    for (auto next = arguments.begin(); next != arguments.end(); ++next) {
        const word given = *next;
        if (given == "--") {
            chosen.files.insert(chosen.files.end(), next + 1, arguments.end());
            break;
        }
        if (given == "-" || !given.starts_with('-')) {
            chosen.files.emplace_back(given);
            continue;
        }
        const word name = given.substr(0, given.find('='));
        const option* const known = std::ranges::find_if(table, [&](const option& one) {
            return one.value.empty() ? given == one.name || given == one.letter : name == one.name;
        });
        if (known == std::end(table)) throw usage_error{"unknown option '" + *next + "'"};
        const bool is_value_next = !known->value.empty() && name == given;
        if (is_value_next && ++next == arguments.end())
            throw usage_error{std::string{name} + " needs a value"};
        known->apply(chosen, is_value_next ? *next : given.substr(given.find('=') + 1));
    }
    if (chosen.files.empty()) chosen.files.emplace_back("-");
    set_layout(chosen);
    refuse_clashes(chosen);
    if (chosen.print == print_style::solution)
        chosen.wanted = std::max(chosen.wanted, check::unique);
    return chosen;
}
