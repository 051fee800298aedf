#ifndef SUDOKU_CHECK_SUDOKU_MAKER_CONVERTER_HPP
#define SUDOKU_CHECK_SUDOKU_MAKER_CONVERTER_HPP

#include <cstddef>
#include <string>
#include <string_view>

#include "rules.hpp"

// From the entries of Sudoku Maker's JSON to rules.
namespace sudoku_maker {

/// The fields that say nothing about the digits.
inline bool is_decoration(std::string_view key, std::string_view name) {
    if (key.empty()) return is_among(name, {"author", "messages"});
    if (key == "cells") return is_among(name, {"candidates", "cornerPencilMarks", "colors"});
    return is_among(name, {"name", "style"});
}

class converter : rule_reader {
public:
    explicit converter(const json& root) : root_(root) {}

    converted_puzzle convert() {
        read_version();
        start_key(root_.contains("puzzle") ? "puzzle" : "sudoku");
        const json& puzzle = field(root_, key.c_str());
        const bool is_custom = read_size(puzzle);
        read_cells(field(puzzle, "cells"), is_zero_empty_);
        read_published_solution(field(puzzle, "export"));
        made_.title = text_in(field(puzzle, "name")).value_or("");
        if (!is_unused(field(puzzle, "comment")))
            note_unread_rule("its rules in prose (comment) were not checked");

        // Other rules ask for the regions.
        start_key("constraints");
        const json::array_t& entries = list(field(puzzle, "constraints"));
        expect(entries.size() <= most_entries, "no more than the limit of 4096 entries");
        for (const json& entry : entries) read_entry(entry, true);
        if (!out_.has_layout) out_.spell("NoBoxes");
        for (const json& entry : entries) read_entry(entry, false);
        start_key("negative");
        add_bans();
        if (is_custom && !has_rows_and_columns_) {
            throw conversion_error{
                "this custom Sudoku Maker board has no rule for its rows and columns, which is not "
                "supported"};
        }

        refuse_unused(puzzle, is_decoration);
        pass_over(puzzle);
        refuse_unused(root_, is_decoration);
        return finish();
    }

private:
    static constexpr std::size_t most_entries = 4096;  // for each may be about every cell

    void read_version() {
        start_key("formatVersion");
        const std::string version = text_in(field(root_, "formatVersion")).value_or("");
        expect(is_among(version, {"1.0.0", "1.1.0", "1.2.0", "1.3.0", "1.4.0", "1.5.0", "1.6.0"}),
               "a version from 1.0.0 to 1.6.0, not '" + version.substr(0, 20) + "'");
        is_zero_empty_ = version == "1.0.0";
    }

    void read_entry(const json& entry, bool wants_regions) {
        key = "constraints";
        const int type = setting(entry, "type", -1);
        expect(type >= 0, "a 'type' in each entry");
        if ((type == 1) != wants_regions) return;
        start_key("type " + std::to_string(type));
        const bool is_ignored = is_set(field(entry, "solverIgnored"));
        if (is_set(field(entry, "disabled")) || type == 4000 ||
            type == 4001) {  // those two are fog
            pass_over(entry);
        } else if (type >= 2000 && type <= 2002) {
            const char* const kind = type == 2000 ? "lines" : type == 2001 ? "cages" : "symbols";
            if (!is_unused(field(entry, kind))) note_drawing(kind);
            pass_over(entry);
        } else if (is_ignored) {
            note_drawing(key + ", which its solver ignores");
            pass_over(entry);
        } else {
            read_rule(entry, type);
        }
    }

    void read_rule(const json& entry, int type) {
        switch (type) {
            case 0: return;  // it only shows that there are givens
            case 1: return read_regions(entry);
            case 10: return out_.add(sudoku::main_diagonal);
            case 11: return out_.add(sudoku::anti_diagonal);
            case 12: return out_.add(sudoku::anti_king);
            case 13: return out_.add(sudoku::anti_knight);
            case 14: return read_disjoint_groups();
            case 15: return ban_consecutive_digits();
            case 16: return read_global_sets(entry);
            case 100: return read_parity(entry, false);
            case 101: return read_parity(entry, true);
            case 102: return read_fortress<sudoku::fortress>(entry);
            case 103: return read_fortress<sudoku::low_fortress>(entry);
            case 200: return read_marks(entry, measure::difference);
            case 201: return read_marks(entry, measure::ratio);
            case 202: return read_marks(entry, measure::sum);
            case 300: return read_thermometers(entry);
            case 301: return read_cages(entry);
            case 302: return read_clones(entry);
            case 303: return read_quadruples(entry);
            case 304: return read_look_and_say(entry);
            case 305: return read_set<sudoku::group>(entry);
            case 306: return read_set<sudoku::counting_circles>(entry);
            case 400: return read_renban(entry);
            case 401: return read_lines<sudoku::whisper>(entry, setting(entry, "minDifference", 5));
            case 402: return read_lines<sudoku::palindrome>(entry);
            case 403: return read_lines<sudoku::between_line, 3>(entry);
            case 404: return read_region_sums(entry);
            case 405: return read_sequences(entry);
            case 406: return read_lines_of_sets(entry);
            case 407: return read_lines<sudoku::lockout_line>(entry, side / 2);
            case 408: return read_arrows(entry);
            case 409: return read_lines<sudoku::double_arrow, 3>(entry);
            case 500: return read_outside<sudoku::little_killer>(entry);
            case 501: return read_outside<sudoku::sandwich>(entry);
            case 502: return read_outside<sudoku::outside_x_sum>(entry);
            case 503: return read_outside<sudoku::skyscraper>(entry);
            case 504: return read_outside<sudoku::numbered_room>(entry);
            case 600: return read_set<sudoku::row_indexer>(entry);
            case 601: return read_set<sudoku::column_indexer>(entry);
            case 1000:
                throw conversion_error{"the Sudoku Maker rule '" + name_of_script(entry) +
                                       "' is a script, so this puzzle cannot be checked"};
            case 2003: has_rows_and_columns_ = true; return;
            default:
                throw conversion_error{"the Sudoku Maker " + key +
                                       " is unknown, so this puzzle cannot be checked"};
        }
    }

    std::string name_of_script(const json& entry) const {
        const json& definition = field(entry, "definition");
        return definition.is_object()
                   ? text_in(field(definition, "name")).value_or("").substr(0, 60)
                   : "";
    }

    const json& root_;
    bool has_rows_and_columns_ = false;
};

}  // namespace sudoku_maker

#endif
