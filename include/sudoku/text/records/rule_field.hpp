#ifndef SUDOKU_TEXT_RECORDS_RULE_FIELD_HPP
#define SUDOKU_TEXT_RECORDS_RULE_FIELD_HPP

#include <sudoku/text/containers/scanner.hpp>

#include <string_view>

// A board must not pass while the rules beside it go unchecked.
SUDOKU_BEGIN_DETAIL

/// Watches a field whose name is that of a rule, for a value that states one.
class rule_field {
public:
    damage error{};

    constexpr void open(const event& field, int depth) {
        const bool is_list = field.scope >= scope_kind::record;
        if (depth_ != 0) {
            if (list_depth_ == 0 &&
                (is_list || (field.name.id != 0 && field.scope != scope_kind::attribute)))
                list_depth_ = depth;
        } else if (field.name.means >= meaning::rules) {
            depth_ = depth;
            list_depth_ = is_list ? depth : 0;
            is_flag_ = field.name.means == meaning::flag;
            is_section_ = field.scope == scope_kind::section;
            error = {&why::holds_rules, field.place, field.name.word[0], field.name.word[1]};
        }
    }

    constexpr void close(int depth) {
        if (depth == list_depth_) list_depth_ = 0;
        if (depth == depth_) depth_ = 0;
    }

    /// A flag that is on, anything in a list but prose, or else cells. The plain lines of a section
    /// are only its boards.
    constexpr bool is_stated_by(std::string_view text, std::size_t side) const {
        if (depth_ == 0 || (is_section_ && list_depth_ == 0)) return false;
        text = trimmed(text);
        if (text.empty() || is_one_of(text, {"false", "no", "off", "null", "none"})) return false;
        if (is_flag_ && (text == "0" || is_one_of(text, {"true", "yes", "on", "1"})))
            return text != "0";
        std::size_t cells = 0;
        std::size_t words = 0;
        for (std::size_t first = 0, end = 0; first < text.size() && words < 16; first = end + 1) {
            end = end_of_run(text, first, [](char byte) {
                return is_in_name(byte) || byte == '-' || byte == '.';
            });
            const std::size_t weight =
                end > first ? weight_as_cells(text.substr(first, end - first), side) : 0;
            cells += weight;
            words += weight == 0 && end > first ? 1 : 0;
        }
        return list_depth_ != 0 ? words < 4 || cells >= words : cells >= 2 && cells > 2 * words;
    }

private:
    /// A number or a name such as A1 may be a cell. R1C1 surely is, and so is a map of regions, or
    /// a row of one, whose labels come in runs.
    static constexpr std::size_t weight_as_cells(std::string_view word, std::size_t side) {
        std::size_t figures = 0;
        std::size_t runs = 0;
        for (char before = '\0'; const char byte : word) {
            figures += is_figure(byte) ? 1U : 0U;
            runs += std::exchange(before, byte) != byte ? 1U : 0U;
        }
        const bool is_cell_name =
            (word[0] | ' ') == 'r' && figures >= 2 && word.size() <= 2 * figures + 2;
        if (is_cell_name || word.size() == side * side ||
            (word.size() == side && 2 * runs <= side + 1))
            return 8;
        return figures > 0 && figures + 1 >= word.size() ? 1 : 0;
    }

    int depth_ = 0;       // or 0 if none is open
    int list_depth_ = 0;  // of the outermost list or record in it
    bool is_flag_ = false;
    bool is_section_ = false;
};

SUDOKU_END

#endif
