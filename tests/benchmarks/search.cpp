// The search with variant rules: whole collections beside the peer, and what a step costs.
#include <sudoku/puzzle.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "../support/boards.hpp"
#include "../support/catalogues.hpp"
#include "../support/one_test.hpp"
#include "../support/random.hpp"
#include "../support/turns.hpp"

using namespace sudoku;

namespace {

double milliseconds(const auto& run) {
    const auto start = std::chrono::steady_clock::now();
    run();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double best_milliseconds(int runs, const auto& run) {
    double best = milliseconds(run);
    while (--runs > 0) best = std::min(best, milliseconds(run));
    return best;
}

/// How much slower this machine is, just now, than the one that timed the peer.
double slowness() {
    const std::string command = "qqwing --solve --count-solutions --nosolution >/dev/null <'" +
                                (test::public_data() / "hardest375.txt").string() + "'";
    return milliseconds([&] {
               if (std::system(command.c_str()) != 0)
                   throw std::runtime_error{"the comparison with the peer needs qqwing"};
           }) /
           5000;
}

double total_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Reads the puzzle, and counts up to two solutions.
bool is_decided(const test::catalogued& row, std::int64_t budget = default_budget) {
    const parsed_puzzle loaded = parse_puzzle(row.text);
    if (!loaded) throw std::runtime_error{"cannot read " + row.name};
    const auto found =
        count_solutions(loaded.puzzle().givens(), 2, loaded.puzzle().rules(), budget);
    if (found.status == count_status::undecided) return false;
    if (found.count != row.solutions.value_or(found.count))
        throw std::runtime_error{"wrong count for " + row.name};
    return true;
}

double time_of(const test::catalogued& row) {
    bool fits = false;
    const double taken = milliseconds([&] { fits = is_decided(row); });
    if (!fits) std::printf("  undecided after %.0f ms: %s\n", taken, row.name.c_str());
    return taken;
}

/// Only puzzles that the peer decided count in the times.
void report_collection(const char* name) {
    const auto rows = test::catalogue(name);
    const double before = slowness();
    std::vector<double> ours;
    std::vector<double> peers;
    std::vector<double> shares;
    for (const test::catalogued& row : rows) {
        const double taken = time_of(row);
        if (!row.solutions) continue;
        ours.push_back(taken);
        peers.push_back(row.peer_milliseconds);
        shares.push_back(taken / row.peer_milliseconds);
    }
    const double scale = (before + slowness()) / 2;
    const auto slowest = static_cast<std::size_t>(std::ranges::max_element(peers) - peers.begin());
    std::printf("%s: %zu puzzles, %td within the budget of a proof; %.0f ms, median %.2f\n", name,
                rows.size(),
                std::ranges::count_if(rows,
                                      [](const test::catalogued& row) {
                                          return is_decided(row, default_proof_budget);
                                      }),
                total_of(ours), median_of(ours));
    std::printf(
        "  of the peer's time, scaled by %.2f: %.3f, or %.3f without its slowest; median %.3f\n",
        scale, total_of(ours) / total_of(peers) / scale,
        (total_of(ours) - ours[slowest]) / (total_of(peers) - peers[slowest]) / scale,
        median_of(shares) / scale);
}

/// A turned puzzle is just as hard, but the search was not tuned on it.
void report_turned(const char* name) {
    std::vector<double> given;
    std::vector<double> others;
    for (const test::catalogued& row : test::catalogue(name)) {
        if (!row.solutions || !test::turned(row.text, 0)) continue;
        for (int way = 0; way < test::turns; ++way) {
            test::catalogued other = row;
            other.text = test::turned(row.text, way).value_or("");
            (way == 0 ? given : others).push_back(time_of(other));
        }
    }
    if (given.empty()) return;
    std::printf(
        "%s: %zu can be turned, and take %.0f ms, median %.2f; in another turn %.0f ms, median "
        "%.2f\n",
        name, given.size(), total_of(given), median_of(given), total_of(others) / (test::turns - 1),
        median_of(others));
}

/// Times a step in many cases. They take turns, for a machine's speed drifts.
class step_costs {
public:
    template <class Rules>
    void add(const std::string& name, std::string_view board, const Rules& rules) {
        if (const result outcome = validate(board, rules); !outcome)
            throw std::runtime_error{name + ": " + outcome.message().c_str()};
        std::vector<std::uint8_t> givens(board.size());
        std::ranges::transform(board, givens.begin(), [](char symbol) { return to_digit(symbol); });
        const auto spend_budget = [rules, givens, first = givens]() mutable {
            for (std::int64_t left = budget; left >= 0;) {
                detail::tally found{.limit = 1000, .steps_left = left};
                detail::with_search<detail::fast_search>(rules, [&](auto& search) {
                    search.go_on({givens.data(), first.data()}, found);
                });
                left = found.steps_left;
            }
        };
        cases_.push_back({name, spend_budget});
    }

    void report() {
        for (int round = 0; round < 9; ++round) {
            for (timed& one : cases_)
                one.best = std::min(one.best, milliseconds(one.run) * 1e6 / budget);
        }
        for (const timed& one : cases_)
            std::printf("a step, %-40s %5.2f ns\n", one.name.c_str(), one.best);
        const auto [least, most] = std::ranges::minmax(cases_, {}, &timed::best);
        std::printf("the dearest step takes %.1fx the cheapest\n", most.best / least.best);
    }

private:
    static constexpr std::int64_t budget = 10'000'000;

    struct timed {
        std::string name;
        std::function<void()> run;
        double best = 1e9;
    };

    std::vector<timed> cases_;
};

/// Rules on runs of `length` cells along each row, with the sums of a random grid.
template <class Make>
void add_runs(step_costs& costs, const char* name, std::size_t box_rows, std::size_t box_columns,
              int length, const Make& make) {
    const std::string full = test::random{3}.solved(box_rows, box_columns);
    const auto side = static_cast<int>(box_rows * box_columns);
    std::vector<decltype(make(cell_list{}, 0))> rules;
    for (int first = 0; first < side * side; first += side) {
        for (int start = first + first / side % 2; start + length <= first + side;
             start += length) {
            cell_list cells;
            int sum = 0;
            for (int index = start; index < start + length; ++index) {
                cells.push_back({index / side, index % side});
                sum += to_digit(full[static_cast<std::size_t>(index)]);
            }
            rules.push_back(make(cells, sum));
        }
    }
    costs.add(std::to_string(side) + ", " + name, std::string(full.size(), '.'),
              boxes(box_rows, box_columns).with(rules));
}

template <class Test>
test::one_test<Test> rule_of(const cell_list& cells, const Test& one) {
    return {cells, one};
}

void add_side(step_costs& costs, std::size_t rows, std::size_t columns) {
    const auto plain = boxes(rows, columns);
    const int side = plain.side();
    const std::string blank(rows * columns * rows * columns, '.');
    const std::string label = std::to_string(side) + ", ";
    costs.add(label + "no added rule", blank, plain);
    costs.add(label + "anti-knight, diagonals", blank, plain.with(anti_knight, diagonals));
    costs.add(label + "non-consecutive", blank, plain.with(non_consecutive));
    const auto runs = [&](const char* name, int length, const auto& make) {
        add_runs(costs, name, rows, columns, length, make);
    };
    const auto caged = [](const cell_list& cells, int sum) { return cage(sum, cells); };
    runs("small cages", 3, caged);
    runs("large cages", side / 2, caged);
    runs("a choice of cages", side / 2, [](const cell_list& cells, int sum) {
        return rule_of(cells, any_holds{distinct_sum{sum}, distinct_sum{sum + 2}});
    });
    runs("lunchboxes", side / 2,
         [](const cell_list& cells, int sum) { return lunchbox(sum / 3, cells); });
    runs("rellik cages", 3,
         [](const cell_list& cells, int sum) { return rellik_cage(sum + 1, cells); });
    runs("one-of", side, [](const cell_list& cells, int /*sum*/) {
        std::vector<int> digits(cells.size());
        std::iota(digits.begin(), digits.end(), 1);
        return one_of(digits, cells);
    });
    runs("chains", 3, [](const cell_list& cells, int /*sum*/) {
        return rule_of(cells, related([](int a, int b) { return a + b > 5; }));
    });
    runs("renbans", 3, [](const cell_list& cells, int /*sum*/) { return renban(cells); });
    runs("sums", side / 2,
         [](const cell_list& cells, int sum) { return rule_of(cells, weighted_sum{sum}); });
    runs("digit counts", 4, [](const cell_list& cells, int sum) {
        return rule_of(cells, digit_counts{}.at_least(1, 1 + sum % 9));
    });
    runs("automata", 4, [](const cell_list& cells, int sum) {
        return rule_of(
            cells, automaton{sum % 7, [](int state, int digit) { return (state + 35 - digit) % 7; },
                             [](int state) { return state == 0; }});
    });
    runs("a user's test", 3, [](const cell_list& cells, int sum) {
        return rule_of(cells, [sum](filling held) {
            return !held.is_full() || (held[0] + held[1] + held[2]) % 3 == sum % 3;
        });
    });
}

/// Scattered cages of a random 16x16 grid, as ISS text: more than the model has room for.
std::string scattered_cages(int count, bool are_choices) {
    test::random chance{5};
    const std::string full = chance.solved(4, 4);
    const std::string_view indexes = "123456789abcdefg";
    std::string text = ".Shape~16x16";
    while (count-- > 0) {
        std::string cells;
        int sum = 0;
        for (digit_set held; held.size() < 8;) {
            const std::size_t index = chance.below(full.size());
            if (held.contains(full[index])) continue;
            held.insert(full[index]);
            sum += to_digit(full[index]);
            cells += {'~', 'R', indexes[index / 16], 'C', indexes[index % 16]};
        }
        const auto cage_of = [&](int total) { return ".Cage~" + std::to_string(total) + cells; };
        text += are_choices ? ".Or" + cage_of(sum) + cage_of(sum + 2) + ".End" : cage_of(sum);
    }
    return text;
}

void report_easy_killer(const char* name, const auto& givens, const auto& rules, double scale) {
    const double taken = best_milliseconds(200, [&] {
        if (!has_unique_solution(givens, rules)) throw std::runtime_error{"not unique"};
    });
    std::printf("%s: %.3f ms, or %.3f on the peer's machine\n", name, taken, taken / scale);
}

void report_overlapping() {
    const std::map<std::string, decltype(overlapping({}))> shapes{
        {"samurai", samurai}, {"butterfly", butterfly}, {"sohei", sohei}, {"windmill", windmill}};
    for (const std::string& line : test::lines_of(test::own_data() / "overlapping/boards.tsv")) {
        const auto fields = test::split(line, '\t');
        if (line.starts_with('#')) continue;
        const double taken = best_milliseconds(50, [&] {
            if (static_cast<bool>(validate_unique(fields[2], shapes.at(fields[0]))) !=
                (fields[3] == "1"))
                throw std::runtime_error{"wrong verdict: " + fields[1]};
        });
        std::printf("%s, %s: %.3f ms\n", fields[0].c_str(), fields[1].c_str(), taken);
    }
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> wanted(argv + 1, argv + argc);
    const auto wants = [&](const char* part) {
        return wanted.empty() || std::ranges::count(wanted, part) > 0;
    };
    if (wants("steps")) {
        step_costs costs;
        costs.add(
            "9, a hard classic puzzle",
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
            classic);
        add_side(costs, 3, 3);
        add_side(costs, 4, 4);
        add_side(costs, 4, 8);
        const std::string blank(256, '.');
        costs.add("16, 500 cages", blank,
                  parse_puzzle(scattered_cages(500, false)).puzzle().rules());
        costs.add("16, Or of cages", blank,
                  parse_puzzle(scattered_cages(60, true)).puzzle().rules());
        costs.report();
    }
    if (wants("overlapping")) report_overlapping();
    if (!std::filesystem::exists(test::public_data())) return 0;
    for (const test::catalogued& row : test::catalogue("examples.tsv")) {
        if (row.name != "Killer" || !wants("easy")) continue;
        const variant_puzzle level = parse_puzzle(row.text).puzzle();
        report_easy_killer("a killer that needs no guess", level.givens(), level.rules(),
                           slowness());
    }
    for (const char* name : {"killers.tsv", "jigsaw-layouts.tsv", "examples.tsv",
                             "fpuzzles-as-iss.tsv", "hardest.tsv"}) {
        if (wants(name)) report_collection(name);
        if (wants("turned")) report_turned(name);
    }
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
