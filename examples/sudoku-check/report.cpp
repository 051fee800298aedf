#include "report.hpp"

#include <unistd.h>

#include <cstdlib>

#include "escape.hpp"

namespace {

constexpr std::chrono::milliseconds progress_delay{500};

bool takes_escapes() {
    const char* const terminal = std::getenv("TERM");
    return terminal == nullptr || std::string_view{terminal} != "dumb";
}

bool wants_colour() {
    const char* const refusal = std::getenv("NO_COLOR");
    return takes_escapes() && (refusal == nullptr || *refusal == '\0');
}

/// The option that would read a board, where the library's reason asks for one.
std::string option_for(const sudoku::result& reason) {
    if (reason.code() == "other_size") return " (--size " + std::to_string(reason.found()) + ')';
    if (reason.code() == "other_alphabet") return " (--alphabet 0-F)";
    return reason.code() == "letter_for_a_digit" ? " (--alphabet A-P)" : "";
}

void write_fault_as_json(const sudoku::result& outcome) {
    std::cout << R"(,"fault":")" << outcome.kind() << R"(","message":")"
              << escaped(outcome.message(), true) << '"';
    if (!outcome.rule().empty()) {
        std::cout << R"(,"rule":")" << escaped(outcome.rule(), true) << R"(","number":)"
                  << outcome.index() + 1;
    }
    if (outcome.digit() != 0) std::cout << R"(,"digit":)" << outcome.digit();
    const char* separator = R"(,"cells":[)";
    for (const sudoku::cell at : outcome.cells()) {
        std::cout << separator << '"' << at << '"';
        separator = ",";
    }
    if (!outcome.cells().empty()) std::cout << ']';
}

}  // namespace

report::report(const options& chosen)
    : chosen_(chosen),
      draws_(!chosen.quiet && !chosen.json &&
             isatty(chosen.print == print_style::none ? STDOUT_FILENO : STDERR_FILENO) != 0),
      has_colour_(wants_colour()),
      shows_progress_(!chosen.quiet && takes_escapes() && isatty(STDERR_FILENO) != 0),
      next_progress_(clock::now() + progress_delay) {}

void report::start_file(const std::string& path) {
    name_ = escaped(path, false);
    json_name_ = escaped(path, true);
}

void report::damaged(const sudoku::text_result& error) {
    ++damaged_;
    write_finding(error, {});
}

void report::trouble(std::int64_t line, std::string_view cause) {
    had_trouble_ = true;
    clear_progress();
    std::cerr << name_ + (line != 0 ? ':' + std::to_string(line) : "") + ": " + std::string{cause} +
                     '\n';
}

void report::write_finding(const sudoku::text_result& finding, std::string_view board) {
    const bool is_damage = finding.column() != 0;
    if (chosen_.quiet && !is_damage) return;
    clear_progress();
    if (chosen_.json && !chosen_.quiet) {
        std::cout << R"({"file":")" << json_name_ << R"(","line":)" << finding.line();
        if (is_damage) std::cout << R"(,"column":)" << finding.column();
        std::cout << R"(,"ok":)" << (finding ? "true" : "false");
        if (!finding) write_fault_as_json(finding.reason());
        if (!board.empty()) std::cout << R"(,"board":")" << board << '"';
        std::cout << "}\n";
        return;
    }
    std::string text = name_ + ':' + std::to_string(finding.line()) + ": ";
    if (is_damage) text += "column " + std::to_string(finding.column()) + ": ";
    (is_damage ? std::cerr : failures()) << text.append(finding.reason().message())
                                                .append(option_for(finding.reason()))
                                                .append("\n");
}

void report::show_progress() {
    // Asking the clock costs more than checking a board, though not more than searching one.
    const bool searches = chosen_.wanted == check::unique || chosen_.wanted == check::minimal;
    if ((!searches && boards() % 1024 != 0) || clock::now() < next_progress_) return;
    next_progress_ = clock::now() + progress_delay / 5;
    std::cerr << "\r" + std::to_string(boards()) + " boards so far\033[K";
    progress_is_shown_ = true;
}

void report::clear_progress() {
    if (progress_is_shown_) std::cerr << "\r\033[K";
    progress_is_shown_ = false;
}

int report::finish() {
    clear_progress();
    if (!std::cout.flush()) {
        std::cerr << "sudoku-check: writing to standard output failed\n";
        return 2;
    }
    if (!chosen_.quiet) {
        std::cerr << boards() << (boards() == 1 ? " board: " : " boards: ") << passed_
                  << " passed, " << failed_ << " failed";
        if (undecided_ != 0) std::cerr << ", " << undecided_ << " undecided";
        if (damaged_ != 0) std::cerr << ", " << damaged_ << " damaged";
        if (commented_out_ != 0) std::cerr << ", " << commented_out_ << " commented out";
        std::cerr << '\n';
    }
    if (had_trouble_ || damaged_ != 0 || !std::cerr) return 2;
    return failed_ + undecided_ != 0 ? 1 : 0;
}
