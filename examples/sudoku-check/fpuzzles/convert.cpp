// From the keys of f-puzzles JSON to ISS items.
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../fpuzzles.hpp"
#include "dots.hpp"
#include "link.hpp"

namespace {

class converter : dot_reader {
public:
    using dot_reader::dot_reader;

    converted_puzzle convert() {
        if (!puzzle_.is_object()) throw fpuzzles_error{"the f-puzzles JSON is not an object"};
        side = out_.side = number_in(start("size")).value_or(0);
        expect(side >= 1 && side <= 16, "a side from 1 to 16");
        out_.add("Shape~" + std::to_string(side) + 'x' + std::to_string(side));
        read_grid(start("grid"));
        for (const auto& entry : puzzle_.get_ref<const json::object_t&>())
            read_key(start(entry.first));
        const bool bans_neighbours = is_set(start("nonconsecutive"));
        read_negatives(bans_neighbours, start("negative"));
        if (!drawn_.empty())
            made_.notes.push_back("its drawings (" + drawn_ +
                                  ") may be rules, and were not checked");
        made_.items = out_.text;
        return made_;
    }

private:
    const json& start(const std::string& name) {
        key = name;
        made_.keys.emplace_back(out_.text.size(), name);
        return field(puzzle_, name.c_str());
    }

    void read_key(const json& value) {
        static const std::map<std::string, std::string> flags{{"diagonal+", "Diagonal~1"},
                                                              {"diagonal-", "Diagonal~-1"},
                                                              {"antiknight", "AntiKnight"},
                                                              {"antiking", "AntiKing"}};
        if (const auto flag = flags.find(key); flag != flags.end()) {
            if (is_set(value)) out_.add(flag->second);
        } else if (const auto rule = rules().find(key); rule != rules().end()) {
            for (const json& entry : list(value)) (this->*rule->second)(entry);
        } else if (is_among(key, {"line", "circle", "rectangle", "text", "cage"})) {
            read_drawings(value);
        } else if (key == "disjointgroups") {
            if (is_set(value)) add_disjoint_groups();
        } else if (key == "title") {
            made_.title = text_in(value).value_or("");
        } else if (key == "ruleset") {
            if (!is_unused(value)) note("its rules in prose (ruleset) were not checked");
        } else if (key == "solution") {
            read_solution(value);
        } else if (!is_among(key, {"size", "grid", "nonconsecutive", "negative", "author",
                                   "fogofwar", "foglight", "successMessage", "highlightConflicts",
                                   "disabledlogic", "truecandidatesoptions"})) {
            throw fpuzzles_error{"the f-puzzles key '" + key.substr(0, 60) +
                                 "' is unknown, so this puzzle cannot be checked"};
        }
    }

    using entry_reader = void (converter::*)(const json&);

    static const std::map<std::string, entry_reader>& rules() {
        static const std::map<std::string, entry_reader> readers{
            {"killercage", &converter::read_cage},
            {"extraregion", &converter::read_set},
            {"columnindexer", &converter::read_set},
            {"rowindexer", &converter::read_set},
            {"boxindexer", &converter::read_box_indexer},
            {"thermometer", &converter::read_lines},
            {"palindrome", &converter::read_lines},
            {"betweenline", &converter::read_lines},
            {"renban", &converter::read_lines},
            {"modularline", &converter::read_lines},
            {"doublearrow", &converter::read_lines},
            {"zipperline", &converter::read_lines},
            {"whispers", &converter::read_whispers},
            {"lockout", &converter::read_lockout},
            {"regionsumline", &converter::read_region_sums},
            {"entropicline", &converter::read_entropic_lines},
            {"nabner", &converter::read_nabner},
            {"slowthermometer", &converter::read_slow_thermo},
            {"arrow", &converter::read_arrow},
            {"difference", &converter::read_dot},
            {"ratio", &converter::read_dot},
            {"xv", &converter::read_xv},
            {"sum", &converter::read_sum},
            {"odd", &converter::read_parity},
            {"even", &converter::read_parity},
            {"maximum", &converter::read_extreme},
            {"minimum", &converter::read_extreme},
            {"clone", &converter::read_clone},
            {"quadruple", &converter::read_quadruple},
            {"littlekillersum", &converter::read_little_killer},
            {"sandwichsum", &converter::read_outside},
            {"xsum", &converter::read_outside},
            {"skyscraper", &converter::read_outside},
        };
        return readers;
    }

    /// Those that only repeat a rule, or carry settings, are passed over.
    void read_drawings(const json& drawings) {
        const auto may_be_a_rule = [&](const json& entry) {
            const std::string value = text_in(field(entry, "value")).value_or("");
            const bool is_setting =
                key == "cage" && !value.starts_with("rule") &&
                (value.find(':') != std::string::npos || is_among(value, {"FOW", "FOGLIGHT"}));
            return !is_setting && is_unused(field(entry, "fromConstraint")) &&
                   is_unused(field(entry, "isNewConstraint")) &&
                   is_unused(field(entry, "fromRangskSolver"));
        };
        if (std::ranges::any_of(list(drawings), may_be_a_rule))
            drawn_ += (drawn_.empty() ? "" : ", ") + key;
    }

    std::string drawn_;  // the keys of drawings that may be rules
};

}  // namespace

converted_puzzle convert_fpuzzles(std::string_view text, bool with_progress) {
    if (text.size() > longest_puzzle)
        throw fpuzzles_error{"the f-puzzles text is past the limit of 1 MiB"};
    const json puzzle = read_json(text.starts_with('{') ? std::string{text} : json_in(text));
    return converter{puzzle, with_progress}.convert();
}
