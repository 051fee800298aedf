#ifndef SUDOKU_TEXT_CONTAINERS_MARKUP_HPP
#define SUDOKU_TEXT_CONTAINERS_MARKUP_HPP

#include <sudoku/text/containers/scanner.hpp>

#include <cstdint>
#include <string_view>

// XML and HTML.
SUDOKU_BEGIN_DETAIL

constexpr bool is_in_tag_name(char byte) {
    return is_in_name(byte) || byte == '-' || byte == ':' || byte == '.';
}

/// Whether a text starts with a tag, a comment or a declaration.
constexpr bool starts_tag(std::string_view text) {
    if (!text.starts_with('<')) return false;
    if (text.starts_with("<!--") || text.starts_with("<![CDATA[")) return true;
    const char first = byte_at(text, 1);
    if (first == '/' || first == '?' || first == '!') return is_letter(byte_at(text, 2));
    const char after = byte_at(text, end_of_run(text, 1, is_in_tag_name));
    return is_letter(first) && (after == '>' || after == '/' || is_space(after));
}

/// Reads to the end of a line on which no element is open.
class markup {
public:
    constexpr bool is_open() const { return state_ != state::closed; }
    constexpr void start() { state_ = state::content; }

    constexpr void step(scanner& in) {
        const std::string_view line = in.line();
        if (state_ == state::tag) return read_attribute(in);
        if (state_ == state::character_data) return read_verbatim(in, "]]>");
        if (state_ == state::script) return read_verbatim(in, "</s");
        if (state_ != state::content) {
            if (in.read_comment(state_ == state::comment ? "-->" : ">")) state_ = state::content;
        } else if (starts_tag(line)) {
            read_tag(in);
        } else if (line.empty() && depth_ == 0) {
            state_ = state::closed;
        } else {
            std::size_t end = line.find('<');
            while (end != absent && !starts_tag(line.substr(end))) end = line.find('<', end + 1);
            if (end != absent || depth_ == 0) return in.text(end, escaping::references);
            line.empty() && in.place.column > 1 ? in.end_line()
                                                : in.text_line(escaping::references);
        }
    }

private:
    enum class state : std::uint8_t {
        closed,
        content,
        tag,
        comment,
        declaration,
        character_data,
        script
    };

    constexpr void read_verbatim(scanner& in, std::string_view closer) {
        const std::size_t end = in.line().find(closer);
        if (end == absent) return in.text_line();
        in.text(end);
        if (state_ != state::script) in.skip(closer.size());
        state_ = state::content;
    }

    constexpr void read_tag(scanner& in) {
        const std::string_view line = in.line();
        if (line[1] == '!' || line[1] == '?') {
            state_ = line[2] == '-'   ? state::comment
                     : line[2] == '[' ? state::character_data
                                      : state::declaration;
            return in.skip(state_ == state::character_data ? 9 : 2);
        }
        const std::size_t first = line[1] == '/' ? 2 : 1;
        const std::string_view tag =
            line.substr(first, end_of_run(line, first, is_in_tag_name) - first);
        state_ = first == 1 ? state::tag : state::declaration;
        if (is_one_of(tag, {"br", "hr", "img", "meta", "link", "col", "wbr", "b", "i", "strong"}) &&
            (first == 2 || tag.size() < 3 || byte_at(line, tag.size() + 1) != '>'))
            state_ = state::declaration;
        if (state_ == state::tag) start_element(in, tag);
        if (first == 2) end_element(in, hash_of(tag));
        in.skip(first + tag.size());
    }

    /// HTML may leave out some end tags, and its own tags say nothing of what they hold.
    constexpr void start_element(scanner& in, std::string_view tag) {
        const std::uint32_t id = hash_of(tag);
        const bool may_be_unclosed =
            is_one_of(tag, {"td", "th", "tr", "li", "p", "dt", "dd", "option"});
        const int outermost = depth_ - (is_one_of(tag, {"tr"}) ? 2 : 1);
        if (may_be_unclosed && depth_ > 0 &&
            (ids_[depth_ - 1] == id || (outermost >= 0 && ids_[outermost] == id)))
            end_element(in, id);
        is_html_ = is_html_ || is_one_of(tag, {"html", "body", "div", "h1", "h2"}) ||
                   (depth_ == 0 && may_be_unclosed);
        const bool is_layout = is_one_of(tag, {"td", "tr", "table", "tbody", "div", "span", "li",
                                               "pre", "code", "input"}) ||
                               (is_html_ && id == hash_of("p"));
        in.set_name(is_layout ? field_key{} : key_from(tag.substr(tag.find(':') + 1)));
        in.open(scope_kind::element);
        ids_[depth_++] = id;
    }

    /// Closes the innermost such element, with all that is in it.
    constexpr void end_element(scanner& in, std::uint32_t id) {
        int level = depth_;
        while (level > 0 && ids_[level - 1] != id) --level;
        if (level == 0) return;
        in.close(depth_ - level + 1);
        depth_ = level - 1;
    }

    constexpr void read_attribute(scanner& in) {
        in.skip_spaces();
        const std::string_view line = in.line();
        const std::uint32_t id = ids_[depth_ - 1];
        if (line.empty()) return in.end_line();
        if (line[0] == '>' || line.starts_with("/>")) {
            const bool is_script = id == hash_of("script") || id == hash_of("style");
            state_ = is_script && line[0] == '>' ? state::script : state::content;
            if (line[0] == '/' || id == hash_of("input")) end_element(in, id);
            return in.skip(line[0] == '/' ? 2 : 1);
        }
        const std::string_view name = line.substr(0, end_of_run(line, 1, is_in_tag_name));
        const std::size_t sign = after_spaces(line, name.size());
        if (byte_at(line, sign) != '=') return in.field(name.size(), scope_kind::attribute);

        // As in HTML's <input>, a `value` stands for the element's text.
        const bool is_text = is_one_of(name, {"value", "val", "v"}) && id != hash_of("option");
        const scope_kind scope = is_text ? scope_kind::element : scope_kind::attribute;
        if (!is_text) in.set_name(key_from(name));
        in.skip(after_spaces(line, sign + 1));
        const char quote = byte_at(in.line(), 0);
        if (!is_quote(quote)) return in.field(in.line().find_first_of(" >"), scope);
        in.skip(1);
        in.open_string({quote == '"' ? "\"" : "'", escaping::references}, scope);
    }

    std::uint32_t ids_[max_nesting + 1]{};  // of the open elements
    int depth_ = 0;
    state state_ = state::closed;
    bool is_html_ = false;
};

SUDOKU_END

#endif
