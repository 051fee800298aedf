#include "options.hpp"

#include <charconv>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>

const char* const help_text = R"(Usage: sudoku-check [options] [FILE...]
Checks the Sudoku in each FILE, or in standard input for none or '-'.

The check (by default: no digit breaks a rule):
  --solved           each board is valid and full
  --solvable         each board has a solution
  --unique           each board has exactly one solution
  --minimal          each board is unique, and no given can go
  --explain          --unique, with every clue that may be the mistake, every
                     open cell, or every clue that is not needed
  --solutions        each puzzle is solved by the board with it, or after it;
                     it combines with the four above
  --budget N         a search gives up after N steps (default 1000000000)
  --ignore-unread    judge by the rules that were read alone, though a puzzle's
                     prose or drawings may be more

What the files hold (by default each file shows that itself):
  --format boards    boards, in any layout
  --format puzzle    a whole puzzle with its rules: ISS text, the JSON of
                     f-puzzles or Sudoku Maker, or a link to any of them
  --format catalogue such a puzzle on each line, alone or as NAME, PUZZLE and
                     SOLUTION with tabs between; or a table with such a header

The boards:
  --size N           a side of N, with its usual boxes (default 9)
  --boxes RxC        boxes of R rows by C columns
  --latin            rows and columns only
  --jigsaw MAP       regions in place of boxes: a character for each cell
  --grids G          overlapping 9x9 grids: samurai, butterfly, sohei, windmill,
                     or their top left cells, as in r1c1,r7c7
  --alphabet A       how digits are written: 1-G (default), 0-F or A-P
  --rules LIST       more rules, with commas between: diagonals, main-diagonal,
                     anti-diagonal, windoku, disjoint-groups, anti-knight,
                     anti-king, non-consecutive

The output:
  --print line|grid  write each board, or a puzzle's line of ISS text; failures
                     then go to standard error
  --print svg        draw them all in one picture, with their rules and faults
  --json             write one object a line for each board
  --quiet            report only what leads to exit status 2
  --help, --version

Exit status: 0 if all passed; 1 if a board failed or stayed undecided; 2 for bad
usage, an unreadable file, a damaged board, no board, or a failed write.
)";

namespace {

template <class Value>
Value choose(std::string_view option, std::string_view word,
             std::initializer_list<std::pair<std::string_view, Value>> choices) {
    std::string names;
    for (const auto& [name, value] : choices) {
        if (name == word) return value;
        names.append(names.empty() ? "" : ", ").append(name);
    }
    throw usage_error{std::string{option} + " takes one of " + names + ", not '" +
                      std::string{word} + "'"};
}

template <class Number = int>
std::optional<Number> number_in(std::string_view text) {
    Number value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

int read_size(std::string_view text) {
    if (const auto side = number_in(text)) return *side;
    throw usage_error{"--size takes a number from 1 to 32, not '" + std::string{text} + "'"};
}

std::int64_t read_budget(std::string_view text) {
    if (const auto steps = number_in<std::int64_t>(text); steps && *steps > 0) return *steps;
    throw usage_error{"--budget takes a number of steps above 0, not '" + std::string{text} + "'"};
}

std::pair<int, int> read_boxes(std::string_view text) {
    if (const auto cross = text.find_first_of("xX"); cross != std::string_view::npos) {
        const auto rows = number_in(text.substr(0, cross));
        const auto columns = number_in(text.substr(cross + 1));
        if (rows && columns) return {*rows, *columns};
    }
    throw usage_error{"--boxes takes rows and columns, as in 2x3, not '" + std::string{text} + "'"};
}

auto read_grids(std::string_view text) {
    if (text.find_first_of("0123456789") != std::string_view::npos)
        return sudoku::overlapping(text);
    return choose<decltype(sudoku::overlapping({}))>("--grids", text,
                                                     {{"samurai", sudoku::samurai},
                                                      {"butterfly", sudoku::butterfly},
                                                      {"sohei", sudoku::sohei},
                                                      {"windmill", sudoku::windmill}});
}

void read_rules(std::string list, std::vector<named_rule>& rules) {
    std::erase(list, ' ');
    for (char& letter : list) letter = letter == '_' ? '-' : letter;  // as the library spells them
    for (std::size_t start = 0; start <= list.size();) {
        const std::string name = list.substr(start, list.find(',', start) - start);
        rules.push_back(choose<named_rule>("--rules", name,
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

void set_check(options& chosen, check wanted) {
    if (chosen.wanted != check::valid && chosen.wanted != wanted) {
        throw usage_error{
            "choose only one of --solved, --solvable, --unique, --minimal and --explain"};
    }
    chosen.wanted = wanted;
}

/// What the options say about the board.
struct board_options {
    std::optional<int> side;
    std::optional<std::pair<int, int>> boxes;
    std::optional<std::string> regions;
    bool is_latin = false;
};

void set_layout(options& chosen, const board_options& board) {
    const int kinds = (board.boxes ? 1 : 0) + (board.regions ? 1 : 0) + (board.is_latin ? 1 : 0);
    if (kinds > 1) throw usage_error{"choose only one of --boxes, --latin and --jigsaw"};
    if (chosen.grids && (kinds > 0 || board.side.value_or(9) != 9)) {
        throw usage_error{
            "--grids are classic 9x9 grids: leave out --size, --boxes, --latin and --jigsaw"};
    }
    chosen.has_layout = board.side || kinds > 0 || chosen.grids;
    if (board.side) chosen.layout = sudoku::sized(*board.side);
    if (board.is_latin) chosen.layout = sudoku::latin(board.side.value_or(9));
    if (board.boxes) chosen.layout = sudoku::boxes(board.boxes->first, board.boxes->second);
    if (board.regions) chosen.layout = sudoku::jigsaw(*board.regions);
    if (board.side && chosen.layout.side() != 0 && chosen.layout.side() != *board.side) {
        throw usage_error{board.boxes ? "--size and --boxes give different sides"
                                      : "--size and --jigsaw give different sides"};
    }
}

void refuse_clashes(const options& chosen) {
    if (chosen.json && chosen.print > print_style::line) {
        throw usage_error{"--json cannot hold a grid or a picture: use --print line"};
    }
    if (chosen.needs_solutions && chosen.wanted == check::solved) {
        throw usage_error{"choose only one of --solved and --solutions"};
    }
    if (chosen.wants_puzzles() && chosen.describes_boards()) {
        throw usage_error{"with this --format, " + std::string{puzzle_has_its_own_board}};
    }
}

/// False if no option that takes no value has this name.
bool set_switch(std::string_view name, options& chosen, board_options& board) {
    const std::initializer_list<std::pair<std::string_view, bool*>> switches{
        {"--solutions", &chosen.needs_solutions},
        {"--ignore-unread", &chosen.ignores_unread},
        {"--latin", &board.is_latin},
        {"--json", &chosen.json},
        {"--quiet", &chosen.quiet},
        {"-q", &chosen.quiet},
        {"--help", &chosen.help},
        {"-h", &chosen.help},
        {"--version", &chosen.version}};
    for (const auto& [known, is_on] : switches) {
        if (known == name) return *is_on = true;
    }
    const std::initializer_list<std::pair<std::string_view, check>> checks{
        {"--solved", check::solved},
        {"--solvable", check::solvable},
        {"--unique", check::unique},
        {"--explain", check::unique},
        {"--minimal", check::minimal}};
    for (const auto& [known, wanted] : checks) {
        if (known != name) continue;
        set_check(chosen, wanted);
        chosen.explains = chosen.explains || name == "--explain";
        return true;
    }
    return false;
}

/// False if no option that takes a `value()` has this name.
bool set_value(std::string_view name, const auto& value, options& chosen, board_options& board) {
    using sudoku::alphabet;
    if (name == "--budget") {
        chosen.budget = read_budget(value());
    } else if (name == "--format") {
        chosen.format = choose<text_format>(name, value(),
                                            {{"boards", text_format::boards},
                                             {"puzzle", text_format::puzzle},
                                             {"catalogue", text_format::catalogue}});
    } else if (name == "--size") {
        board.side = read_size(value());
    } else if (name == "--boxes") {
        board.boxes = read_boxes(value());
    } else if (name == "--jigsaw") {
        board.regions = value();
    } else if (name == "--grids") {
        chosen.grids = read_grids(value());
    } else if (name == "--alphabet") {
        chosen.has_alphabet = true;
        chosen.symbols = choose<alphabet>(name, value(),
                                          {{"1-G", alphabet::from_one},
                                           {"0-F", alphabet::from_zero},
                                           {"A-P", alphabet::letters}});
    } else if (name == "--rules") {
        read_rules(std::string{value()}, chosen.rules);
    } else if (name == "--print") {
        chosen.print = choose<print_style>(
            name, value(),
            {{"line", print_style::line}, {"grid", print_style::grid}, {"svg", print_style::svg}});
    } else {
        return false;
    }
    return true;
}

}  // namespace

// getopt_long would take any start of a name, such as --solve for --solved.
options read_options(const std::vector<std::string>& arguments) {
    options chosen;
    board_options board;
    for (auto next = arguments.begin(); next != arguments.end(); ++next) {
        const std::string_view word = *next;
        if (word == "--") {
            chosen.files.insert(chosen.files.end(), next + 1, arguments.end());
            break;
        }
        const std::string_view name = word.substr(0, word.find('='));
        const auto value = [&]() -> std::string_view {
            if (name != word) return word.substr(name.size() + 1);
            if (++next == arguments.end()) throw usage_error{std::string{name} + " needs a value"};
            return *next;
        };
        if (word == "-" || !word.starts_with('-')) {
            chosen.files.emplace_back(word);
        } else if (!set_switch(word, chosen, board) && !set_value(name, value, chosen, board)) {
            throw usage_error{"unknown option '" + std::string{word} + "'"};
        }
    }
    if (chosen.files.empty()) chosen.files.emplace_back("-");
    set_layout(chosen, board);
    refuse_clashes(chosen);
    return chosen;
}
