#include "options.hpp"

#include <getopt.h>

#include <array>
#include <charconv>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>

const char* const help_text = R"(Usage: sudoku-check [options] [FILE...]
Checks the Sudoku boards in each FILE, or in standard input for none or '-'.

The check (by default: no digit breaks a rule):
  --solved           each board is valid and full
  --solutions        each puzzle is solved by the board with it, or after it
  --unique           each board has exactly one solution
  --minimal          each board is unique, and no given can go

The boards:
  --size N           a side of N, with its usual boxes (default 9)
  --boxes RxC        boxes of R rows by C columns
  --alphabet A       how digits are written: 1-G (default), 0-F or A-P
  --rules LIST       more rules, with commas between: diagonals, main-diagonal,
                     anti-diagonal, windoku, disjoint-groups, anti-knight,
                     anti-king, non-consecutive

The output:
  --print line|grid  write each board; failures then go to standard error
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

std::optional<int> number_in(std::string_view text) {
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

int read_size(std::string_view text) {
    if (const auto side = number_in(text)) return *side;
    throw usage_error{"--size takes a number from 1 to 32, not '" + std::string{text} + "'"};
}

std::pair<int, int> read_boxes(std::string_view text) {
    if (const auto cross = text.find_first_of("xX"); cross != std::string_view::npos) {
        const auto rows = number_in(text.substr(0, cross));
        const auto columns = number_in(text.substr(cross + 1));
        if (rows && columns) return {*rows, *columns};
    }
    throw usage_error{"--boxes takes rows and columns, as in 2x3, not '" + std::string{text} + "'"};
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
        throw usage_error{"choose only one of --solved, --solutions, --unique and --minimal"};
    }
    chosen.wanted = wanted;
}

void set_layout(options& chosen, std::optional<int> side,
                std::optional<std::pair<int, int>> boxes) {
    chosen.has_layout = side || boxes;
    if (side) chosen.layout = sudoku::sized(*side);
    if (boxes) chosen.layout = sudoku::boxes(boxes->first, boxes->second);
    if (side && boxes && chosen.layout.side() != 0 && chosen.layout.side() != *side) {
        throw usage_error{"--size and --boxes give different sides"};
    }
}

constexpr std::array<option, 14> long_options{{
    {"solved", no_argument, nullptr, 'd'},
    {"solutions", no_argument, nullptr, 's'},
    {"unique", no_argument, nullptr, 'u'},
    {"minimal", no_argument, nullptr, 'm'},
    {"size", required_argument, nullptr, 'n'},
    {"boxes", required_argument, nullptr, 'b'},
    {"alphabet", required_argument, nullptr, 'a'},
    {"rules", required_argument, nullptr, 'r'},
    {"print", required_argument, nullptr, 'p'},
    {"json", no_argument, nullptr, 'j'},
    {"quiet", no_argument, nullptr, 'q'},
    {"help", no_argument, nullptr, 'h'},
    {"version", no_argument, nullptr, 'v'},
    {},
}};

}  // namespace

options read_options(int argc, char** argv) {
    using sudoku::alphabet;
    options chosen;
    std::optional<int> side;
    std::optional<std::pair<int, int>> boxes;
    // The leading '-' hands over files in place, so `word` is always the argument being read. The
    // ':' keeps getopt from echoing it raw.
    for (int word = optind, code = 0;
         (code = getopt_long(argc, argv, "-:qh", long_options.data(), nullptr)) != -1;
         word = optind) {
        switch (code) {
            case 1: chosen.files.emplace_back(optarg); break;
            case 'd': set_check(chosen, check::solved); break;
            case 's': set_check(chosen, check::solutions); break;
            case 'u': set_check(chosen, check::unique); break;
            case 'm': set_check(chosen, check::minimal); break;
            case 'n': side = read_size(optarg); break;
            case 'b': boxes = read_boxes(optarg); break;
            case 'r': read_rules(optarg, chosen.rules); break;
            case 'j': chosen.json = true; break;
            case 'q': chosen.quiet = true; break;
            case 'h': chosen.help = true; break;
            case 'v': chosen.version = true; break;
            case 'a':
                chosen.symbols = choose<alphabet>("--alphabet", optarg,
                                                  {{"1-G", alphabet::from_one},
                                                   {"0-F", alphabet::from_zero},
                                                   {"A-P", alphabet::letters}});
                break;
            case 'p':
                chosen.print = choose<print_style>(
                    "--print", optarg, {{"line", print_style::line}, {"grid", print_style::grid}});
                break;
            case ':': throw usage_error{std::string{argv[word]} + " needs a value"};
            default:
                throw usage_error{"unknown or ambiguous option '" + std::string{argv[word]} + "'"};
        }
    }
    chosen.files.insert(chosen.files.end(), argv + optind, argv + argc);
    if (chosen.files.empty()) chosen.files.emplace_back("-");
    if (chosen.json && chosen.print == print_style::grid) {
        throw usage_error{"--json cannot hold a grid: use --print line"};
    }
    set_layout(chosen, side, boxes);
    return chosen;
}
