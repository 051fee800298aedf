#ifndef SUDOKU_ISS_ROWS_HPP
#define SUDOKU_ISS_ROWS_HPP

#include <sudoku/core/strings.hpp>
#include <sudoku/text/containers/table.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

// Finds the rows of a catalogue, and the name, the puzzle and the solution of each.
SUDOKU_BEGIN_DETAIL

/// Whether a field is meant as a puzzle, sound or not, and so is no name, title or remark.
constexpr bool looks_like_a_puzzle(std::string_view field) {
    constexpr std::size_t longest_id = 64;
    if (field.size() > 1 && field[0] == '.' && field[1] >= 'A' && field[1] <= 'Z') return true;
    if (field.starts_with('.') && field.find('~') != absent) return true;
    if (field.size() < 14) return false;
    for (const std::string_view sign : {"{\"", "N4Ig", "?q=", "&q=", "3x3:"}) {
        if (field.find(sign) != absent) return true;
    }
    std::size_t size = 0;
    std::size_t dots = 0;
    std::size_t figures = 0;
    bool has_high_figure = false;
    for (const char letter : field) {
        size += letter != ' ' ? 1 : 0;
        dots += letter == '.' ? 1 : 0;
        figures += is_figure(letter) ? 1U : 0U;
        has_high_figure = has_high_figure || (letter > '4' && letter <= '9');
    }
    const bool is_long_word =
        size == field.size() && size > longest_id && field.find('/') == absent;
    const bool is_grid = 8 * (dots + figures) >= 7 * size && size >= 14 &&
                         (dots >= 3 || size >= 30 || !has_high_figure);
    return is_long_word || is_grid;
}

/// Its fields are views of its text. One that it lacks is empty.
struct catalogue_row {
    std::string_view text{};
    std::int64_t line = 0;
    std::string_view name{};
    std::string_view puzzle{};
    std::string_view solution{};
};

/// Which field holds what. With no header there are tabs between a name, the puzzle and a solution.
struct catalogue_columns {
    char separator = '\t';
    int name = 0;
    int puzzle = 1;
    int solution = 2;
    bool is_from_header = false;

    /// The row that starts a text. Only below a header may a field span lines.
    constexpr std::string_view first_row(std::string_view text) const {
        if (!is_from_header)
            return text.substr(0,
                               end_of_run(text, 0, [](char byte) { return !is_line_end(byte); }));
        delimited_fields fields{text, separator};
        while (fields.next()) continue;
        return text.substr(0, fields.end);
    }

    /// False, and nothing changes, if the row is no header.
    constexpr bool read_header(std::string_view row) {
        // A comment may list the fields, but a spreadsheet's first column may be called "#".
        if (row.size() > 1 && row[0] == '#' && row[1] != '\t' && row[1] != ',' && row[1] != ';')
            return false;
        for (const char tried : {'\t', ',', ';'}) {
            catalogue_columns found{tried, -1, -1, -1, true};
            delimited_fields fields{row, tried};
            for (int column = 0; fields.next(); ++column) {
                if (looks_like_a_puzzle(fields.field)) return false;
                found.note_heading(fields.field, column);
            }
            if (found.puzzle < 0) continue;
            *this = found;
            return true;
        }
        return false;
    }

    constexpr catalogue_row split(std::string_view text, std::int64_t line) const {
        const std::string_view lacking = text.substr(text.size());
        catalogue_row row{text, line, lacking, lacking, lacking};
        delimited_fields fields{text, separator};
        int count = 0;
        for (; fields.next(); ++count) {
            if (count == name) row.name = fields.field;
            if (count == puzzle) row.puzzle = fields.field;
            if (count == solution) row.solution = fields.field;
        }
        if (is_from_header || (count > 1 && !is_puzzle_before(row.name, row.puzzle))) return row;
        return {text, line, {}, row.name, row.puzzle};
    }

private:
    constexpr void note_heading(std::string_view field, int column) {
        if (field.starts_with('#')) field.remove_prefix(1);
        const auto is = [&](const char* heading) { return is_one_of(field, {heading}); };
        if (is("puzzle") && puzzle < 0) puzzle = column;
        if (is("solution") && solution < 0) solution = column;
        if (is("name") || (is("title") && name < 0)) name = column;
    }

    /// Sixteen figures are a 4x4 board only before its solution. Elsewhere they are an id.
    static constexpr bool is_puzzle_before(std::string_view first, std::string_view second) {
        const bool is_id =
            first.size() <= 16 && first.find('.') == absent && second.size() != first.size();
        return !is_id && looks_like_a_puzzle(first);
    }
};

/// The rows of a catalogue that are neither empty, comments, headers nor titles.
class catalogue_rows {
public:
    std::string_view rest;  // of the piece of text in hand
    std::int64_t line = 0;  // that reading has reached
    std::int64_t commented_out = 0;

    constexpr explicit catalogue_rows(std::string_view text = {}) : rest(text) {}

    /// A row with no text if the piece has no more. After the `last_piece`, that is the end.
    constexpr catalogue_row next(bool is_last_piece) {
        for (;;) {
            catalogue_row row;
            if (is_past_titles_ && given_ < titles_size_) {
                row = next_title();
            } else if (has_more()) {
                row = next_line();
            } else if (!is_last_piece || std::exchange(is_past_titles_, true)) {
                return {};
            }
            if (!row.text.empty()) return row;
        }
    }

private:
    constexpr bool has_more() {
        if (rest.starts_with('\n') && std::exchange(follows_return_, false)) rest.remove_prefix(1);
        return !rest.empty();
    }

    /// The first row after titles stays where it is, for they must be given first.
    constexpr catalogue_row next_line() {
        const std::string_view start = without_byte_order_mark(rest);
        const std::string_view text = columns_.first_row(start);
        const bool is_passed_over = is_empty(text) || read_header(text) || read_comment(text);
        if (!is_past_titles_ && !keep_as_title(is_passed_over ? "" : text) && !is_passed_over) {
            is_past_titles_ = true;
            return {};
        }
        const std::int64_t first_line = line + 1;
        consume(start, text);
        return is_past_titles_ && !is_passed_over ? columns_.split(text, first_line)
                                                  : catalogue_row{};
    }

    constexpr void consume(std::string_view start, std::string_view text) {
        ++line;
        for (std::size_t at = 0; columns_.is_from_header && at < text.size(); ++at) {
            if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) ++line;
        }
        rest = start.substr(text.size());
        follows_return_ = rest.starts_with('\r');  // the LF of a CRLF may be in the next piece
        if (!rest.empty()) rest.remove_prefix(1);
    }

    static constexpr bool is_empty(std::string_view row) {
        return row.find_first_not_of(" \t,;\"") == absent;
    }

    constexpr bool read_header(std::string_view row) {
        if (!columns_.read_header(row)) return false;
        if (!std::exchange(is_past_titles_, true)) titles_size_ = 0;
        return true;
    }

    /// A spreadsheet may put a comment in quotes, but before other fields that is a name.
    constexpr bool read_comment(std::string_view row) {
        delimited_fields fields{row, columns_.separator};
        if (row.starts_with("\"#")) {
            fields.next();
            while (fields.next()) {
                if (!fields.field.empty()) return false;
            }
        } else if (!row.starts_with('#')) {
            return false;
        }
        if (holds_a_puzzle(row)) ++commented_out;
        return true;
    }

    constexpr bool holds_a_puzzle(std::string_view row) const {
        for (delimited_fields fields{row, columns_.separator}; fields.next();) {
            const std::size_t start = fields.field.find_first_not_of("# ");
            if (start != absent && looks_like_a_puzzle(fields.field.substr(start))) return true;
        }
        return false;
    }

    /// The first lines are titles only if a header follows, so they are kept until that is known.
    constexpr bool keep_as_title(std::string_view row) {
        if (titles_size_ + row.size() >= sizeof titles_ || holds_a_puzzle(row)) return false;
        if (titles_size_ == 0 && row.empty()) return true;
        if (titles_size_ == 0) title_line_ = line;
        for (const char letter : row) titles_[titles_size_++] = letter;
        titles_[titles_size_++] = '\n';
        return true;
    }

    /// No header came, so it is a row after all.
    constexpr catalogue_row next_title() {
        const std::string_view lines{titles_ + given_, titles_size_ - given_};
        const std::string_view text = lines.substr(0, lines.find('\n'));
        given_ += text.size() + 1;
        return columns_.split(text, ++title_line_);
    }

    catalogue_columns columns_{};
    bool follows_return_ = false;
    bool is_past_titles_ = false;
    char titles_[1024]{};
    std::size_t titles_size_ = 0;
    std::size_t given_ = 0;        // of those bytes
    std::int64_t title_line_ = 0;  // the one before the next title
};

SUDOKU_END

#endif
