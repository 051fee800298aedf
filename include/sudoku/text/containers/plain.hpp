#ifndef SUDOKU_TEXT_CONTAINERS_PLAIN_HPP
#define SUDOKU_TEXT_CONTAINERS_PLAIN_HPP

#include <sudoku/text/containers/catalogue.hpp>
#include <sudoku/text/containers/markup.hpp>
#include <sudoku/text/containers/outline.hpp>
#include <sudoku/text/containers/table.hpp>

#include <cstdint>
#include <string_view>

// The first layer: a text to the events of its records and fields. All is plain text, with a record
// on each line, until a line opens another container.
SUDOKU_BEGIN_DETAIL

/// What a line is that is neither an outline's nor a table's.
class plain_line {
public:
    enum class type : std::uint8_t { text, fields, code, markup };

    type kind = type::text;
    std::size_t comment = absent;

    constexpr plain_line(std::string_view line, const notation& written)
        : line_(line), board_(static_cast<std::size_t>(written.side > 2 ? written.cell_count : 4)) {
        for (std::size_t at = 0; at < line.size() && kind <= type::fields && comment == absent;) {
            const std::size_t cells = written.end_of_cells(line, at) - at;
            if (cells >= board_) has_words_ = false;
            const char byte = line[at];
            at += cells > 0 ? cells : is_space(byte) ? 1 : look_at(at, written);
            if (!is_space(byte)) end_ = at;
            starts_field_ = is_separator(byte) || (starts_field_ && byte == ' ');
        }
        if (kind == type::text && has_long_field(line.substr(0, comment), written))
            kind = type::fields;
    }

private:
    /// A row has short fields or few, and must stay whole.
    constexpr bool has_long_field(std::string_view line, const notation& written) const {
        int fields = 0;  // that are not empty
        std::size_t longest = 0;
        for (std::size_t start = 0, end = 0; start < line.size(); start = end + 1) {
            end = end_of_run(line, start, [](char byte) { return !is_separator(byte); });
            if (end - start == line.size()) return false;
            const std::string_view field = trimmed(line.substr(start, end - start));
            fields += field.empty() ? 0 : 1;
            const std::size_t size = end - start >= board_ ? end - start : field.size();
            if (size > longest && (size > 40 || field.find("e+00") == absent)) longest = size;
        }
        if (fields == 1 && line[0] == '\t') return false;  // it is only indented
        return longest >= board_ ||
               (fields > 1 && longest > static_cast<std::size_t>(written.side) + 2 &&
                line.size() > 3 * static_cast<std::size_t>(written.size.columns));
    }

    /// Gives how many bytes to pass. A bracket after the cells of a row is damage, and `<int>`
    /// within a line is no tag.
    constexpr std::size_t look_at(std::size_t at, const notation& written) {
        const std::string_view rest = line_.substr(at);
        const char last = end_ > 0 ? line_[end_ - 1] : '=';
        const bool follows_space = at == 0 || is_space(line_[at - 1]);
        if (follows_space && starts_comment(rest) && !is_in_title(rest, written)) comment = at;
        const bool opens = is_opener(rest[0]) ? opens_data(rest.substr(1))
                                              : rest.starts_with("/*") && follows_space;
        if (opens && (has_words_ || last == '=' || (last == ',' && rest.size() > 1)))
            kind = type::code;
        if (starts_tag(rest) && (end_ == 0 || rest[1] == '/')) kind = type::markup;
        has_words_ = has_words_ || is_letter(rest[0]);
        return rest[0] == '"' && (at == 0 || !is_in_name(line_[at - 1])) ? pass_string(rest) : 1;
    }

    /// "Puzzle #2" has no comment.
    constexpr bool is_in_title(std::string_view rest, const notation& written) const {
        if (!has_words_ || is_figure(byte_at(rest, 1))) return has_words_;
        const std::string_view before = line_.substr(0, end_);
        return is_letter(before.back()) && written.cell_for(before.back()) == '\0' &&
               !is_named_blank(before.substr(before.find_last_of(" ,;\t") + 1));
    }

    /// A long string is a field, or else part of a program.
    constexpr std::size_t pass_string(std::string_view text) {
        const std::string_view inside = text.substr(1);
        std::size_t size = starts_field_ ? end_of_string(inside, spreadsheet_quotes) : absent;
        const bool is_field = size != absent;
        if (!is_field) size = end_of_string(inside, {"\"", escaping::backslashes});
        if (size != absent && size >= board_) kind = is_field ? type::fields : type::code;
        if (size != absent) return size + 2;
        if (starts_field_ && !is_separator(byte_at(inside, 0)) && line_.size() > 1)
            kind = type::fields;  // that goes on in the next line
        return text.size();
    }

    std::string_view line_;
    std::size_t board_;
    std::size_t end_ = 0;  // of what has been passed, without spaces
    bool starts_field_ = true;
    bool has_words_ = false;  // and no board after them
};

class containers : public scanner {
public:
    constexpr std::int64_t bare_line() const { return catalogue_.bare_line; }

    /// Whether the next line stands by itself.
    constexpr bool is_between_records() {
        return !is_in_line() && next_event() == nullptr && depth == outline_.depth() &&
               !outline_.is_in_key() && !brackets_.is_open() &&
               (table_.stands == table::state::none || is_in_table());
    }
    constexpr bool is_in_table() const { return table_.stands == table::state::rows; }

    /// Within a line. A grid's own row, as `is_row(line)` tells, opens no container.
    constexpr void step(const notation& written, const auto& is_row) {
        if (is_in_string()) return read_in_string();
        if (has_more_text_) return read_text(written);
        if (brackets_.is_open()) return brackets_.step(*this, written);
        if (markup_.is_open()) return markup_.step(*this);
        if (table_.is_in_row()) return table_.step(*this);
        if (rest_ == outline::rest::item) {
            const outline_mark mark = outline_mark_in(line());
            const bool is_value = mark.kind < outline_mark::type::item ||
                                  (mark.kind == outline_mark::type::item && is_row(line()));
            return read_outline(is_value ? outline_mark{} : mark);
        }
        if (std::exchange(is_line_read_, false)) {
            close(depth - outline_.depth());
            return end_line();
        }
        if (!outline_.read_in_scalar(*this) && next_event() == nullptr)
            start_record(written, is_row);
    }

    /// At the end of the text. Markup may leave its elements open.
    constexpr void finish() {
        const bool is_cut_short =
            brackets_.is_open() && brackets_.outermost.line != 0 && depth > outline_.depth() + 1;
        close(depth);
        if (is_cut_short) fail(why::list_is_not_closed).place = brackets_.outermost;
        if (wanted == expecting::puzzles) catalogue_.refuse_title(*this);
        for (int nth = 0; nth < 2; ++nth) {
            if (choice.ids[nth] != 0 && !choice.is_seen[nth])
                fail(why::no_such_field, nth + 1).place = {1, 1};
        }
    }

private:
    constexpr void start_record(const notation& written, const auto& is_row) {
        const std::string_view whole = line();
        const std::size_t indent = after_spaces(whole);
        const std::string_view content = whole.substr(indent);
        const auto column = static_cast<std::int64_t>(indent) + 1;
        is_line_read_ = true;
        if (whole.find_first_not_of(' ') == absent || table_.take_ruler(content)) return text(0);
        if (is_table_row(whole, written, is_row)) {
            outline_.unindent(*this, 1);
            if (table_.has_puzzle_column() || !could_be_a_name(whole))
                catalogue_.accept_title(*this);
            return table_.start_row(*this, table::row::below_header);
        }
        const bool may_be_header = is_separator(byte_at(content, 1));  // whose first column is #
        if (content.empty() || (starts_comment(content) && !may_be_header))
            return read_plain(written);
        const table::row kind = outline_.has_scope_at(column)
                                    ? table::row::plain
                                    : catalogue_.kind_of_line(*this, written, is_row);
        if (kind != table::row::plain) return start_catalogue_row(kind);
        const outline_mark mark = outline_mark_in(content);
        if (mark.kind != outline_mark::type::none &&
            ((mark.kind == outline_mark::type::item && outline_.has_list_at(column)) ||
             !is_row(content))) {
            table_.pass_line(*this);
            skip(indent);
            return read_outline(mark);
        }
        outline_.unindent(*this, column);
        if (outline_.is_in_key() && (has_item(content) || wanted == expecting::puzzles) &&
            !is_opener(content[0]))
            return text(absent);
        table_.pass_line(*this, whole);
        if (table_.stands == table::state::header && is_row(whole)) table_.pass_line(*this);
        const bool names_cells =
            table_.stands == table::state::header && table_.width() >= written.area;
        if (!names_cells || written.side < smallest_grid) read_plain(written);
    }

    /// Until a table has rows of several fields, its header may be a title above a grid or code.
    constexpr bool is_table_row(std::string_view line, const notation& written,
                                const auto& is_row) const {
        const bool is_catalogue =
            table_.has_puzzle_column() &&
            (wanted == expecting::puzzles || (!is_in_table() && is_whole_puzzle(line)));
        if (!table_.is_row(line, is_catalogue)) return false;
        if (is_catalogue || (is_in_table() && table_.width() > 1)) return true;
        const bool is_sure = has(line, "\t") || (table_.has_puzzle_column() && table_.width() > 1);
        return !is_row(line) &&
               (is_sure || plain_line{line, written}.kind <= plain_line::type::fields);
    }

    constexpr void start_catalogue_row(table::row kind) {
        outline_.unindent(*this, 1);
        catalogue_.start_row(*this, kind);
        table_.start_row(*this, kind);
    }

    /// Where all is puzzles, plain text is a header, a damaged row, or perhaps a title.
    constexpr void read_title() {
        if (catalogue::is_empty(line())) return cut_comment(0);
        if (table_.stands != table::state::none && table_.width() > 1 && table_.has_puzzle_column())
            return;
        catalogue_.has_rows ? start_catalogue_row(table::row::puzzle_first)
                            : catalogue_.doubt(*this);
    }

    constexpr void read_outline(const outline_mark& mark) {
        catalogue_.accept_title(*this);
        rest_ = outline_.read(*this, mark);
        is_line_read_ = rest_ >= outline::rest::code;
        if (is_line_read_) brackets_.start(rest_ == outline::rest::flow);
    }

    constexpr void read_plain(const notation& written) {
        const plain_line found{line(), written};
        if (found.comment != absent) cut_comment(found.comment);
        const bool has_fields = found.kind == plain_line::type::fields;
        if (wanted == expecting::puzzles &&
            (has_fields ? !is_whole_puzzle(line()) : found.kind == plain_line::type::text))
            return read_title();
        if (has_fields) return table_.start_row(*this, table::row::plain);
        if (found.kind != plain_line::type::text) {
            table_.pass_line(*this);
            catalogue_.accept_title(*this);
        }
        // An element that starts a line is a key of the scope around it.
        if (!starts_tag(trimmed(line())))
            open(found.kind == plain_line::type::text ? scope_kind::line : scope_kind::code_line);
        if (found.kind == plain_line::type::code) return brackets_.start(starts_flow(line()));
        if (found.kind == plain_line::type::markup) return markup_.start();
        read_text(written);
    }

    /// A line that is cut is taken in parts, if a board ends near the place where one should.
    constexpr void read_text(const notation& written) {
        constexpr std::size_t reach = 2048;
        std::size_t size = absent;
        if (is_cut && line().size() > least_cut_line + reach) {
            const std::string_view part = line().substr(0, line().size() - least_cut_line);
            for (std::size_t at = part.size() - reach, end = 0; at < part.size(); at = end + 1) {
                end = written.end_of_cells(part, at);
                if (std::cmp_equal(end - at, written.area) && has(" |", line().substr(end, 1)))
                    size = end;
            }
        }
        has_more_text_ = size != absent;
        text(size, has(line(), "\\n") ? escaping::backslashes : escaping::none);
    }

    brackets brackets_;
    markup markup_;
    table table_;
    catalogue catalogue_;
    outline outline_;
    outline::rest rest_ = outline::rest::nothing;
    bool has_more_text_ = false;
    bool is_line_read_ = false;  // but for what a container has yet to read of it
};

SUDOKU_END

#endif
