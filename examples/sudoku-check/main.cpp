// sudoku-check: checks the boards in files. `sudoku-check --help` and docs/command.md say how.
#include <sudoku/sudoku.hpp>

#include <clocale>
#include <csignal>
#include <exception>
#include <functional>
#include <iostream>
#include <string>

#include "escape.hpp"
#include "input.hpp"
#include "options.hpp"
#include "report.hpp"

namespace {

template <class Entry, class Rules>
sudoku::result judge(const Entry& entry, const Rules& rules, check wanted) {
    switch (wanted) {
        case check::solved: return sudoku::validate_solved(entry.board(), rules);
        case check::solutions:
            return sudoku::validate_solution(entry.solution(), entry.board(), rules);
        case check::unique: return sudoku::validate_unique(entry.board(), rules);
        case check::minimal: return sudoku::validate_minimal(entry.board(), rules);
        default: return sudoku::validate(entry.board(), rules);
    }
}

template <class Entry, class Rules>
void check_entry(const Entry& entry, const Rules& rules, const options& chosen, report& out) {
    std::string line;
    if (chosen.print != print_style::none) {
        out.clear_progress();
        if (chosen.print == print_style::grid) {
            std::cout << sudoku::as_grid(entry.board(), rules, chosen.symbols) << '\n';
        } else {
            sudoku::as_line(entry.board(), rules, chosen.symbols).write([&](auto text) {
                line = text;
            });
            if (!chosen.json) std::cout << line << '\n';
        }
    }
    if (chosen.wanted == check::solutions && !entry.has_solution()) {
        return out.trouble(entry.line(), "--solutions needs a second board on this line");
    }
    const sudoku::result outcome = judge(entry, rules, chosen.wanted);
    out.checked(entry.line(), outcome, line);
    if (outcome || !out.draws_failures()) return;
    const auto& shown = chosen.wanted == check::solutions ? entry.solution() : entry.board();
    sudoku::cell_set marked = sudoku::conflicts(shown, rules);
    for (const sudoku::cell at : outcome.cells()) marked.insert(at);
    out.draw(sudoku::as_grid(shown, rules, chosen.symbols), marked);
}

template <class Rules>
void check_file(const std::string& path, const Rules& rules, const options& chosen, report& out) {
    out.start_file(path);
    input file{path};
    auto boards = sudoku::read_boards(std::ref(file), rules, chosen.symbols);
    bool has_boards = false;
    for (const auto& entry : boards) {
        has_boards = true;
        if (entry) {
            check_entry(entry, rules, chosen, out);
        } else {
            out.damaged(entry);
        }
        if (!std::cout) return;
    }
    if (!file.error().empty()) {
        out.trouble(file.met_a_long_line() ? boards.line() : 0, file.error());
    } else if (!has_boards) {
        out.damaged(sudoku::parse(""));
    }
}

template <class Rules>
int check_files(const Rules& rules, const options& chosen) {
    // A reader with no text gives an entry only if the rules or the alphabet are at fault.
    for (const auto& flaw : sudoku::read_boards("", rules, chosen.symbols)) {
        throw usage_error{flaw.message().c_str()};
    }
    report out{chosen};
    for (const std::string& path : chosen.files) check_file(path, rules, chosen, out);
    return out.finish();
}

int run(const options& chosen) {
    if (chosen.help) {
        std::cout << help_text;
    } else if (chosen.version) {
        std::cout << "sudoku-check " << SUDOKU_VERSION_MAJOR << '.' << SUDOKU_VERSION_MINOR << '.'
                  << SUDOKU_VERSION_PATCH << '\n';
    } else if (chosen.has_layout || !chosen.rules.empty()) {
        return check_files(chosen.layout.with(chosen.rules), chosen);
    } else {
        return check_files(sudoku::classic, chosen);
    }
    return std::cout.flush() ? 0 : 2;
}

}  // namespace

int main(int argc, char** argv) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    std::signal(SIGPIPE, SIG_IGN);  // a closed pipe is a failed write, and is reported as one
    try {
        return run(read_options(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "sudoku-check: " << escaped(error.what(), false)
                  << "\nTry 'sudoku-check --help'.\n";
        return 2;
    }
}
