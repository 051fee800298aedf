#ifndef SUDOKU_CHECK_USAGE_HPP
#define SUDOKU_CHECK_USAGE_HPP

#include <cstddef>
#include <ostream>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

// What --help and the manual page say. The table of options is in options.cpp.

struct draft;

/// A row with no name is a heading.
struct option {
    std::string_view name{};
    std::string_view value{};  // empty if it takes none
    std::string_view help{};
    void (*apply)(draft&, std::string_view value) = nullptr;
    std::string_view letter{};

    std::string spelling() const {
        std::string text{letter};
        text.append(letter.empty() ? "" : ", ").append(name);
        return text.append(value.empty() ? "" : " ").append(value);
    }
};

std::span<const option> all_options();

inline constexpr std::string_view synopsis = "sudoku-check [options] [FILE...]";
inline constexpr std::string_view description =
    "Checks the Sudoku in each FILE, or in standard input for none or '-'.";
inline constexpr std::string_view exit_statuses =
    "0 if all passed; 1 if a board failed or stayed undecided; 2 for bad usage, an unreadable "
    "file, a damaged board, no board, or a failed write.";

/// Writes a text after a `line` that has begun, with its lines indented and within 80 columns.
inline void write_wrapped(std::string line, std::size_t indent, std::string_view text,
                          std::ostream& out) {
    if (line.size() < indent) line.resize(indent, ' ');
    std::istringstream words{std::string{text}};
    for (std::string next; words >> next; line += ' ' + next) {
        if (line.size() + next.size() < 80) continue;
        out << line << '\n';
        line.assign(indent, ' ');
    }
    out << line << '\n';
}

inline void write_help(std::ostream& out) {
    out << "Usage: " << synopsis << '\n' << description << '\n';
    for (const option& one : all_options()) {
        if (one.name.empty()) {
            out << '\n' << one.help << ":\n";
        } else {
            write_wrapped("  " + one.spelling(), 20, one.help, out);
        }
    }
    out << '\n';
    write_wrapped("Exit status:", 1, exit_statuses, out);
}

#endif
