#ifndef SUDOKU_ISS_SECTIONS_HPP
#define SUDOKU_ISS_SECTIONS_HPP

#include <sudoku/iss/arguments.hpp>
#include <sudoku/iss/shorthands.hpp>

#include <string_view>

// Cuts a puzzle's text at its empty lines and comments, and opens its links.
SUDOKU_BEGIN_DETAIL

inline constexpr int max_puzzle_text = 1 << 17;

struct section {
    puzzle_cursor start;
    int size = 0;  // but for white space
    bool has_tilde = false;
};

/// Passes a line, and adds it to the section unless it is a comment.
SUDOKU_COLD constexpr void take_line(puzzle_cursor& in, section& part, puzzle_fault& fault) {
    while (in.now == ' ') in.step();
    const bool is_comment = in.now == '#';
    for (; in.now != end_of_text && in.now != '\n' && in.now != '\r'; in.step()) {
        if (in.now <= ' ' || in.now >= 0xFE) {
            if (!is_space(in.now))
                fault.note(in.at, {.cause = &why::not_utf8_text, .found = in.now});
        } else if (!is_comment) {
            if (part.size++ == 0) part.start = in;
            part.start.end = in.next;
            part.has_tilde = part.has_tilde || in.now == '~';
        }
    }
    const bool is_return = in.now == '\r';
    in.step();
    if (is_return && in.now == '\n') in.step();
}

constexpr void send_items(puzzle_cursor in, const item_sink& sink);

/// False if the section is no link.
SUDOKU_COLD constexpr bool open_link(const puzzle_cursor& start, const item_sink& sink) {
    const std::string_view text{start.text + start.at,
                                static_cast<std::size_t>(start.end - start.at)};
    std::size_t query = text.find("?q=");
    if (query == absent) query = text.find("&q=");
    if (query == absent && text.find("://") == absent) return false;
    if (query == absent || text.find_first_of(" \t\r\n") != absent) {
        sink.fault.note(start.at, {.cause = &why::link_has_no_puzzle});
        return true;
    }
    const std::size_t end = text.find_first_of("&#", query + 1);
    send_items({start.text, start.at + static_cast<int>(query) + 3,
                end == absent ? start.end : start.at + static_cast<int>(end), start.escapes, true},
               sink);
    return true;
}

SUDOKU_COLD constexpr void send_section(const section& part, const item_sink& sink) {
    const puzzle_cursor& start = part.start;
    if (start.now != '.' || !part.has_tilde) {
        if (start.now != '.' && !start.is_link && open_link(start, sink)) return;
        if (shorthand{start, part.size, sink}.spell_out()) return;
    }
    puzzle_cursor name = start;
    while (name.now == '.') name.advance();
    if (start.now == '.' && !is_figure(name.now)) return sink.take(start);
    sink.fault.note(start.at, {.cause = &why::not_a_puzzle, .found = part.size});
}

/// Gives the sink all the items of a text, until there is a fault.
constexpr void send_items(puzzle_cursor in, const item_sink& sink) {
    for (in.step(); in.now != end_of_text && sink.fault.is_clear();) {
        section part{in};
        for (int before = -1; part.size != before;) {
            before = part.size;
            take_line(in, part, sink.fault);
        }
        if (part.size != 0 && sink.fault.is_clear()) send_section(part, sink);
    }
}

/// Calls `reader.take(items)` for each run of items, until `reader.fault` has one.
template <class Reader>
SUDOKU_WARM constexpr void send_puzzle(std::string_view text, escaping escapes, Reader& reader) {
    if (text.size() > max_puzzle_text)
        return reader.fault.note_limit(0, max_puzzle_text, why::bytes_of_text);
    const auto take = [&](puzzle_cursor items) { reader.take(items); };
    send_items({text.data(), 0, static_cast<int>(text.size()), escapes},
               {erase<void(puzzle_cursor)>(take), reader.fault});
}

/// Whether a text has nothing but white space and comments.
constexpr bool is_empty_puzzle(const field_text& text) {
    struct {
        puzzle_fault fault;
        constexpr void take(puzzle_cursor /*items*/) { fault.place = 0; }
    } first_item;
    send_puzzle(text.bytes, text.escapes, first_item);
    return first_item.fault.is_clear();
}

/// Writes items with no white space, and none that is empty, lest the line pass for a short form.
template <class Write>
class line_writer {
public:
    puzzle_fault fault{};

    constexpr explicit line_writer(Write& write) : write_(write) {}

    constexpr void finish() {
        if (has_written_) return;
        for (const char letter : std::string_view{".Shape~9x9"}) write_(letter);
    }

    SUDOKU_COLD constexpr void take(puzzle_cursor in) {
        while (in.now != end_of_text) {
            const int letter = in.now;
            in.advance();
            if (letter == '.' && (in.now == '.' || in.now == end_of_text)) continue;
            put(letter);
            has_written_ = true;
        }
    }

private:
    /// Only a label has what is not ASCII, and it is percent-encoded.
    SUDOKU_COLD constexpr void put(int letter) {
        if (letter <= '~') {
            write_(static_cast<char>(letter));
            return;
        }
        for (const char sign :
             {'%', "0123456789ABCDEF"[letter / 16], "0123456789ABCDEF"[letter % 16]})
            write_(sign);
    }

    Write& write_;
    bool has_written_ = false;
};

SUDOKU_END

#endif
