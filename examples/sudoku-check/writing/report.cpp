#include "report.hpp"

#include <iostream>
#include <utility>

#include "../reading/hints.hpp"
#include "escape.hpp"
#include "json_object.hpp"
#include "terminal.hpp"

namespace {

constexpr std::chrono::milliseconds progress_delay{500};

/// Waits neither for more input nor for the searches under way.
[[noreturn]] void give_up(const char* cause) {
    std::cout.flush();
    std::cerr << "sudoku-check: " << cause << '\n';
    platform::exit_at_once(2);
}

/// If it is standard error that is closed, nobody sees the cause.
void stop_if_closed() {
    if (!std::cout || !std::cerr) give_up("writing to standard output failed");
}

void flush_output() {
    std::cout.flush();
    stop_if_closed();
}

std::string scope_of(const account& one) {
    return one.has_unread_rules ? "under the rules that were read, " : "";
}

void add_fault(json_object& object, const sudoku::result& outcome, std::string_view fault,
               std::string_view cause) {
    object.add("fault", fault).add("message", cause).add("rule", outcome.rule());
    if (!outcome.rule().empty()) object.add("number", outcome.index() + 1);
    if (!outcome.other_rule().empty())
        object.add("other_rule", outcome.other_rule())
            .add("other_number", outcome.other_index() + 1);
    if (outcome.grid() >= 0) object.add("grid", outcome.grid() + 1);
    if (outcome.digit() != 0) object.add("digit", outcome.digit());
    if (!outcome.cells().empty()) {
        object.add_json("cells", json_object::list(outcome.cells(), [](sudoku::cell at) {
                            return "\"r" + std::to_string(at.row + 1) + 'c' +
                                   std::to_string(at.column + 1) + '"';
                        }));
    }
    if (!outcome.digits().empty()) {
        object.add_json("digits", json_object::list(outcome.digits(), [](int digit) {
                            return std::to_string(digit);
                        }));
    }
}

}  // namespace

std::string sentence_of(const sudoku::result& outcome, const options& chosen) {
    return (chosen.has_alphabet ? outcome.in_alphabet(chosen.symbols) : outcome).message().c_str();
}

report::report(const options& chosen)
    : chosen_(chosen),
      shows_progress_(!chosen.quiet && the_terminal().takes_escapes && the_terminal().is_error),
      next_progress_(clock::now() + progress_delay) {
    for (const std::string& path : chosen.files) {
        names_.push_back(escaped(path, false));
        json_names_.push_back(json_object::quoted(path));
    }
    // Without a search or a canonical form, reading is nearly all the work.
    if (chosen.jobs == 1 || !(chosen.searches() || chosen.needs_forms())) return;
    const auto deliver = [this](std::vector<account>& accounts) {
        for (account& one : accounts) write(one);
        flush_output();
    };
    jobs_.emplace(chosen.jobs, deliver, give_up);
}

int report::on_each_file(const std::function<void(input&)>& check_file) {
    for (; file_ < chosen_.files.size(); ++file_) {
        input file{chosen_.files[file_], [&] { jobs_ ? jobs_->hand_over() : flush_output(); }};
        check_file(file);
        if (jobs_) jobs_->hand_over();  // opening a named pipe waits too
    }
    jobs_.reset();
    return finish();
}

void report::add(account&& made) {
    made.file = file_;
    if (!jobs_) return write(made);
    jobs_->add([known = std::move(made)] { return known; });
}

void report::damaged(const sudoku::text_result& error, std::string cause, origin from) {
    from.line = error.line();
    if (error.reason().code() == "no_such_field")
        return trouble(0, "no field is called '" +
                              escaped(error.reason().found() == 1 ? chosen_.puzzle_field
                                                                  : chosen_.solution_field,
                                      false) +
                              "'");
    add({std::move(from), error.column(), {}, {error.reason(), std::move(cause)}});
}

void report::trouble(std::int64_t line, std::string_view cause) {
    add({{line}, 0, std::string{cause}});
}

void report::write(account& one) {
    const std::optional<place> earlier = find_duplicate(one);
    count(one);
    if (chosen_.prints_only_passed && (!one.found.passes() || !one.trouble.empty())) {
        one.printed.clear();
        one.shown.reset();
    }
    const bool is_as_json = chosen_.json && !chosen_.quiet;
    const bool has_words =
        !one.found.passes() || !one.trouble.empty() || !one.notes.empty() || chosen_.explains;
    if (has_words || is_as_json || !one.printed.empty()) clear_progress();
    if (!chosen_.json && !chosen_.quiet) {
        for (const std::string& note : one.notes)
            std::cerr << start_of_line(one) + "note: " + escaped(note, false) + '\n';
    }
    if (!chosen_.json && !one.printed.empty()) std::cout << one.printed << '\n';
    if (!one.trouble.empty()) {
        std::cerr << start_of_line(one) + one.trouble + '\n';
    } else if (is_as_json) {
        write_json(one, earlier);
    } else if (one.column != 0 || (has_words && !chosen_.quiet)) {
        write_sentences(one);
    }
    if (one.shown) keep_picture(one);
    if (shows_progress_) show_progress();
    stop_if_closed();
}

/// Fails a puzzle that came before. If it has a fault of its own, the sentence names both.
std::optional<place> report::find_duplicate(account& one) {
    if (!chosen_.needs_distinct || !one.form) return std::nullopt;
    const std::optional<place> earlier =
        seen_.before(std::move(*one.form), place::of(one.file, one.line));
    if (!earlier) return earlier;
    verdict& found = one.found;
    const std::string where = chosen_.files[earlier->file] + ':' + std::to_string(earlier->line);
    if (found.passes()) {
        found.fault = "duplicate";
        found.cause = scope_of(one) + ("this is the same puzzle as " + where);
    } else {
        found.cause = words_for(one) + "; it is also the same puzzle as " + where;
    }
    return earlier;
}

void report::count(const account& one) {
    if (!one.trouble.empty()) {
        had_trouble_ = true;
    } else if (one.column != 0) {
        ++damaged_;
    } else {
        const bool is_undecided = one.found.outcome.kind() == sudoku::fault::undecided;
        ++(one.found.passes() ? passed_ : is_undecided ? undecided_ : failed_);
    }
}

std::string report::start_of_line(const account& one) const {
    return names_[one.file] + (one.line != 0 ? ':' + std::to_string(one.line) : "") + ": " +
           (one.name.empty() ? "" : escaped(one.name, false) + ": ");
}

/// Of a puzzle that passes, only --explain says anything.
std::string report::words_for(const account& one) const {
    const verdict& found = one.found;
    if (found.passes()) return scope_of(one) + "the puzzle has one solution";
    return found.cause.empty() ? sentence_of(found.outcome, chosen_) : found.cause;
}

void report::write_sentences(const account& one) const {
    const verdict& found = one.found;
    const bool is_damage = one.column != 0;
    std::string text;
    if (!found.passes() || chosen_.explains) {
        text = start_of_line(one) +
               (is_damage ? "column " + std::to_string(one.column) + ": " : "") +
               escaped(words_for(one), false) +
               (found.cause.empty() ? option_for(found.outcome) : "") + '\n';
    }
    if (chosen_.explains) {
        for (const sudoku::result& finding : found.findings)
            text += start_of_line(one) + sentence_of(finding, chosen_) + '\n';
    }
    (is_damage || chosen_.print != print_style::none ? std::cerr : std::cout) << text + one.drawing;
}

void report::write_json(const account& one, std::optional<place> earlier) const {
    const verdict& found = one.found;
    json_object object;
    object.add_json("file", json_names_[one.file]).add("line", one.line);
    if (one.column != 0) object.add("column", one.column);
    object.add("name", one.name).add_json("ok", found.passes() ? "true" : "false");
    if (!found.passes()) add_fault(object, found.outcome, found.fault, words_for(one));
    if (earlier) {
        object.add_json("duplicate_of", json_object{}
                                            .add_json("file", json_names_[earlier->file])
                                            .add("line", earlier->line)
                                            .finish());
    }
    if (chosen_.explains && one.column == 0) {
        const auto as_json = [&](const sudoku::result& finding) {
            json_object inner;
            add_fault(inner.add("code", finding.code()), finding, name_of(finding.kind()),
                      sentence_of(finding, chosen_));
            const bool has_numbers = finding.found() != finding.expected();
            if (has_numbers && !finding.rule().empty()) inner.add("found", finding.found());
            if (has_numbers) inner.add("expected", finding.expected());
            return inner.finish();
        };
        object.add_json("findings", json_object::list(found.findings, as_json));
    }
    object.add("board", one.printed).add("solution", one.search.solution);
    if (one.search.steps) object.add("steps", *one.search.steps);
    if (!one.notes.empty())
        object.add_json("notes", json_object::list(one.notes, json_object::quoted));
    std::cout << object.finish() + '\n';
}

void report::keep_picture(account& one) {
    picture& shown = *one.shown;
    shown.title = one.name;
    shown.place = names_[one.file] + ':' + std::to_string(one.line);
    if (!one.found.passes() || chosen_.explains) shown.sentences.push_back(words_for(one));
    for (const sudoku::result& finding : one.found.findings) {
        if (chosen_.explains && finding.code() != "open_cell")
            shown.sentences.push_back(sentence_of(finding, chosen_));
    }
    shown.notes = one.notes;
    pictures_.add(std::move(shown));
}

void report::show_progress() {
    // Asking the clock costs more than checking a board, though not more than searching one.
    if ((!chosen_.searches() && boards() % 1024 != 0) || clock::now() < next_progress_) return;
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
    if (chosen_.print == print_style::svg) pictures_.write(std::cout);
    flush_output();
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
