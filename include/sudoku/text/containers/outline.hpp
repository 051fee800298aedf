#ifndef SUDOKU_TEXT_CONTAINERS_OUTLINE_HPP
#define SUDOKU_TEXT_CONTAINERS_OUTLINE_HPP

#include <sudoku/text/containers/brackets.hpp>
#include <sudoku/text/containers/whole_puzzles.hpp>

#include <cstdint>
#include <string_view>

// Lines of `key: value` and `key = value`: block YAML, TOML, INI, and "Puzzle: ..." in a note.
// Its scopes are always the outermost, and each ends at a line that is indented no more.
SUDOKU_BEGIN_DETAIL

/// The start of a line, up to its value.
struct outline_mark {
    enum class type : std::uint8_t { none, document, section, item, key, assignment };

    type kind;
    std::string_view name;
    std::size_t size;
};

/// For a line with no indentation.
constexpr outline_mark outline_mark_in(std::string_view line) {
    using enum outline_mark::type;
    if (line.starts_with("- ") || line == "-") return {item, {}, after_spaces(line, 1)};
    if (trimmed(line) == "---") return {document, {}, 3};
    const auto is_in_key = [](char byte) {
        return is_in_name(byte) || byte == ' ' || byte == '-' || byte == '.';
    };
    const std::size_t first = line.starts_with("[[")                                ? 2
                              : line.starts_with('[') || is_quote(byte_at(line, 0)) ? 1
                                                                                    : 0;
    const std::size_t end = end_of_run(line.substr(0, 80), first, is_in_key);
    const std::string_view name = trimmed(line.substr(first, end - first));
    const std::size_t sign = after_spaces(line, end + first);
    const char next = byte_at(line, sign);
    const bool is_one_word = name.find(' ') == absent;
    if (!is_in_name(byte_at(name, 0)) || !could_be_a_name(name) ||
        (is_figure(name[0]) && !is_one_word))
        return {};
    if (line[0] == '[') {
        const bool is_section =
            is_letter(name[0]) && byte_at(line, end) == ']' && (next == '\n' || next == '#');
        return {is_section ? section : none, name.substr(name.rfind('.') + 1), line.size()};
    }
    if (next == ':' && is_space(byte_at(line, sign + 1)))
        return {key, name, after_spaces(line, sign + 1)};
    const bool is_assigned =
        next == '=' && byte_at(line, sign + 1) != '=' && is_one_word && !is_figure(name[0]);
    return {is_assigned ? assignment : none, name, after_spaces(line, sign + 1)};
}

class outline {
public:
    /// What is left of a line after a step.
    enum class rest : std::uint8_t { nothing, item, code, flow };

    constexpr int depth() const { return depth_; }
    constexpr bool is_in_key() const { return depth_ > (has_section_ ? 1 : 0); }

    /// Whether a line that starts in this column is below a key or in an item.
    constexpr bool has_scope_at(std::int64_t column) const {
        return is_in_key() && levels_[has_section_ ? 1 : 0] < level_of(column);
    }

    /// Whether a dash in this column goes on with an open list.
    constexpr bool has_list_at(std::int64_t column) const {
        for (int nth = 0; nth < depth_; ++nth) {
            if (levels_[nth] == level_of(column) + 1) return true;
        }
        return false;
    }

    /// Closes the scopes that a line which starts in this column is not in.
    constexpr void unindent(scanner& in, std::int64_t column) { close_from(in, level_of(column)); }

    constexpr rest read(scanner& in, const outline_mark& mark) {
        using enum outline_mark::type;
        if (mark.kind == none) return read_value(in, true);
        if (mark.kind == document || mark.kind == section) {
            close_from(in, 0);
            has_section_ = mark.kind == section;
            in.set_name(key_from(mark.name));
            in.name.is_variable = true;  // it may be only a title
            in.text(0);
            if (has_section_) open(in, scope_kind::section, 0);
            if (!has_section_) in.send(event::type::next_document);
            in.end_line();
            return rest::nothing;
        }
        level_ = level_of(in.place.column);
        if (mark.kind == item) {
            close_from(in, level_ + 2);
            if (!has_list_at(in.place.column)) open(in, scope_kind::bullets, level_ + 1);
            in.skip(mark.size);
            if (outline_mark_in(in.line()).kind >= item) open(in, scope_kind::element, level_ + 2);
            return rest::item;
        }
        close_from(in, level_);
        const bool is_code = mark.kind == assignment && !has_section_;
        in.set_name(is_code ? key_in_code(mark.name, true, in.line().substr(mark.size))
                            : key_from(mark.name));
        in.skip(mark.size);
        return read_value(in, mark.kind == key);
    }

    /// Reads a line of a scalar that has several. False if none is open, or it is over.
    constexpr bool read_in_scalar(scanner& in) {
        if (!is_in_scalar_) return false;
        const std::size_t indent = after_padding(in.line());
        if (indent < in.line().size()) {
            is_in_scalar_ = level_of(static_cast<std::int64_t>(indent) + 1) > level_;
            if (!is_in_scalar_) {
                in.close();
                return false;
            }
            indent_ = indent < indent_ ? indent : indent_;
        }
        in.skip(indent < indent_ ? indent : indent_);
        const std::size_t end = quote_.closer.empty() ? absent : end_of_string(in.line(), quote_);
        if (end != absent) in.cut_comment(end);
        in.text_line(quote_.escapes, is_wrapped_);
        return true;
    }

private:
    /// Each column has three levels: for a key, for its list, which YAML need not indent, and for
    /// an item. A section is at 0.
    static constexpr int level_of(std::int64_t column) {
        return 3 * static_cast<int>(column < 10'000 ? column : 10'000);
    }

    constexpr void open(scanner& in, scope_kind scope, int level) {
        levels_[depth_++] = static_cast<std::int16_t>(level);
        in.open(scope);
    }

    constexpr void close_from(scanner& in, int level) {
        while (depth_ > 0 && levels_[depth_ - 1] >= level) --depth_;
        in.close(in.depth - depth_);
    }

    /// A string on one line, and brackets, are left to the container that knows those.
    constexpr rest read_value(scanner& in, bool is_yaml) {
        if (in.line().starts_with('&') || in.line().starts_with("!!")) {  // an anchor or a tag
            has_anchor_ = true;
            in.skip(after_spaces(in.line(),
                                 end_of_run(in.line(), 0, [](char byte) { return byte != ' '; })));
        }
        const std::string_view line = in.line();
        const string_start quote = string_at(line);
        const bool is_unclosed =
            quote.size == 1 && is_yaml && end_of_string(line.substr(1), quote) == absent;
        if (is_opener(byte_at(line, 0)) &&
            (opens_data(line.substr(1)) || line.find_first_of(",]}") != absent))
            return is_yaml ? rest::flow : rest::code;
        if ((quote.size != 0 && !is_unclosed) ||
            (is_yaml ? line.find("([") : line.find_first_of("[{(\"")) != absent)
            return rest::code;
        start_scalar(in, is_yaml, is_unclosed);
        return rest::nothing;
    }

    /// A key with no value stays open for what is indented below it.
    constexpr void start_scalar(scanner& in, bool is_yaml, bool is_unclosed) {
        const std::string_view line = in.line();
        const std::string_view value = trimmed(line.substr(0, comment_in(line)));
        const bool is_block =
            is_yaml && value.size() <= 3 && (value.starts_with('|') || value.starts_with('>'));
        // YAML's writers wrap a long line at a space.
        is_wrapped_ = is_yaml && !is_unclosed &&
                      value.size() + static_cast<std::size_t>(in.place.column) > 72 &&
                      value.find(' ') != absent;
        is_in_scalar_ = is_block || is_wrapped_ || is_unclosed || (is_yaml && has_item(value));
        indent_ = absent;
        quote_ = is_unclosed ? quoting{string_at(line)} : quoting{};
        if (has_anchor_ && value.starts_with('*') && is_letter(byte_at(value, 1)))
            in.fail(why::yaml_alias);
        value.empty() ? open(in, scope_kind::element, level_ + (in.name.id != 0 ? 0 : 2))
                      : in.open(scope_kind::element);
        in.skip(is_block ? value.size() : is_unclosed ? 1 : 0);
        in.text_line(quote_.escapes, is_wrapped_);
        if (!value.empty() && !is_in_scalar_) in.close();
    }

    std::int16_t levels_[max_nesting + 2]{};  // of the open scopes
    int depth_ = 0;
    int level_ = 0;           // of the latest key or item
    std::size_t indent_ = 0;  // of a scalar's lines
    quoting quote_{};
    bool is_in_scalar_ = false;
    bool is_wrapped_ = false;
    bool has_section_ = false;
    bool has_anchor_ = false;
};

SUDOKU_END

#endif
