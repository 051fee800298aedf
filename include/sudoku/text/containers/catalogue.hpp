#ifndef SUDOKU_TEXT_CONTAINERS_CATALOGUE_HPP
#define SUDOKU_TEXT_CONTAINERS_CATALOGUE_HPP

#include <sudoku/text/containers/table.hpp>
#include <sudoku/text/notation.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

// Whole puzzles in plain text: one on each line, with tabs between any name, the puzzle and any
// solution. A line that should be such a row, and is not, must not pass for a title.
SUDOKU_BEGIN_DETAIL

class catalogue {
public:
    bool has_rows = false;
    std::int64_t bare_line = 0;  // the latest row that starts with its puzzle

    /// A line is a row if one of its first two fields is a puzzle, or if it has a tab and follows
    /// rows. Otherwise it is `plain`.
    constexpr table::row kind_of_line(const scanner& in, const notation& written,
                                      const auto& is_row) {
        const std::string_view line = in.line();
        delimited_fields fields{line, '\t'};
        fields.next();
        const std::string_view first = fields.field;
        const bool has_tab = fields.next();
        const std::string_view second = has_tab ? fields.field : std::string_view{};
        const bool is_key =
            could_be_a_name(first) && (first.ends_with(':') || first.ends_with('=')) &&
            key_from(first).means != meaning::none && !has_item(first) && !fields.next();
        if (line[0] == '#' || is_key) return table::row::plain;

        const bool is_first = is_puzzle_before(first, second, has_tab, in.wanted);
        if (!is_first && !is_only_a_puzzle(second, in.wanted) && !(has_tab && has_rows)) {
            if (in.wanted != expecting::boards && !first.empty() && has(trimmed(line), "\t") &&
                !is_row(line))
                doubt(in);
            return table::row::plain;
        }
        const bool is_board =
            !has_tab &&
            (has(first, " ") || std::cmp_equal(written.end_of_cells(first, 0), written.area));
        if (in.wanted != expecting::puzzles && (is_board || is_row(line)) && !is_whole_puzzle(line))
            return table::row::plain;
        return is_first ? table::row::puzzle_first : table::row::with_name;
    }

    constexpr void start_row(scanner& in, table::row kind) {
        refuse_title(in);
        has_rows = true;
        if (kind == table::row::puzzle_first) bare_line = in.place.line;
    }

    /// A spreadsheet may put a comment in quotes, and writes an empty row as separators.
    static constexpr bool is_empty(std::string_view line) {
        const std::size_t end = line.starts_with("\"#") ? line.find('"', 1) + 1 : 0;
        return line.find_first_not_of(" \t,;\"", end) == absent;
    }

    /// Before any row, such a line is a title if a header or another container follows.
    constexpr void doubt(const scanner& in) {
        if (title_line_ != 0) return;
        title_line_ = in.place.line;
        title_size_ = clamp_to<int>(in.line().size());
    }

    constexpr void accept_title(const scanner& in) {
        if (title_line_ != in.place.line) title_line_ = 0;
    }

    constexpr void refuse_title(scanner& in) {
        if (title_line_ != 0)
            in.fail(why::not_a_puzzle, title_size_).place = {std::exchange(title_line_, 0), 1};
    }

private:
    /// Sixteen figures are a puzzle only before its solution. Elsewhere they are an id.
    static constexpr bool is_puzzle_before(std::string_view first, std::string_view second,
                                           bool has_tab, expecting wanted) {
        if (is_only_a_puzzle(first, expecting::boards)) return true;
        const bool is_id =
            has_tab && first.size() <= 16 && !has(first, ".") && first.size() != second.size();
        return !is_id && !is_only_a_puzzle(second, expecting::boards) &&
               is_only_a_puzzle(first, wanted);
    }

    std::int64_t title_line_ = 0;  // the first that is in doubt
    int title_size_ = 0;
};

SUDOKU_END

#endif
