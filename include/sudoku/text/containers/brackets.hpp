#ifndef SUDOKU_TEXT_CONTAINERS_BRACKETS_HPP
#define SUDOKU_TEXT_CONTAINERS_BRACKETS_HPP

#include <sudoku/text/containers/scanner.hpp>
#include <sudoku/text/notation.hpp>

#include <string_view>

// JSON, YAML's flow style, and the literals of C-like languages and Python.
SUDOKU_BEGIN_DETAIL

constexpr bool starts_comment(std::string_view text) {
    return text.starts_with('#') || text.starts_with("//");
}

/// Part of a number, a name, or any other value that has no quotes.
constexpr bool is_bare(char byte) {
    return byte != ' ' && byte != ':' && byte != '=' && !is_separator(byte) && !is_opener(byte) &&
           !is_closer(byte) && !is_quote(byte);
}

/// How the string at the start of a text is closed, if there is one. Its opening has `size` bytes.
struct string_start : quoting {
    std::size_t size;
};

constexpr string_start string_at(std::string_view text) {
    constexpr std::string_view quotes = R"("""'''`)";
    const std::size_t first = quotes.find(byte_at(text, 0));
    if (first == absent) return {{")\"", escaping::none}, text.starts_with("R\"(") ? 3U : 0U};
    const std::string_view closer =
        quotes.substr(first, text.starts_with(quotes.substr(first, 3)) ? 3 : 1);
    return {{closer, closer == "'" ? escaping::apostrophes : escaping::backslashes}, closer.size()};
}

/// Whether what follows a bracket is data, and not an aside, a size or a marked cell: a bracket, a
/// string, a comment, a key, or a short item and a comma.
constexpr bool opens_data(std::string_view after) {
    after.remove_prefix(after_spaces(after));
    if (starts_comment(after) || string_at(after).size != 0 || after.starts_with("new "))
        return true;
    const std::size_t size = end_of_run(after.substr(0, 32), 0, is_bare);
    const char next = byte_at(after, size);
    if (size == 0) return is_line_end(next) || is_opener(next);
    if (next == ',') return size <= 4 || after[1] == '.' || (after[0] & 0x80) != 0;
    const char sign = byte_at(after, after_spaces(after, size));
    return (is_letter(after[0]) || after[0] == '.') &&
           (is_opener(next) || sign == ':' || sign == '=');
}

/// Whether a line starts with a mapping whose first key has no quotes, as YAML writes it.
constexpr bool starts_flow(std::string_view line) {
    const std::size_t key = end_of_run(line, 0, is_opener);
    const std::size_t end = end_of_run(line, key, is_in_name);
    return key > 0 && end > key && line.substr(end).starts_with(": ");
}

/// A key that a program writes with no quotes. Only a literal there says anything of the puzzle.
constexpr field_key key_in_code(std::string_view word, bool is_assigned, std::string_view value) {
    field_key name = key_from(word.substr(word.starts_with('.') ? 1 : 0));
    const bool is_computed = is_letter(byte_at(value, 0)) && string_at(value).size == 0 &&
                             !has_stem(value, {"new ", "vec!", "true", "none", "null"});
    name.is_exact = false;
    name.is_variable = is_computed || (is_assigned && string_at(value).size == 0);
    if (is_computed && name.means >= meaning::rules) name.means = meaning::none;
    return name;
}

/// Reads to the end of a line on which no bracket is open.
class brackets {
public:
    text_place outermost{};

    constexpr bool is_open() const { return depth_ >= 0; }

    /// In YAML a bare value is a string, and elsewhere it is code.
    constexpr void start(bool is_yaml) {
        depth_ = 0;
        is_yaml_ = is_yaml;
    }

    constexpr void step(scanner& in, const notation& written) {
        if (is_in_comment_) {
            is_in_comment_ = !in.read_comment("*/");
            return;
        }
        if (is_in_scalar_) return read_scalar(in);
        in.skip_spaces();
        const std::string_view line = in.line();
        if (line.empty()) {
            if (depth_ > 0) return in.end_line();
            in.name = {};
            depth_ = -1;
        } else if (is_separator(line[0]) || is_closer(line[0])) {  // any closes the innermost
            in.name = {};
            in.skip(1);
            if (depth_ > 0) is_closer(line[0]) ? close(in) : read_gap(in);
        } else if (is_opener(line[0])) {
            open(in);
        } else if (const std::size_t size =
                       depth_ > 0 && in.name.id == 0 ? cells_at(line, written) : 0;
                   size != 0) {
            in.cells(size);
        } else if (const string_start quote = string_at(line); quote.size != 0) {
            read_string(in, quote);
        } else if (starts_comment(line) &&
                   (line[0] == '/' || (in.follows_space() && !is_figure(byte_at(line, 1))))) {
            in.cut_comment(0);
        } else {
            is_in_comment_ = line.starts_with("/*");
            is_in_comment_ ? in.skip(2) : read_bare(in);
        }
    }

private:
    /// The size of four or more items at the start of a text that are one cell each, or 0. As
    /// fields, the cells of a large board would use up the compilers' steps.
    static constexpr std::size_t cells_at(std::string_view text, const notation& written) {
        const char* const bytes = text.data();
        const std::size_t width = is_quote(bytes[0]) ? 3 : 1;
        std::size_t size = 0;
        int count = 0;
        for (std::size_t at = 0, end = text.size(); at + width < end; ++count) {
            const char* const item = bytes + at;
            const bool is_last = item[width] != ',';
            if (written.cell_for(item[width / 2]) == '\0' || (is_last && !is_closer(item[width])) ||
                (width == 3 && (item[0] != bytes[0] || item[2] != bytes[0])))
                break;
            size = at + width;
            at = is_last ? end : size + (size + 1 < end && item[width + 1] == ' ' ? 2 : 1);
        }
        return count >= 4 ? size : 0;
    }

    /// The size of a type's dimensions at the start of a text, as in `[9][]`.
    static constexpr std::size_t dimensions(std::string_view text) {
        std::size_t size = 0;
        while (byte_at(text, size) == '[' &&
               byte_at(text, end_of_run(text, size + 1, is_in_name)) == ']')
            size = text.find(']', size) + 1;
        return size;
    }

    /// The size of the sign that makes a key of what comes before it, with its spaces, or 0.
    static constexpr std::size_t key_sign(std::string_view text) {
        const std::size_t at = after_spaces(text);
        const char sign = byte_at(text, at);
        if ((sign != ':' && sign != '=') || byte_at(text, at + 1) == sign) return 0;
        return after_spaces(text, at + (byte_at(text, at + 1) == '>' ? 2 : 1));
    }

    constexpr void open(scanner& in) {
        const std::size_t size = dimensions(in.line().substr(0, 32));
        if (size != 0 && is_letter(byte_at(in.line(), size))) return in.skip(size);  // Go's []int
        if (depth_++ == 0) outermost = in.place;
        in.open(in.line()[0] == '[' ? scope_kind::list : scope_kind::record);
        in.skip(1);
        read_gap(in);
    }

    /// An item that is left out is an empty one.
    static constexpr void read_gap(scanner& in) {
        if (byte_at(in.line(), after_spaces(in.line())) == ',') in.field(0);
    }

    constexpr void close(scanner& in) {
        in.close();
        --depth_;
    }

    /// Only the value of a key, or a long quote, goes on to the next line. Any other has strayed.
    static constexpr void read_string(scanner& in, const string_start& quote) {
        const std::string_view inside = in.line().substr(quote.size);
        const std::size_t end = end_of_string(inside, quote);
        const std::size_t sign = end != absent ? key_sign(inside.substr(end + 1)) : 0;
        if (sign != 0 && could_be_a_name(inside.substr(0, end))) {
            in.skip(quote.size);
            in.set_name(key_from(inside.substr(0, end)));
            return in.skip(end + 1 + sign);
        }
        in.skip(quote.size);
        if (end != absent || in.is_cut || in.name.id != 0 || quote.size > 1 || quote.closer == "`")
            in.open_string(quote);
    }

    constexpr void read_bare(scanner& in) {
        is_in_scalar_ = is_yaml_ && in.name.id != 0;
        if (is_in_scalar_) return in.open(scope_kind::element);
        const std::string_view line = in.line();
        const std::string_view run = line.substr(
            0, end_of_run(line, 0, [](char byte) { return is_bare(byte) && byte != '/'; }));
        const std::string_view rest = line.substr(run.size());
        const std::size_t sign = key_sign(rest);
        if (run.empty()) return in.skip(1);
        if (rest.starts_with("://")) return in.field(line.find_first_of(" ,)]"));
        if (sign != 0 && could_be_a_name(run)) {
            const bool is_assigned = rest[after_spaces(rest)] == '=';
            in.set_name(is_yaml_ ? key_from(run)
                                 : key_in_code(run, is_assigned, rest.substr(sign)));
            if (depth_ == 0 && in.name.means < meaning::rules) in.name = {};  // a declaration
            return in.skip(run.size() + sign);
        }
        // A type, a function or a string's prefix means nothing, and leaves a key its value.
        const char next = byte_at(rest, 0);
        const bool leads =
            run == "new" || is_quote(next) || is_opener(next) || rest.starts_with(" {");
        if (!leads || !is_letter(run[0]) || !could_be_a_name(run)) return in.field(run.size());
        if (in.name.id == 0) in.name.qualifier = key_from(run).stem;
        in.skip(run.size() + (run.back() == '!' ? 0 : dimensions(rest)));
    }

    /// YAML's value with no quotes may have spaces, and be wrapped.
    constexpr void read_scalar(scanner& in) {
        const bool goes_on = in.place.column == 1;
        in.skip_spaces();
        const std::size_t end = in.line().find_first_of(",]}#");
        in.text(end, escaping::none, goes_on || end == absent);
        is_in_scalar_ = end == absent;
        is_in_scalar_ ? in.end_line() : in.close();
    }

    int depth_ = -1;
    bool is_yaml_ = false;
    bool is_in_comment_ = false;
    bool is_in_scalar_ = false;
};

SUDOKU_END

#endif
