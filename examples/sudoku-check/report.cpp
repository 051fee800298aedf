#include "report.hpp"

#include <cstdlib>
#include <utility>

#include "escape.hpp"
#include "platform/platform.hpp"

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

void write_fault_as_json(const sudoku::result& outcome, std::string_view fault,
                         std::string_view cause) {
    std::cout << R"("fault":")" << fault << R"(","message":")" << escaped(cause, true) << '"';
    if (!outcome.rule().empty()) {
        std::cout << R"(,"rule":")" << escaped(outcome.rule(), true) << R"(","number":)"
                  << outcome.index() + 1;
    }
    if (outcome.grid() >= 0) std::cout << R"(,"grid":)" << outcome.grid() + 1;
    if (outcome.digit() != 0) std::cout << R"(,"digit":)" << outcome.digit();
    const char* separator = R"(,"cells":[)";
    for (const sudoku::cell at : outcome.cells()) {
        std::cout << separator << '"' << at << '"';
        separator = ",";
    }
    if (!outcome.cells().empty()) std::cout << ']';
    separator = R"(,"digits":[)";
    for (const int digit : outcome.digits()) std::cout << std::exchange(separator, ",") << digit;
    if (!outcome.digits().empty()) std::cout << ']';
}

void write_findings_as_json(const std::vector<sudoku::result>& findings, const options& chosen) {
    std::cout << R"(,"findings":[)";
    for (const char* separator = ""; const sudoku::result& one : findings) {
        std::cout << std::exchange(separator, ",") << R"({"code":")" << one.code() << R"(",)";
        write_fault_as_json(one, name_of(one.kind()), sentence_of(one, chosen));
        std::cout << '}';
    }
    std::cout << ']';
}

}  // namespace

std::string option_for(const sudoku::result& reason) {
    const std::string_view code = reason.code();
    if (code == "other_size") return " (--size " + std::to_string(reason.found()) + ')';
    if (code == "other_alphabet") return " (--alphabet 0-F)";
    if (code == "prime_side_has_no_boxes") return " (--latin or --jigsaw MAP)";
    if (code == "holds_rules") return " (--format puzzle)";
    return code == "second_shape_line" ? " (--format catalogue)" : "";
}

std::string sentence_of(const sudoku::result& outcome, const options& chosen) {
    return (chosen.has_alphabet ? outcome.in_alphabet(chosen.symbols) : outcome).message().c_str();
}

report::report(const options& chosen)
    : chosen_(chosen),
      draws_(!chosen.quiet && !chosen.json &&
             platform::is_terminal(chosen.print == print_style::none ? platform::standard_output
                                                                     : platform::standard_error)),
      prints_to_terminal_(platform::is_terminal(platform::standard_output)),
      has_colour_(wants_colour()),
      shows_progress_(!chosen.quiet && takes_escapes() &&
                      platform::is_terminal(platform::standard_error)),
      next_progress_(clock::now() + progress_delay) {}

void report::start_file(const std::string& path) {
    name_ = escaped(path, false);
    json_name_ = escaped(path, true);
    start_puzzle(0, "");
}

void report::start_puzzle(std::int64_t line, std::string_view name,
                          std::vector<std::string> notes) {
    puzzle_ = name;
    notes_.clear();
    for (std::string& text : notes) note(line, std::move(text));
}

void report::note(std::int64_t line, std::string text) {
    if (!chosen_.quiet && !chosen_.json) {
        clear_progress();
        std::cerr << place(line) + "note: " + escaped(text, false) + '\n';
    }
    notes_.push_back(std::move(text));
}

std::string report::place(std::int64_t line) const {
    return name_ + (line != 0 ? ':' + std::to_string(line) : "") + ": " +
           (puzzle_.empty() ? "" : escaped(puzzle_, false) + ": ");
}

void report::damaged(const sudoku::text_result& error, std::string cause) {
    ++damaged_;
    write_verdict({error.reason(), std::move(cause)}, error.line(), error.column(), {});
}

void report::trouble(std::int64_t line, std::string_view cause) {
    had_trouble_ = true;
    clear_progress();
    std::cerr << place(line) + std::string{cause} + '\n';
}

std::string report::words_for(const verdict& found) const {
    return found.cause.empty() ? sentence_of(found.outcome, chosen_) : found.cause;
}

void report::write_verdict(const verdict& found, std::int64_t line, std::int64_t column,
                           std::string_view board) {
    const bool is_damage = column != 0;
    if (chosen_.quiet && !is_damage) return;
    clear_progress();
    if (chosen_.json && !chosen_.quiet) return write_json(found, line, column, board);
    std::string text;
    if (!found.outcome) {
        text = place(line) + (is_damage ? "column " + std::to_string(column) + ": " : "") +
               escaped(words_for(found), false) +
               (found.cause.empty() ? option_for(found.outcome) : "") + '\n';
    }
    if (chosen_.explains) {
        for (const sudoku::result& one : found.findings) {
            text += place(line) + sentence_of(one, chosen_) + '\n';
        }
    }
    (is_damage ? std::cerr : failures()) << text;
}

void report::write_json(const verdict& found, std::int64_t line, std::int64_t column,
                        std::string_view board) const {
    std::cout << R"({"file":")" << json_name_ << R"(","line":)" << line;
    if (column != 0) std::cout << R"(,"column":)" << column;
    if (!puzzle_.empty()) std::cout << R"(,"name":")" << escaped(puzzle_, true) << '"';
    std::cout << R"(,"ok":)" << (found.outcome ? "true" : "false");
    if (!found.outcome) {
        std::cout << ',';
        write_fault_as_json(found.outcome, found.fault, words_for(found));
    }
    if (chosen_.explains && column == 0) write_findings_as_json(found.findings, chosen_);
    if (!board.empty()) std::cout << R"(,"board":")" << escaped(board, true) << '"';
    const char* separator = R"(,"notes":[)";
    for (const std::string& note : notes_)
        std::cout << std::exchange(separator, ",") << '"' << escaped(note, true) << '"';
    std::cout << (notes_.empty() ? "}\n" : "]}\n");
}

void report::add_picture(picture shown, std::int64_t line, const verdict& found) {
    shown.title = puzzle_;
    shown.place = name_ + ':' + std::to_string(line);
    if (!found.outcome) shown.sentences.push_back(words_for(found));
    for (const sudoku::result& one : found.findings) {
        if (chosen_.explains && one.digits().empty())
            shown.sentences.push_back(sentence_of(one, chosen_));
    }
    shown.notes = notes_;
    pictures_.push_back(std::move(shown));
}

void report::show_progress() {
    // Asking the clock costs more than checking a board, though not more than searching one.
    const bool searches = chosen_.wanted >= check::solvable;
    if ((!searches && boards() % 1024 != 0) || clock::now() < next_progress_) return;
    next_progress_ = clock::now() + progress_delay / 5;
    std::cerr << "\r" + std::to_string(boards()) + noun() + "s so far\033[K";
    progress_is_shown_ = true;
}

void report::clear_progress() {
    if (progress_is_shown_) std::cerr << "\r\033[K";
    progress_is_shown_ = false;
}

int report::finish() {
    clear_progress();
    if (chosen_.print == print_style::svg) write_svg(pictures_, std::cout);
    if (!std::cout.flush()) {
        std::cerr << "sudoku-check: writing to standard output failed\n";
        return 2;
    }
    if (!chosen_.quiet) {
        std::cerr << boards() << noun() << (boards() == 1 ? ": " : "s: ") << passed_ << " passed, "
                  << failed_ << " failed";
        if (undecided_ != 0) std::cerr << ", " << undecided_ << " undecided";
        if (damaged_ != 0) std::cerr << ", " << damaged_ << " damaged";
        if (commented_out_ != 0) std::cerr << ", " << commented_out_ << " commented out";
        std::cerr << '\n';
    }
    if (had_trouble_ || damaged_ != 0 || !std::cerr) return 2;
    return failed_ + undecided_ != 0 ? 1 : 0;
}
