// What a diagnosis costs beside the proof of the sound puzzle, and how often it names the typo
// first.
#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "../support/catalogues.hpp"
#include "../support/typos.hpp"

using namespace sudoku;

namespace {

/// The best of as many runs as fit in two milliseconds.
double seconds(const auto& run) {
    using clock = std::chrono::steady_clock;
    double best = 1e9;
    for (double spent = 0; spent < 0.002;) {
        const auto start = clock::now();
        run();
        const double taken = std::chrono::duration<double>(clock::now() - start).count();
        best = std::min(best, taken);
        spent += taken;
    }
    return best;
}

/// Calls `use(givens, rules)`, with a classic puzzle as a program would hold it.
void with_puzzle(const std::string& text, const auto& use) {
    const parsed_puzzle read = parse_puzzle(text);
    const variant_puzzle& level = read.puzzle();
    if (!detail::is_covered_by<detail::fast_search>(level.rules()))
        return use(level.givens(), level.rules());
    board givens{};
    for (std::size_t row = 0; row < 9; ++row)
        std::ranges::copy(level.givens()[row], givens[row].begin());
    use(givens, classic);
}

struct diagnosed {
    std::vector<result> findings;
    double seconds = 0;
};

diagnosed diagnosis_of(const std::string& text) {
    diagnosed made;
    with_puzzle(text, [&](const auto& givens, const auto& rules) {
        made.seconds = seconds([&] {
            made.findings.clear();
            (void)diagnose(givens, [&](const result& one) { made.findings.push_back(one); }, rules);
        });
    });
    return made;
}

double seconds_to_prove(const std::string& text) {
    double proof = 0;
    with_puzzle(text, [&](const auto& givens, const auto& rules) {
        proof = seconds([&] {
            if (!has_unique_solution(givens, rules)) throw std::runtime_error{"not sound: " + text};
        });
    });
    return proof;
}

/// The puzzle without one of its items, if that gives it several solutions.
std::optional<std::string> with_a_clue_lost(const std::string& text, test::random& chance) {
    for (int tries = 0; tries < 20; ++tries) {
        std::vector<std::string> items = test::split(text, '.');
        items.erase(items.begin() + chance.between(1, static_cast<int>(items.size()) - 1));
        std::string draft = test::joined(items, '.');
        const parsed_puzzle read = parse_puzzle(draft);
        if (validate_unique(read.puzzle().givens(), read.puzzle().rules()).kind() ==
            fault::multiple_solutions)
            return draft;
    }
    return std::nullopt;
}

void report_ratios(const char* what, std::vector<double> ratios) {
    if (ratios.empty()) return;  // a killer seldom needs any one cage
    std::ranges::sort(ratios);
    std::printf("  %s of %zu drafts: median %.1f proofs, slowest tenth from %.0f\n", what,
                ratios.size(), ratios[ratios.size() / 2], ratios[ratios.size() * 9 / 10]);
}

void report(const char* name, const std::vector<std::string>& puzzles, int typos_in_each) {
    test::random chance{21};
    std::vector<double> suspects;
    std::vector<double> open_cells;
    int firsts = 0;
    int unfinished = 0;
    for (const std::string& text : puzzles) {
        const double proof = seconds_to_prove(text);
        if (const auto draft = with_a_clue_lost(text, chance))
            open_cells.push_back(diagnosis_of(*draft).seconds / proof);
        for (int nth = 0; nth < typos_in_each; ++nth) {
            const auto typo = test::seeded_typo(text, chance);
            if (!typo) continue;
            const auto [findings, taken] = diagnosis_of(typo->text);
            suspects.push_back(taken / proof);
            const auto named =
                std::ranges::find_if(findings, [&](const result& one) { return typo->is(one); });
            if (!findings.empty() && findings.back().kind() == fault::undecided) {
                ++unfinished;
            } else if (named == findings.end()) {
                throw std::runtime_error{"the typo is no suspect in " + typo->text};
            }
            firsts += named == findings.begin() ? 1 : 0;
        }
    }
    std::printf("%s, %zu puzzles: the typo is first in %.0f%%; %d lists are unfinished\n", name,
                puzzles.size(), 100.0 * firsts / static_cast<double>(suspects.size()), unfinished);
    report_ratios("suspects", suspects);
    report_ratios("open cells", open_cells);
}

/// What the solution of a sound puzzle shows in a draft of it.
std::vector<result> shown_by_solution(const std::string& sound, const std::string& text) {
    const variant_puzzle level = parse_puzzle(sound).puzzle();
    const variant_puzzle draft = parse_puzzle(text).puzzle();
    std::vector<result> findings;
    (void)diagnose_solution(
        count_solutions(level.givens(), 1, level.rules()).first, draft.givens(),
        [&](const result& one) { findings.push_back(one); }, draft.rules());
    return findings;
}

bool starts_with(const std::vector<result>& all, const test::typo& one, const test::typo& other) {
    return all.size() > 1 && (one.is(all[0]) || one.is(all[1])) &&
           (other.is(all[0]) || other.is(all[1]));
}

void report_other_mistakes(const char* name, const std::vector<std::string>& killers, int in_each) {
    test::random chance{32};
    std::vector<double> pairs;
    double first_two[2]{};  // without the solution, and with it
    int cells = 0;
    double named_cells = 0;
    for (const std::string& text : killers) {
        const double proof = seconds_to_prove(text);
        for (int nth = 0; nth < in_each; ++nth) {
            if (const auto typo = test::seeded_typo(text, chance, test::try_wrong_cell)) {
                const std::vector<result> findings = diagnosis_of(typo->text).findings;
                named_cells += findings.at(0).cells() == typo->cells ? 1 : 0;
                ++cells;
            }
            const auto one = test::seeded_typo(text, chance);
            const auto other = one ? test::seeded_typo(one->text, chance) : one;
            if (!other || other->cells == one->cells) continue;
            const auto [findings, taken] = diagnosis_of(other->text);
            pairs.push_back(taken / proof);
            first_two[0] += starts_with(findings, *one, *other) ? 1 : 0;
            first_two[1] += starts_with(shown_by_solution(text, other->text), *one, *other) ? 1 : 0;
        }
    }
    const double percent = 100.0 / static_cast<double>(pairs.size());
    std::printf(
        "%s: a wrong cell is first in %.0f%% of %d; two wrong sums in %.0f%%, and with the "
        "solution in %.0f%%\n",
        name, 100 * named_cells / cells, cells, first_two[0] * percent, first_two[1] * percent);
    report_ratios("pairs", pairs);
}

std::vector<std::string> classics() {
    std::vector<std::string> puzzles;
    for (const std::string& line : test::lines_of(test::public_data() / "exchange.txt")) {
        std::string& items = puzzles.emplace_back();
        write_puzzle_line(test::split(line, ' ')[1], [&](char letter) { items += letter; });
    }
    return puzzles;
}

}  // namespace

int main() try {
    if (!std::filesystem::exists(test::public_data())) {
        std::puts("skipped: it needs the public puzzles");
        return 77;
    }
    constexpr std::int64_t typical_steps = 100'000;
    std::vector<std::string> killers;
    std::vector<std::string> hard_killers;
    std::vector<std::string> mixed;
    for (const char* file : {"examples.tsv", "fpuzzles-as-iss.tsv", "killers.tsv"}) {
        for (const auto& row : test::rows_of(std::string{"variants/"} + file)) {
            const variant_puzzle level = parse_puzzle(row[1]).puzzle();
            const auto is_proved_in = [&](std::int64_t steps) {
                return level.rules().side() == 9 &&
                       validate_unique(level.givens(), level.rules(), steps);
            };
            if (row[4] == "Given" || !is_proved_in(default_proof_budget)) continue;
            // A killer's cages cover the board.
            const bool is_killer = row[4] == "Cage" && std::ranges::count(row[1], 'R') >= 81;
            (!is_killer                    ? mixed
             : is_proved_in(typical_steps) ? killers
                                           : hard_killers)
                .push_back(row[1]);
        }
    }
    report("classics", classics(), 1);
    report("typical killers", killers, 20);
    report("hard killers", hard_killers, 2);
    report("mixed variants", mixed, 4);
    report_other_mistakes("typical killers", killers, 20);
    report_other_mistakes("hard killers", hard_killers, 2);
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
