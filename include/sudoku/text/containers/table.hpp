#ifndef SUDOKU_TEXT_CONTAINERS_TABLE_HPP
#define SUDOKU_TEXT_CONTAINERS_TABLE_HPP

#include <sudoku/text/containers/brackets.hpp>
#include <sudoku/text/containers/whole_puzzles.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

// CSV, TSV and Markdown, below a header that names the columns; and the fields of other lines.
SUDOKU_BEGIN_DETAIL

/// The fields of the row that starts a text, as a spreadsheet saves them.
struct delimited_fields {
    std::string_view text;
    char separator;
    std::string_view field{};  // without its quotes and spaces
    std::size_t end = absent;  // of that field
    bool is_unclosed = false;  // a quote has not been closed, so it is only text

    /// False after the last field.
    constexpr bool next() {
        if (end != absent && byte_at(text, end) != separator) return false;
        const std::size_t first = after_padding(text, end + 1);
        const bool is_quoted = byte_at(text, first) == '"' && !is_unclosed;
        const std::size_t size =
            is_quoted ? end_of_string(text.substr(first + 1), spreadsheet_quotes) : absent;
        is_unclosed = is_unclosed || (is_quoted && size == absent);
        end = end_of_run(text, size != absent ? first + size + 2 : first,
                         [&](char byte) { return byte != separator && !is_line_end(byte); });
        field = size != absent ? text.substr(first + 1, size)
                               : trimmed(text.substr(first, end - first));
        return true;
    }
};

class table {
public:
    enum class state : std::uint8_t { none, unruled_header, header, rows };

    /// A catalogue's row with no header has tabs between any name, the puzzle and any solution.
    enum class row : std::uint8_t { plain, below_header, with_name, puzzle_first };

    state stands = state::none;  // after the latest line

    constexpr int width() const { return width_; }
    constexpr bool has_puzzle_column() const { return width_ > 0 && puzzle_column_ >= 0; }
    constexpr bool is_in_row() const { return column_ >= 0; }

    /// For a line that is no row. If it could be a header, the next line will show.
    constexpr void pass_line(scanner& in, std::string_view line = {}) {
        if (stands != state::none && stands != state::rows) width_ = 0;
        stands = state::none;
        const std::size_t first =
            line.find_first_of("\t;,|", line.starts_with('"') ? line.find('"', 1) : 0);
        const char separator = first != absent ? line[first] : ',';
        if (!is_header(line, separator)) return;
        stands = separator == '|' ? state::unruled_header : state::header;
        separator_ = separator;
        has_spaces_ = byte_at(line, first + 1) == ' ' || separator == '|';
        width_ = count_ = 0;
        puzzle_column_ = -1;
        for (delimited_fields fields{line, separator}; fields.next(); ++width_) {
            add_column(in.choice.apply_to(
                key_from(fields.field.substr(fields.field.starts_with('#') ? 1 : 0))));
        }
        is_strict_ = groups_[0].name.means == meaning::puzzle && !is_capital(line[0]);
    }

    /// Whether the line is the ruler that Markdown has below a header, and no row of dashes.
    constexpr bool take_ruler(std::string_view line) {
        if (stands != state::unruled_header || line.find_first_not_of("|-: ") != absent)
            return false;
        for (delimited_fields fields{line, '|'}; fields.next();) {
            if (fields.field.find(' ') != absent) return false;
        }
        if (line.find('-') != absent) stands = state::header;
        return stands == state::header;
    }

    /// The first row has as many fields as the header. A later one may be damaged, so it only must
    /// not be something else. In a catalogue any line will do.
    constexpr bool is_row(std::string_view line, bool is_catalogue) const {
        if (width_ == 0 || stands == state::unruled_header || is_comment(line)) return false;
        if (is_empty(line) ||
            ((stands != state::header || puzzle_column_ < 0) && is_new_header(line)))
            return false;
        if (is_catalogue) return true;
        if (width_ == 1 && line[0] != '"') {  // a title looks like a row of one column
            const bool has_words =
                line.find_first_of(is_strict_ ? " " : "aeiou") != absent && could_be_a_name(line);
            return stands != state::none && !has_words &&
                   line.find_first_of(",;\t[{(<:=") == absent && line.find(" #") == absent;
        }
        const std::size_t first = line.find(separator_);
        const bool is_prose = byte_at(line, first + 1) == ' ' && !has_spaces_ &&
                              is_letter(line[0]) && could_be_a_name(line);
        if (is_prose || (is_opener(line[0]) && separator_ == ',' && opens_data(line.substr(1))))
            return false;
        if (stands == state::rows && first != absent) return true;
        int count = 0;
        delimited_fields fields{line, separator_};
        while (!fields.is_unclosed && fields.next()) ++count;
        return count == width_ || (fields.is_unclosed && count < width_);
    }

    constexpr void start_row(scanner& in, row kind) {
        if (kind == row::below_header && count_ > max_groups) in.fail(why::too_many_columns);
        if (kind == row::below_header) stands = state::rows;
        in.open(kind == row::plain ? scope_kind::line : scope_kind::record);
        row_ = kind;
        column_ = kind == row::puzzle_first ? 1 : 0;
        group_ = 0;
    }

    constexpr void step(scanner& in) {
        const std::size_t first = after_padding(in.line());
        if (std::exchange(is_after_quotes_, false)) {
            in.skip(first);
        } else {
            name_column(in);
            is_after_quotes_ = byte_at(in.line(), first) == '"' && open_quotes(in, first + 1);
            if (is_after_quotes_) return;
            const bool is_padded = row_ == row::below_header && separator_ == '|';
            if (is_padded) in.skip(first);
            const std::size_t end =
                row_ == row::plain ? in.line().find_first_of(",;\t")
                                   : in.line().find(row_ == row::below_header ? separator_ : '\t');
            in.field(is_padded ? trimmed(in.line().substr(0, end)).size() : end);
            if (is_padded) in.skip_spaces();
        }
        // A catalogue's row ends with its solution, and one that is short has an empty puzzle.
        const bool is_short = row_ == row::below_header && column_ < puzzle_column_ &&
                              (in.wanted != expecting::boards || in.choice.is_made());
        const bool is_over =
            (in.line().empty() && !is_short) || (row_ >= row::with_name && column_ == 2);
        column_ = is_over ? -1 : column_ + 1;
        if (!in.line().empty()) in.skip(1);
    }

private:
    /// Columns whose names differ only as labels do.
    struct group {
        field_key name;
        int first;
        int end;
    };

    static constexpr int max_groups = 12;

    /// Its fields are names, or number the cells of a board. A single name is in lower case or says
    /// "puzzle", which tells it from a title.
    static constexpr bool is_header(std::string_view line, char separator) {
        int names = 0;
        int numbers = 0;
        delimited_fields fields{line, separator};
        for (int column = 0; fields.next(); ++column) {
            if (fields.field.empty()) continue;
            const char first = fields.field[0];
            const int off = number_from(fields.field) - column;
            if (is_figure(first)
                    ? off < -1 || off > 1
                    : !could_be_a_name(fields.field) || (!is_in_name(first) && first != '#'))
                return false;
            ++(is_figure(first) ? numbers : names);
        }
        const bool has_names = names > 0 && line.find_first_not_of("xX0123456789,;\t ") != absent;
        if (line.find(separator) != absent)
            return numbers == 0 ? has_names || separator == '|' : numbers >= 16;
        return names == 1 && is_letter(fields.field[0]) && fields.field.find(' ') == absent &&
               (!is_capital(fields.field[0]) || key_from(fields.field).means == meaning::puzzle);
    }

    /// A quote that stays open starts a field.
    static constexpr bool is_empty(std::string_view line) {
        return line.find_first_not_of(",;\t\"| ") == absent &&
               (!line.ends_with('"') || line.ends_with("\"\""));
    }

    /// A row that lost its boards may have only names too.
    constexpr bool is_new_header(std::string_view line) const {
        if (!is_header(line, separator_)) return false;
        for (delimited_fields fields{line, separator_}; fields.next();) {
            const field_key name = key_from(fields.field);
            if ((name.id == id_ && id_ != 0) || (names_a_board(name.means) && name.qualifier == 0))
                return true;
        }
        return false;
    }

    /// `#1 Fan` and `#N/A` are fields, but a puzzle may be commented out, a whole one with its
    /// name.
    constexpr bool is_comment(std::string_view line) const {
        const std::string_view first = line.substr(0, line.find(separator_));
        return starts_comment(line) &&
               (byte_at(first, 1) == ' ' || first[0] == '/' || !could_be_a_name(first) ||
                (is_letter(byte_at(first, 1)) && !has(first, "/") && is_whole_puzzle(line)));
    }

    /// False if the quote has strayed before a long word, such as a board.
    constexpr bool open_quotes(scanner& in, std::size_t start) const {
        const std::size_t end = end_of_string(in.line().substr(start), spreadsheet_quotes);
        const std::string_view inside = in.line().substr(start, end);
        const std::string_view word = inside.substr(0, inside.find_first_of(" ,;\t"));
        if (end == absent && (row_ >= row::with_name || (word.size() > 64 && !has_item(word))))
            return false;
        in.skip(start);
        const bool has_backslashes = has(inside, "\\n") && !has(inside, "\"\"");
        in.open_string({"\"", has_backslashes ? escaping::backslashes : escaping::quotes});
        return true;
    }

    /// A lone column that means nothing needs no group.
    constexpr void add_column(const field_key& name) {
        if (width_ == 0 || id_ == 0) id_ = name.id;
        if (name.is_exact && name.means == meaning::puzzle) puzzle_column_ = width_;
        if (count_ > max_groups) return;
        group& last = groups_[count_ > 0 ? count_ - 1 : 0];
        if (count_ > 0 && last.name.stem == name.stem && last.name.means == name.means) {
            ++last.end;
            return;
        }
        if (count_ > 0 && last.name.means == meaning::none && last.end == last.first + 1) --count_;
        if (count_ <= max_groups) groups_[count_++] = {name, width_, width_ + 1};
    }

    constexpr void name_column(scanner& in) {
        if (row_ >= row::with_name)
            return in.set_name(key_from(column_ == 0   ? "name"
                                        : column_ == 1 ? "puzzle"
                                                       : "solution"));
        in.set_name({});
        // In a plain line an empty field right before a board may be the place of its puzzle.
        const bool is_empty = in.line().starts_with(',') || in.line().starts_with(';') ||
                              in.line().starts_with("\"\",");
        if (row_ == row::plain && is_empty &&
            !could_be_a_name(in.line().substr(0, in.line().substr(0, 20).find_first_of(",;", 3))))
            in.name.means = meaning::puzzle;
        if (row_ == row::plain) return;
        while (group_ < count_ && groups_[group_].end <= column_) ++group_;
        in.name.stem = static_cast<std::uint16_t>(2 * column_ + 2);
        if (group_ < count_ && groups_[group_].first <= column_) in.name = groups_[group_].name;
        in.name.id = (id_ + static_cast<std::uint32_t>(column_)) | 1U << 31U;
    }

    group groups_[max_groups + 1]{};
    int count_ = 0;
    int width_ = 0;
    int puzzle_column_ = -1;
    std::uint32_t id_ = 0;  // of the first name
    char separator_ = ',';
    bool has_spaces_ = false;  // after the header's separators
    bool is_strict_ = false;   // the header is surely no title
    // Of the row in hand.
    int column_ = -1;
    int group_ = 0;
    row row_ = row::plain;
    bool is_after_quotes_ = false;
};

SUDOKU_END

#endif
