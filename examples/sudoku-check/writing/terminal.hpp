#ifndef SUDOKU_CHECK_TERMINAL_HPP
#define SUDOKU_CHECK_TERMINAL_HPP

#include "../options/options.hpp"
#include "../platform/platform.hpp"

#include <cstdlib>
#include <string_view>

/// What the outputs are, and what the environment lets a terminal be sent.
struct terminal {
    bool is_output = platform::is_terminal(platform::standard_output);
    bool is_error = platform::is_terminal(platform::standard_error);
    bool takes_escapes = variable("TERM") != "dumb";
    bool has_colour = takes_escapes && variable("NO_COLOR").empty();

    /// Whether a failed board is drawn under its reason.
    bool draws_failures(const options& chosen) const {
        return !chosen.quiet && !chosen.json &&
               (chosen.print == print_style::none ? is_output : is_error);
    }

private:
    static std::string_view variable(const char* name) {
        const char* const value = std::getenv(name);
        return value != nullptr ? value : "";
    }
};

inline const terminal& the_terminal() {
    static const terminal found;
    return found;
}

#endif
