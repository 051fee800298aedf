// diagnose, held against one search for each clue or candidate.
#include <sudoku/parse.hpp>
#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/files.hpp"
#include "../support/killers.hpp"
#include "../support/one_test.hpp"
#include "../support/random.hpp"

using namespace sudoku;
using namespace test;

namespace {

std::vector<result> findings_of(const auto& givens, const auto& rules,
                                std::int64_t budget = default_budget) {
    std::vector<result> findings;
    const auto keep = [&](const result& one) { findings.push_back(one); };
    CHECK(diagnose(givens, keep, rules, budget) == validate_unique(givens, rules, budget));
    return findings;
}

constexpr result nth_finding(int nth, const auto& givens, const auto& rules) {
    result found;
    (void)diagnose(
        givens,
        [&](const result& one) {
            found = one;
            return nth-- > 0;
        },
        rules);
    return nth < 0 ? found : result{};
}

using places = std::vector<std::size_t>;

/// A finding's code, and what it is about.
using fact = std::pair<std::string, std::string>;

std::string name_of_cell(cell at, int digit) {
    return std::to_string(at.row) + ',' + std::to_string(at.column) + ':' + std::to_string(digit);
}

/// The rules of a pair are each a fact. Mistyped cells only reorder the list, so they are left out.
std::multiset<fact> facts_in(const std::vector<result>& findings) {
    std::multiset<fact> facts;
    for (const result& one : findings) {
        const std::string rule = std::string{one.rule()} + std::to_string(one.index());
        if (one.code().starts_with("pair_")) {
            facts.emplace(rule, std::string{one.other_rule()} + std::to_string(one.other_index()));
        } else if (!one.rule().empty() && !one.code().ends_with("_cell")) {
            const bool is_mend = one.code().find("could") != std::string_view::npos;
            facts.emplace(is_mend ? "rule_could_go" : one.code(), rule);
        } else if (one.rule().empty() && one.digits().empty()) {
            facts.emplace(one.code(), name_of_cell(one.cells()[0], 10 * one.digit()));
        }
        for (const int digit : one.digits())
            facts.emplace(one.code(), name_of_cell(one.cells()[0], 10 * one.digit() + digit));
    }
    return facts;
}

/// The mistyped come first, a mend among them with its own finding. Then come the other mends, and
/// all else in reading order.
bool is_in_order(std::vector<result> findings) {
    while (!findings.empty() && !findings[0].rule().empty() &&
           findings[0].code().ends_with("_cell"))
        findings.erase(findings.begin(),
                       findings.begin() + (findings[0].code().starts_with("suspect") ? 1 : 2));
    return std::ranges::is_sorted(findings, {}, [](const result& one) {
        const bool is_late = one.code().starts_with("suspect");
        const bool is_rule = !one.rule().empty();
        return std::tuple{is_late, !is_late && is_rule,
                          is_late || is_rule ? cell{} : one.cells()[0]};
    });
}

/// The findings by brute force. `count(givens, some)` counts up to 2 without those of the `rules`.
template <class Count>
struct brute_force {
    std::string givens;
    int columns;
    int side;
    std::vector<std::string> rules;
    Count count;
    std::multiset<fact> all{};

    std::int64_t count_with(std::size_t index, int digit) const {
        return count(std::string{givens}.replace(index, 1, 1, to_symbol(digit)), {});
    }
    std::string name(std::size_t index, int digit) const {
        return name_of_cell({static_cast<int>(index) / columns, static_cast<int>(index) % columns},
                            digit);
    }

    void try_digits(std::size_t index) {
        std::vector<fact> possible;
        for (int digit = 1; digit <= side; ++digit) {
            if (count_with(index, digit) > 0)
                possible.emplace_back("open_cell", name(index, digit));
        }
        if (possible.size() > 1) all.insert(possible.begin(), possible.end());
    }

    void try_given(std::size_t index, std::int64_t solutions) {
        const int given = 10 * to_digit(givens[index]);
        const std::int64_t without = count_with(index, 0);
        if (solutions == 1 && without == 1) all.emplace("needless_given", name(index, given));
        if (solutions == 1 || without == 0) return;
        const std::size_t known = all.size();
        for (int digit = 1; digit <= side; ++digit) {
            if (count_with(index, digit) == 1)
                all.emplace("given_could_change", name(index, given + digit));
        }
        if (all.size() == known) all.emplace("suspect_given", name(index, given));
    }

    void try_pairs() {
        for (std::size_t one = 0; one < rules.size(); ++one) {
            for (std::size_t other = 0; other < rules.size(); ++other) {
                if (count(givens, {one, other}) == 1) all.emplace(rules[one], rules[other]);
            }
        }
    }

    std::multiset<fact> facts() {
        const std::int64_t solutions = count(givens, {});
        for (std::size_t index = 0; index < givens.size(); ++index) {
            if (solutions > 1 && givens[index] == '.') try_digits(index);
            if (solutions < 2 && givens[index] != '.') try_given(index, solutions);
        }
        for (std::size_t nth = 0; solutions < 2 && nth < rules.size(); ++nth) {
            const std::int64_t without = count(givens, {nth});
            if (without == 1)
                all.emplace(solutions == 0 ? "rule_could_go" : "needless_rule", rules[nth]);
            if (without > 1 && solutions == 0) all.emplace("suspect_rule", rules[nth]);
        }
        if (solutions == 0 && all.empty()) try_pairs();
        return all;
    }
};

/// Gives the verdict's kind.
template <class Count>
fault compare(const std::string& givens, const auto& rules, const std::vector<std::string>& names,
              const Count& count) {
    const std::vector<result> findings = findings_of(givens, rules);
    const bool agrees =
        facts_in(findings) ==
        brute_force<Count>{givens, rules.columns(), rules.side(), names, count}.facts();
    CHECK_MESSAGE(is_in_order(findings), givens);
    CHECK_MESSAGE(agrees, givens);
    return validate_unique(givens, rules).kind();
}

fault compare_givens(const std::string& givens, const auto& rules) {
    return compare(givens, rules, {}, [&](const std::string& board, const places& /*left_out*/) {
        return count_solutions(board, 2, rules).count;
    });
}

struct item {
    std::string_view rule;
    std::string_view text;
};

/// A rule of each family. All but the last few hold for the grid 1243 3421 4312 2134.
constexpr item items[] = {
    {"cage", ".Cage~3~R1C1~R1C2"},           {"cage", ".Cage~9~R2C1~R3C1~R4C1"},
    {"thermo", ".Thermo~R2C4~R2C3~R2C2"},    {"arrow", ".Arrow~R3C2~R3C3~R3C4"},
    {"renban", ".Renban~R4C2~R4C1~R4C3"},    {"whisper", ".Whisper~2~R1C2~R1C3"},
    {"white dot", ".WhiteDot~R4C3~R4C4"},    {"black dot", ".BlackDot~R4C1~R4C2"},
    {"sandwich", ".Sandwich~2~R1"},          {"little killer", ".LittleKiller~5~R3C1"},
    {"quadruple", ".Quad~R2C2~1~4"},         {"one-of", ".~R4C4_3_4"},
    {"pattern", ".Regex~WzEyXS4~R3C3~R4C3"}, {"Or", ".Or.~R1C4_3.Cage~7~R1C1~R2C1.End"},
    {"cage", ".Cage~5~R3C3~R3C4"},           {"thermo", ".Thermo~R1C4~R1C3~R1C2"},
    {"skyscraper", ".Skyscraper~C2~3~"},     {"anti-knight", ".AntiKnight"},
    {"main diagonal", ".Diagonal~-1"},
};
constexpr std::size_t sound_items = 14;

/// Some of those rules, and some givens.
struct draft {
    char givens[17] = "1243342143122134";
    bool has[std::size(items)]{};

    constexpr explicit draft(std::uint64_t seed) {
        test::random chance{seed};
        for (std::size_t index = 0; index < 16; ++index) {
            if (chance.below(7) != 0) givens[index] = '.';
        }
        for (std::size_t nth = 0; nth < std::size(items); ++nth) {
            has[nth] = chance.below(nth < sound_items ? 3 : 9) == 0;
        }
    }

    constexpr parsed_puzzle without(std::span<const std::size_t> left_out = {}) const {
        char text[400] = ".Shape~4x4";
        std::size_t size = std::string_view{text}.size();
        for (std::size_t nth = 0, place = 0; nth < std::size(items); ++nth) {
            if (has[nth] && std::ranges::count(left_out, place++) == 0)
                size += items[nth].text.copy(text + size, items[nth].text.size());
        }
        return parse_puzzle({text, size});
    }

    std::vector<std::string> names() const {
        std::vector<std::string> numbered;
        std::map<std::string_view, int> counts;
        for (std::size_t nth = 0; nth < std::size(items); ++nth) {
            if (has[nth])
                numbered.push_back(std::string{items[nth].rule} +
                                   std::to_string(counts[items[nth].rule]++));
        }
        return numbered;
    }
};

struct few_findings {
    result all[16];
    std::size_t count = 0;
};

template <std::uint64_t Seed>
constexpr variant_puzzle constant_draft = draft{Seed}.without().puzzle();

constexpr few_findings few_findings_of(const auto& givens, const auto& rules) {
    few_findings found;
    (void)diagnose(givens, [&](const result& one) { found.all[found.count++] = one; }, rules);
    return found;
}

template <std::uint64_t Seed>
void compare_worlds() {
    static constexpr few_findings constant =
        few_findings_of(draft{Seed}.givens, constant_draft<Seed>.rules());
    const bool agrees = findings_of(draft{Seed}.givens, constant_draft<Seed>.rules()) ==
                        std::vector(constant.all, constant.all + constant.count);
    CHECK_MESSAGE(agrees, Seed);
}

constexpr auto four = sized(4);
constexpr char blank[] = "................";
constexpr char proper[] = "1.....2..3.....4";
constexpr auto wrong_cage = four.with(cage(3, "r1c1 r1c2"), cage(5, "r2c1 r2c2"));
constexpr auto wrong_clue = four.with(skyscraper(2, "r1c1 r1c2 r1c3 r1c4"));
constexpr auto twice_wrong = wrong_cage.with(cage(4, "r4c1 r4c2"));
constexpr auto wrong_cell =
    four.with(cage(7, "r2c1 r2c2"), cage(3, "r1c1 r1c2"), cage(6, "r1c3 r2c1"));
constexpr auto no_kings = four.with(anti_king);

constexpr auto killer_with_a_typo = [] {
    auto cages = easy_cages;
    cages[3] = cage(16, "r1c7 r1c8");
    return classic.with(cages);
}();

constexpr char pack[] =
    "Sound\t.Shape~4x4.~R1C1_1.~R2C3_2.~R3C2_3.~R4C4_4\n"
    "A name\athat is far too long fé a "
    "message\t.Shape~4x4.~R1C1_1.~R2C3_2.~R3C2_3.~R4C4_4.Cage~5~R1C1~R1C2\n";
constexpr char stalled[] =
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

}  // namespace

TEST_CASE("seeded puzzles with rules of every family agree with brute force") {
    std::map<fault, int> verdicts;
    std::set<std::string_view> codes;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const draft made{seed};
        const parsed_puzzle read = made.without();
        REQUIRE_MESSAGE(read, read);
        const auto& rules = read.puzzle().rules();
        if (!is_valid(made.givens, rules)) continue;
        ++verdicts[compare(made.givens, rules, made.names(),
                           [&](const std::string& board, const places& left_out) {
                               return count_solutions(board, 2,
                                                      left_out.empty()
                                                          ? rules
                                                          : made.without(left_out).puzzle().rules())
                                   .count;
                           })];
        for (const result& one : findings_of(made.givens, rules)) codes.insert(one.code());
    }
    CHECK(verdicts.size() == 3);
    CHECK(codes.size() == 12);
}

TEST_CASE("a cage with the sum that a finding gives leaves one solution") {
    int mends = 0;
    for (std::size_t nth = 0; nth < easy_cages.size(); nth += 3) {
        auto cages = easy_cages;
        cages[nth] = cage(cages[nth].clue_or(0) - 1, cages[nth].cells());
        for (const result& one : findings_of(empty_board, classic.with(cages))) {
            if (one.code() != "sum_could_change") continue;
            auto mended = cages;
            mended.at(static_cast<std::size_t>(one.index())) = cage(one.found(), one.cells());
            CHECK(validate_unique(empty_board, classic.with(mended)));
            ++mends;
        }
    }
    CHECK(mends > 4);
}

TEST_CASE("seeded puzzles give the same findings while compiling") {
    []<std::uint64_t... Seed>(std::integer_sequence<std::uint64_t, Seed...> /*seeds*/) {
        (compare_worlds<Seed>(), ...);
    }(std::integer_sequence<std::uint64_t, 0, 1, 2, 3, 8, 9, 10, 27>{});
}

TEST_CASE("seeded classic puzzles agree with brute force") {
    test::random chance{21};
    std::map<fault, int> verdicts;
    for (int nth = 0; nth < 30; ++nth) {
        std::string givens{puzzle};
        for (int changes = chance.between(0, 12); changes > 0; --changes)
            givens[chance.below(81)] = '.';
        if (nth % 2 == 0) givens[chance.below(81)] = '.';
        const std::size_t at = givens.find('.', chance.below(60));
        const cell place{static_cast<int>(at / 9), static_cast<int>(at % 9)};
        if (nth % 3 != 0) givens[at] = to_symbol(candidates(givens, place).least());
        ++verdicts[compare_givens(givens, classic)];
    }
    CHECK(verdicts.size() == 3);
    // Too many solutions to list.
    CHECK(compare_givens(std::string{puzzle}.replace(0, 36, 36, '.'), classic) ==
          fault::multiple_solutions);
}

TEST_CASE("so do a jigsaw and overlapping grids") {
    CHECK(compare_givens("12.......3......", jigsaw("AAAB ACBB CCDB CDDD")) !=
          fault::repeated_digit);
    std::set<fault> verdicts;
    for (const std::string& line : lines_of(own_data() / "overlapping/boards.tsv")) {
        auto fields = split(line, '\t');
        if (fields[0] == "samurai" && fields[3] == "0")
            CHECK(compare_givens(fields[2], samurai) == fault::no_solution);
        if (fields[0] != "butterfly") continue;
        verdicts.insert(compare_givens(fields[2], butterfly));
        const std::size_t at = fields[2].find('.');
        for (const int digit : candidates(fields[2], {0, static_cast<int>(at)}, butterfly)) {
            fields[2][at] = to_symbol(digit);
            if (!is_solvable(fields[2], butterfly)) break;
        }
        verdicts.insert(compare_givens(fields[2], butterfly));
    }
    CHECK(verdicts.size() == 3);
}

TEST_CASE("each finding has its sentence and its facts") {
    constexpr result given = nth_finding(0, stalled, classic);
    SAYS("r1c3 could be 4, not 1: then there is one solution", given);
    BOTH(given.kind() == fault::no_solution);
    BOTH((given.digit() == 1 && given.expected() == 4));

    constexpr result sum = nth_finding(0, proper, wrong_cage);
    SAYS("without cage 2 at r2c1 there is one solution, in which it sums to 7, not 5", sum);
    BOTH((sum.rule() == "cage" && sum.index() == 1));
    BOTH(sum.cells() == cell_list{"r2c1 r2c2"});
    BOTH((sum.found() == 7 && sum.expected() == 5));
    SAYS("without skyscraper 1 at r1c1 there is one solution, in which it sees 3, not 2",
         nth_finding(2, proper, wrong_clue));

    SAYS("without anti-king there are several solutions", nth_finding(0, blank, no_kings));
    BOTH(nth_finding(0, blank, no_kings).cells().empty());
    SAYS("r1c3 can be 2, 3 or 4", nth_finding(1, "1...............", four));
    BOTH(nth_finding(0, "12..............", four).digits() == digit_set{3, 4});
    SAYS("r1c3 can be C or D",
         nth_finding(0, "12..............", four).in_alphabet(alphabet::letters));
    SAYS("white dot 1 at r1c1 is not needed",
         nth_finding(0, proper, four.with(white_dot("r1c1 r1c2"))));
}

TEST_CASE("a given has all the digits that mend it") {
    static constexpr char givens[] = "..2..2..3......2";
    constexpr result given = nth_finding(0, givens, four);
    SAYS("r2c2 could be 1 or 4, not 2: then there is one solution", given);
    BOTH((given.digits() == digit_set{1, 4} && given.expected() == 1));
    BOTH((prove_unique<givens, four>.digits() == given.digits()));
    CHECK(compare_givens(givens, four) == fault::no_solution);
}

TEST_CASE("two wrong rules are found as a pair, but not by a proof") {
    static constexpr few_findings pair = few_findings_of(proper, twice_wrong);
    CHECK(findings_of(proper, twice_wrong) == std::vector(pair.all, pair.all + 2));
    SAYS(
        "without cage 2 and cage 3 there is one solution, in which cage 2 at r2c1 sums to 7, not 5",
        pair.all[0]);
    SAYS(
        "without cage 3 and cage 2 there is one solution, in which cage 3 at r4c1 sums to 3, not 4",
        pair.all[1]);
    BOTH((pair.all[1].other_rule() == "cage" && pair.all[1].other_index() == 1));
    SAYS(
        "without cage 2 and anti-king there is one solution, in which cage 2 at r2c1 sums to 7, "
        "not 5",
        nth_finding(0, proper, wrong_cage.with(anti_king)));
    int calls = 0;
    CHECK(!find_suspects(proper, [&](const result& /*one*/) { ++calls; }, twice_wrong));
    CHECK(calls == 0);
}

TEST_CASE("a cell that looks mistyped is named first, and the mend of its sum next") {
    constexpr result shared = nth_finding(0, proper, wrong_cell);
    SAYS("cage 3 has r2c1, which is also in cage 1; without cage 3 there is one solution", shared);
    BOTH((shared.cells() == cell_list{"r2c1"} && shared.other_index() == 0));
    SAYS("without cage 3 at r1c3 there is one solution, in which it sums to 7, not 6",
         nth_finding(1, proper, wrong_cell));
    BOTH(prove_unique<proper, wrong_cell>.other_rule() == "cage");
    SAYS(
        "thermo 1 has r4c1, which touches none of its other cells; without thermo 1 there is one "
        "solution",
        nth_finding(0, proper, four.with(thermo("r1c2 r1c3 r4c1"))));
    // A line may go through corners, and the cells of a sum may lie anywhere.
    BOTH(nth_finding(0, proper, four.with(thermo("r2c2 r1c3"))).code() == "given_could_change");
    BOTH(nth_finding(0, proper, four.with(cell_sum(8, "r1c2 r4c1"))).code() == "sum_could_change");
}

TEST_CASE("where many cages share cells, none looks mistyped") {
    const auto first_with = [](std::size_t copies) {
        return findings_of(proper, wrong_cell.with(std::vector(copies, cage("r2c1 r2c2"))))[0]
            .code();
    };
    CHECK(first_with(14) == "shared_cell");
    CHECK(first_with(15) != "shared_cell");
}

TEST_CASE("a solution shows each clue that it breaks, once") {
    static constexpr auto rules =
        wrong_cage.with(thermo("r2c2 r2c3 r2c4"), anti_king, skyscraper(3, "r1c1 r1c2"));
    constexpr auto broken_by = [](const char* answer, const char* givens) {
        few_findings found;
        const auto keep = [&](const result& one) { found.all[++found.count] = one; };
        found.all[0] = diagnose_solution(answer, givens, keep, rules);
        return found;
    };
    static constexpr few_findings found = broken_by("1243342143122134", "1.....2..4.....4");
    CHECK(std::ranges::equal(found.all, broken_by("1243342143122134", "1.....2..4.....4").all));
    BOTH(found.count == 4);
    SAYS("in the solution, cage 2 at r2c1 sums to 7, not 5", found.all[0]);
    SAYS("the solution has 3 in r3c2, not the given 4", found.all[1]);
    SAYS("the solution makes cage 2 at r2c1 sum to 7, not 5", found.all[2]);
    SAYS("the solution breaks thermo 1 at r2c2", found.all[3]);
    SAYS("the solution breaks anti-king at r1c2", found.all[4]);
    BOTH(broken_by("1143342143122134", proper).count == 0);
    BOTH(broken_by("1243", proper).all[0].kind() == fault::wrong_size);
    BOTH(broken_by("1243342143122134", "9...............").all[0].in_puzzle());
}

TEST_CASE("a level's solution is checked before its search, but after its givens") {
    static constexpr char keyed[] =
        "_\t.Shape~4x4.Cage~3~R1C1~R1C2.Cage~4~R1C1~R1C2\t1243342143122134";
    static constexpr char boards[] = "1.....2..3...2.4,1243342143122134";
    static constexpr char clash[] = "11....2..3.....4,1243342143122134";
    SAYS("in the solution, cage 2 at r1c1 sums to 3, not 4",
         validate_puzzles<keyed, validate_unique>.reason());
    SAYS("in the solution, r4c2 holds 1, but its given is 2",
         validate_levels<boards, validate_unique, four>.reason());
    BOTH(
        validate_levels<boards, [](const auto& one) { return is_solvable(one); }, four>.reason().in_solution());
    BOTH(validate_levels<clash, validate_unique, four>.reason().code() == "repeats");
}

TEST_CASE("a board that is not valid has only its verdict") {
    CHECK(findings_of(clashing, classic).empty());
    CHECK(findings_of(puzzle, four).empty());
    CHECK(findings_of(proper, four.with(cage(99, "r1c1"))).empty());
}

TEST_CASE("a user's rule is a clue, with the cells of its constraints") {
    const auto is_odd = [](filling held) {
        return !held.is_full() || (held[0] + held[1]) % 2 == 1;
    };
    using odd_sum = one_test<decltype(is_odd)>;
    const auto findings = findings_of(
        proper, four.with(std::vector{odd_sum{"r1c1 r1c2", is_odd}, odd_sum{"r1c3 r1c2", is_odd}}));
    const auto own = std::ranges::find(findings, "test", &result::rule);
    REQUIRE(own != findings.end());
    CHECK(own->message() == "without test 2 at r1c3 there is one solution");
    CHECK(own->cells() == cell_list{"r1c3 r1c2"});
}

TEST_CASE("leaving out a dot adds no ban") {
    // Every edge of this grid that could have a dot has one, and so has r1c1 with r2c1.
    constexpr std::string_view grid = "1243342143122134";
    std::vector<white_dot> white{white_dot("r1c1 r2c1")};
    std::vector<black_dot> black;
    for (int index = 0; index < 32; ++index) {
        const cell one{index / 8, index / 2 % 4};
        const cell other{one.row + index % 2, one.column + 1 - index % 2};
        if (is_valid(grid, four.with(white_dot(one, other)))) {
            white.emplace_back(one, other);
        } else if (is_valid(grid, four.with(black_dot(one, other)))) {
            black.emplace_back(one, other);
        }
    }
    const auto findings = findings_of("12....2..3.....4", four.with(white, black, negative_kropki));
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].message() == "without white dot 1 at r1c1 there is one solution");

    white.erase(white.begin());
    const auto needless = findings_of(grid, four.with(white, black, negative_kropki));
    CHECK(needless.size() == 16 + white.size() + black.size() + 1);
}

TEST_CASE("more suspects than can wait are all listed") {
    // A ring of odd length, in which neighbours differ in parity.
    const auto alternate = related([](int a, int b) { return (a + b) % 2 == 1; });
    std::vector<one_test<decltype(alternate)>> ring;
    constexpr int length = 131;
    for (int nth = 0; nth < length; ++nth) {
        const int next = (nth + 1) % length;
        ring.push_back({{{nth / 9, nth % 9}, {next / 9, next % 9}}, alternate});
    }
    CHECK(findings_of(std::string(256, '.'), latin(16).with(ring)).size() == length);
}

TEST_CASE("a budget that runs out leaves true findings, and says so last") {
    int partial_lists = 0;
    const auto check_each_budget = [&](const auto& givens, const auto& rules) {
        const std::vector<result> all = findings_of(givens, rules);
        std::vector<result> some;
        for (std::int64_t budget = 0; (some = findings_of(givens, rules, budget)) != all;
             budget += 41 + budget / 50) {
            REQUIRE(!some.empty());
            REQUIRE(some.back().code() == "unfinished_list");
            REQUIRE(some.back().expected() == budget);
            some.pop_back();
            for (const result& one : some) REQUIRE(std::ranges::count(all, one) == 1);
            partial_lists += some.empty() ? 0 : 1;
        }
    };
    check_each_budget(stalled, classic);
    check_each_budget(puzzle, classic);
    check_each_budget(std::string{puzzle}.replace(0, 36, 36, '.'), classic);
    check_each_budget(proper, wrong_cage);
    check_each_budget(proper, twice_wrong);
    check_each_budget(proper, wrong_cell);
    check_each_budget("1...............", four.with(diagonals));
    check_each_budget("12....2..3.....4", four.with(white_dot("r1c1 r1c2")));
    CHECK(partial_lists > 100);
}

TEST_CASE("a visitor can stop each list") {
    const auto calls_until_stopped = [](const char* givens, const auto& rules) {
        REQUIRE(findings_of(givens, rules).size() > 1);
        int calls = 0;
        (void)diagnose(givens, [&](const result& /*one*/) { return ++calls < 0; }, rules);
        return calls;
    };
    CHECK(calls_until_stopped(proper, wrong_clue) == 1);
    CHECK(calls_until_stopped(proper, twice_wrong) == 1);
    CHECK(calls_until_stopped(proper, wrong_cell) == 1);
    CHECK(calls_until_stopped(blank, four) == 1);
    CHECK(calls_until_stopped("1243342143122134", four) == 1);
}

TEST_CASE("a failed proof names the first suspect") {
    SAYS(
        "the puzzle has no solution; suspect 1 of 1: without cage 4 at r1c7 there is one solution, "
        "in which it sums to 15, not 16",
        prove_unique<empty_board, killer_with_a_typo>);
    BOTH(prove_unique<empty_board, killer_with_a_typo>.code() == "no_solution");
    BOTH(prove_unique<empty_board, killer_with_a_typo>.index() == 3);
    SAYS(
        "the puzzle has no solution; suspect 1 of 1: r1c3 could be 4, not 1: then there is one "
        "solution",
        prove_minimal<stalled>);
    BOTH(validate_levels<stalled, validate_solvable>.reason() == prove_minimal<stalled>);
    SAYS("the puzzle has no solution, and no change to a single given or rule mends it",
         prove_unique<proper, twice_wrong>);

    // The budget ends first.
    const auto summed_up = [](const auto& givens, const auto& rules, std::int64_t budget) {
        return find_suspects(givens, [](const result& /*one*/) {}, rules, budget);
    };
    CHECK(summed_up(empty_board, killer_with_a_typo, default_budget) ==
          prove_unique<empty_board, killer_with_a_typo>);
    CHECK(summed_up(proper, twice_wrong, default_budget) == prove_unique<proper, twice_wrong>);
    CHECK(summed_up(stalled, classic, 200) == prove_unique<stalled, 200>);
    CHECK(summed_up(stalled, classic, 2000) == prove_unique<stalled, 2000>);
    SAYS("the puzzle has no solution", prove_unique<stalled, classic, 200>);
    SAYS(
        "the puzzle has no solution; suspect 1 of at least 1: r1c3 could be 4, not 1: then there "
        "is one solution",
        prove_unique<stalled, classic, 2000>);
}

TEST_CASE("a catalogue's verdict has the puzzle's name") {
    constexpr auto verdict = validate_puzzles<pack, validate_unique>;
    BOTH(verdict.name() == "A name?that is far too long f...");
    SAYS(
        "line 2: A name?that is far too long f...: the puzzle has no solution; suspect 1 of 3: "
        "r1c1 could be 3, not 1: then there is one solution",
        verdict);
    CHECK((std::ostringstream{} << verdict).str() == verdict.message());
    BOTH(validate_puzzles<pack, is_valid>.name().empty());
}
