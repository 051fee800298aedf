#ifndef SUDOKU_DETAIL_PUZZLE_LINE_WRITER_HPP
#define SUDOKU_DETAIL_PUZZLE_LINE_WRITER_HPP

#include <sudoku/detail/puzzle/cursor.hpp>

#include <string_view>

SUDOKU_BEGIN_DETAIL

/// Writes items with no white space, and none that is empty, lest the line pass for a short form.
template <class Write>
class line_writer : public item_sink {
public:
    constexpr explicit line_writer(Write& write) : item_sink{take_items}, write_(write) {}

    constexpr void finish() {
        if (has_written_) return;
        for (const char letter : std::string_view{".Shape~9x9"}) write_(letter);
    }

private:
    static constexpr void take_items(item_sink& sink, puzzle_cursor in) {
        auto& self = static_cast<line_writer&>(sink);
        while (in.now != end_of_text) {
            const int letter = in.now;
            in.advance();
            if (letter == '.' && (in.now == '.' || in.now == end_of_text)) continue;
            self.put(letter);
            self.has_written_ = true;
        }
    }

    /// Only a label has what is not ASCII, and it is percent-encoded.
    constexpr void put(int letter) {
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
