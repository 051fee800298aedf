#ifndef SUDOKU_CHECK_FPUZZLES_CONVERTER_HPP
#define SUDOKU_CHECK_FPUZZLES_CONVERTER_HPP

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "dots.hpp"

// From the keys of f-puzzles JSON to rules.
namespace fpuzzles {

inline bool is_drawing(std::string_view key) {
    return is_among(key, {"line", "circle", "rectangle", "text", "cage"});
}

/// What SudokuPad tells a player, and how it shows the board.
inline bool is_idle_metadata(std::string_view name) {
    return is_among(name, {"author", "source", "date", "video", "foglight"}) ||
           name.starts_with("msg") || name.starts_with("bgimage");
}

/// The fields that say nothing about the digits, under one of a puzzle's keys or among them.
inline bool is_decoration(std::string_view key, std::string_view name) {
    if (key.empty()) {
        return is_among(name, {"author", "fogofwar", "foglight", "triggereffect", "successMessage",
                               "highlightConflicts", "disabledlogic", "truecandidatesoptions"});
    }
    if (key == "metadata") return is_idle_metadata(name);
    if (key == "grid") {
        return is_among(name, {"centerPencilMarks", "cornerPencilMarks", "c", "cArray", "highlight",
                               "highlightArray"});
    }
    if (is_drawing(key) && is_among(name, {"cells", "lines", "value", "size", "angle", "height"}))
        return true;
    if (key == "littlekillersum" && name == "cells") return true;  // they follow from its direction
    return is_among(name, {"outlineC", "fontC", "baseC", "width"});
}

class converter : dot_reader {
public:
    using dot_reader::dot_reader;

    converted_puzzle convert() {
        const int size = number_in(start("size")).value_or(0);
        expect(size >= 1 && size <= 16, "a side from 1 to 16");
        set_side(size);
        read_grid(start("grid"));
        for (const auto& entry : puzzle_.get_ref<const json::object_t&>()) read_key(entry.first);
        start("maximum");
        out_.add_fortress<sudoku::fortress>(maxima_);
        start("minimum");
        out_.add_fortress<sudoku::low_fortress>(minima_);
        const bool bans_neighbours = is_set(start("nonconsecutive"));
        read_negatives(bans_neighbours, start("negative"));
        refuse_unused(puzzle_, is_decoration);
        return finish();
    }

private:
    const json& start(const std::string& name) {
        start_key(name);
        return field(puzzle_, name.c_str());
    }

    void read_key(const std::string& name) {
        if (const auto rule = rules().find(name); rule != rules().end()) {
            for (const json& entry : list(start(name))) (this->*rule->second)(entry);
        } else if (is_drawing(name)) {
            read_drawings(start(name));
        } else if (name == "diagonal+" || name == "diagonal-") {
            if (is_set(start(name)))
                name == "diagonal+" ? out_.add(sudoku::anti_diagonal)
                                    : out_.add(sudoku::main_diagonal);
        } else if (name == "disjointgroups") {
            if (is_set(start(name))) out_.add_disjoint_groups();
        } else if (name == "metadata") {
            const json& metadata = start(name);
            expect(metadata.is_object() || is_unused(metadata), "an object");
            for (const auto& item : metadata.items()) {
                if (is_metadata(item.key()))
                    read_metadata(item.key(), field(metadata, item.key().c_str()));
            }
        } else if (is_metadata(name)) {
            read_metadata(name, start(name));
        }
    }

    /// These may be keys of the puzzle, of its `metadata`, or the label of a hidden cage.
    static bool is_metadata(std::string_view name) {
        return is_among(name, {"title", "ruleset", "rules", "solution", "antiknight", "antiking"});
    }

    void read_metadata(const std::string& name, const json& value) {
        if (name == "title") {
            made_.title = text_in(value).value_or(made_.title);
        } else if (name == "solution") {
            read_solution(value);
        } else if (name.starts_with("rules")) {
            if (!is_unused(value))
                note_unread_rule("its rules in prose (" + name + ") were not checked");
        } else if (text_in(value) != "false" && (text_in(value) == "true" || is_set(value))) {
            name == "antiknight" ? out_.add(sudoku::anti_knight) : out_.add(sudoku::anti_king);
        }
    }

    using entry_reader = void (converter::*)(const json&);

    static const std::map<std::string, entry_reader>& rules() {
        static const std::map<std::string, entry_reader> readers{
            {"killercage", &converter::read_cage},
            {"extraregion", &converter::read_set<sudoku::group>},
            {"columnindexer", &converter::read_set<sudoku::column_indexer>},
            {"rowindexer", &converter::read_set<sudoku::row_indexer>},
            {"boxindexer", &converter::read_box_indexer},
            {"thermometer", &converter::read_lines<sudoku::thermo>},
            {"palindrome", &converter::read_lines<sudoku::palindrome>},
            {"betweenline", &converter::read_lines<sudoku::between_line, 3>},
            {"renban", &converter::read_lines<sudoku::renban>},
            {"modularline", &converter::read_lines<sudoku::modular_line>},
            {"doublearrow", &converter::read_double_arrows},
            {"zipperline", &converter::read_lines<sudoku::zipper, 3>},
            {"whispers", &converter::read_whispers},
            {"lockout", &converter::read_lines<sudoku::lockout_line>},
            {"regionsumline", &converter::read_region_sums},
            {"entropicline", &converter::read_lines<sudoku::entropic_line>},
            {"nabner", &converter::read_lines<sudoku::nabner>},
            {"slowthermometer", &converter::read_lines<sudoku::slow_thermo>},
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
            {"sandwichsum", &converter::read_outside<sudoku::sandwich>},
            {"xsum", &converter::read_outside<sudoku::outside_x_sum>},
            {"skyscraper", &converter::read_outside<sudoku::skyscraper>},
        };
        return readers;
    }

    /// Any drawing may be a rule, unless it only repeats a key or carries a setting.
    void read_drawings(const json& drawings) {
        bool may_be_rules = false;
        for (const json& entry : list(drawings)) {
            bool is_explained = key == "cage" && read_label(entry);
            for (const char* flag :
                 {"fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"}) {
                if (!is_unused(field(entry, flag))) is_explained = true;
            }
            may_be_rules = may_be_rules || !is_explained;
        }
        if (may_be_rules) note_drawing(key);
    }

    /// SudokuPad keeps fog in cages, and `name: text` in those that cannot be seen. False for any
    /// other cage.
    bool read_label(const json& cage) {
        const std::string label = text_in(field(cage, "value")).value_or("");
        if (is_among(label, {"FOW", "FOGLIGHT"})) return true;
        const bool is_hidden =
            is_unused(field(cage, "cells")) ||
            (is_clear(field(cage, "outlineC")) && is_clear(field(cage, "fontC")));
        const std::size_t colon = label.find(':');
        if (!is_hidden || colon == std::string::npos) return false;
        const std::string name = label.substr(0, colon);
        if (!is_metadata(name)) return is_idle_metadata(name);
        read_metadata(
            name, label.substr(std::min(label.find_first_not_of(' ', colon + 1), label.size())));
        return true;
    }

    static bool is_clear(const json& colour) {
        const std::string text = text_in(colour).value_or("");
        return is_among(text, {"", "none", "transparent"}) ||
               (text.size() == 5 && text.ends_with('0')) ||
               (text.size() == 9 && text.ends_with("00"));
    }
};

}  // namespace fpuzzles

#endif
