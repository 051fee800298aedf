#ifndef SUDOKU_ISS_SHORTHANDS_HPP
#define SUDOKU_ISS_SHORTHANDS_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/iss/arguments.hpp>

#include <string_view>

// A whole grid in a short form is spelled out as the items that it stands for.
SUDOKU_BEGIN_DETAIL

inline constexpr int max_puzzle_side = 16;

/// The text of one item.
class item_text {
public:
    constexpr explicit item_text(std::string_view start) { add(start); }

    constexpr item_text& add(char letter) {
        text_[size_++] = letter;
        return *this;
    }

    constexpr item_text& add(std::string_view word) {
        for (const char letter : word) add(letter);
        return *this;
    }

    constexpr item_text& add_number(int number) {
        if (number >= 10) add_number(number / 10);
        return add(static_cast<char>('0' + number % 10));
    }

    constexpr item_text& add_cell(cell at) {
        const char* const indexes = "123456789abcdefg";
        return add("~R").add(indexes[at.row]).add('C').add(indexes[at.column]);
    }

    constexpr void send_to(const item_sink& sink, int origin) const {
        puzzle_cursor items{text_, 0, size_, escaping::none, false, origin};
        items.advance();
        if (sink.fault.is_clear()) sink.take(items);
    }

private:
    char text_[512];  // a cage of 81 cells is the longest
    int size_ = 0;
};

class shorthand {
public:
    /// The section has `size` characters besides white space.
    SUDOKU_COLD constexpr shorthand(const puzzle_cursor& section, int size, const item_sink& sink)
        : start_(section), size_(size), sink_(sink) {
        is_plain_ = start_.take('=');
        size_ -= is_plain_ ? 1 : 0;
        puzzle_cursor in = start_;
        for (int nth = 0; nth < size_ && nth < most_letters; ++nth, in.advance()) {
            letters_[nth] = static_cast<char>(in.now);
            places_[nth] = in.at;
        }
    }

    /// False if no short form fits.
    SUDOKU_COLD constexpr bool spell_out() {
        if (is_plain_) return read_plain_grid();
        return read_short_killer() || read_numbered_killer() || read_jigsaw() ||
               read_plain_grid() || read_spaced_grid(false) || read_pencil_marks() ||
               read_spaced_grid(true);
    }

private:
    static constexpr int most_letters = 9 * 9 * 9;

    /// 0 if it is no square of a puzzle's side. One character is likelier a slip than a board.
    static constexpr int side_for(int area) {
        const int side = side_of_square(area);
        return side >= 2 && side <= max_puzzle_side ? side : 0;
    }

    constexpr void send_shape(int side) const {
        item_text{".Shape~"}.add_number(side).add('x').add_number(side).send_to(sink_, start_.at);
    }

    SUDOKU_COLD constexpr void send_given(int index, int side, int digit, int origin) const {
        item_text{"."}
            .add_cell(cell_at(index, side))
            .add('_')
            .add_number(digit)
            .send_to(sink_, origin);
    }

    /// `cage_of` has the first cell of each cell's cage.
    SUDOKU_COLD constexpr void send_cage(int head, int sum, const int* cage_of, int origin) const {
        item_text item{".Cage~"};
        item.add_number(sum);
        for (int index = 0; index < 81; ++index) {
            if (cage_of[index] == head) item.add_cell(cell_at(index, 9));
        }
        item.send_to(sink_, origin);
    }

    static constexpr int sum_in_head(char letter) {
        if (letter >= 'a') return letter <= 'j' ? letter - 'a' + 36 : -1;
        return value_of_figure(letter) < 36 ? value_of_figure(letter) : -1;
    }

    /// Its place here gives a pointer's step, in rows and columns from -1.
    static constexpr std::string_view pointers = "`^'< >,v.";

    SUDOKU_COLD constexpr int head_of(int index) const {
        cell at = cell_at(index, 9);
        for (int steps = 0; steps <= 9 && is_on_board(at, 9); ++steps) {
            const std::size_t way = pointers.find(letters_[index_of(at, 9)]);
            if (way == std::string_view::npos) return index_of(at, 9);
            at = {at.row + static_cast<int>(way / 3) - 1,
                  at.column + static_cast<int>(way % 3) - 1};
        }
        sink_.fault.note(places_[index], {.cause = &why::pointer_leads_nowhere}, cell_at(index, 9));
        return index;
    }

    SUDOKU_COLD constexpr bool read_short_killer() const {
        if (size_ != 81) return false;
        bool has_pointer = false;
        for (int index = 0; index < 81; ++index) {
            if (letters_[index] == '.' || sum_in_head(letters_[index]) >= 0) continue;
            if (pointers.find(letters_[index]) == std::string_view::npos) return false;
            has_pointer = true;
        }
        if (!has_pointer) return false;
        int heads[81]{};
        for (int index = 0; index < 81; ++index) heads[index] = head_of(index);
        send_shape(9);
        for (int index = 0; index < 81 && sink_.fault.is_clear(); ++index) {
            if (heads[index] == index)
                send_cage(index, sum_in_head(letters_[index]), heads, places_[index]);
        }
        return true;
    }

    /// SumoCue's form: each cell is 256 times its cage's sum, and the cage's number.
    SUDOKU_COLD constexpr bool read_numbered_killer() const {
        puzzle_cursor in = start_;
        const bool has_diagonals = in.take("3x3:d:k:");
        if (!has_diagonals && !in.take("3x3::k:")) return false;
        int numbers[81]{};
        int heads[81]{};
        for (int index = 0; index < 81; ++index) {
            if (!is_figure(in.now)) return false;
            for (; is_figure(in.now) && numbers[index] < 100'000; in.advance())
                numbers[index] = 10 * numbers[index] + in.now - '0';
            if (!in.take(':')) return false;
            while (heads[index] < index && (numbers[heads[index]] < 256 ||
                                            numbers[heads[index]] % 256 != numbers[index] % 256))
                ++heads[index];
            if (numbers[index] < 256) heads[index] = -1;
        }
        if (in.now != end_of_text) return false;
        send_shape(9);
        if (has_diagonals) item_text{".Diagonal~1.Diagonal~-1"}.send_to(sink_, start_.at);
        for (int index = 0; index < 81; ++index) {
            if (heads[index] == index) send_cage(index, numbers[index] / 256, heads, start_.at);
        }
        return true;
    }

    static constexpr int digit_in_grid(char letter, int side) {
        const int digit = letter - (side <= 9 ? '0' : 'A' - 1);
        return digit >= 1 && digit <= side ? digit : 0;
    }

    /// A figure is no blank, so that a digit out of range is not lost.
    SUDOKU_COLD constexpr bool is_plain_grid(int side) const {
        int blank = -1;
        for (int index = 0; index < side * side; ++index) {
            const char letter = letters_[index];
            if (digit_in_grid(letter, side) != 0) continue;
            if ((letter >= '1' && letter <= '9') || (blank >= 0 && letter != letters_[blank]))
                return false;
            blank = index;
        }
        return side != 0;
    }

    SUDOKU_COLD constexpr void send_plain_grid(int side) const {
        for (int index = 0; index < side * side; ++index) {
            if (const int digit = digit_in_grid(letters_[index], side); digit != 0)
                send_given(index, side, digit, places_[index]);
        }
    }

    SUDOKU_COLD constexpr bool read_plain_grid() const {
        const int side = side_for(size_);
        if (!is_plain_grid(side)) return false;
        send_shape(side);
        send_plain_grid(side);
        return true;
    }

    /// A layout, which a plain grid may come before.
    SUDOKU_COLD constexpr bool read_jigsaw() const {
        const bool has_givens = size_ % 2 == 0 && is_plain_grid(side_for(size_ / 2));
        const int first = has_givens ? size_ / 2 : 0;
        const int side = side_for(size_ - first);
        if (side == 0) return false;
        int sizes[256]{};
        char labels[256]{};
        int regions = 0;
        item_text item{".NoBoxes.Jigsaw~"};
        for (int nth = first; nth < size_; ++nth) {
            const auto letter = static_cast<unsigned char>(letters_[nth]);
            if (sizes[letter] == 0) {
                labels[letter] = regions == 0 ? '0' : symbol_of(regions);
                ++regions;
            }
            if (++sizes[letter] > side || regions > side) return false;
            item.add(labels[letter]);
        }
        // A full grid has as many of each digit too, sound or not.
        const auto row_at = [&](int row) { return &letters_[first + row * side]; };
        if (side >= smallest_grid && !is_map_of_regions(side, row_at)) return false;
        send_shape(side);
        item.send_to(sink_, places_[first]);
        if (has_givens) send_plain_grid(side);
        return true;
    }

    /// Calls `visit(digit, place)` for each cell, with -1 for a blank. Gives how many there are, or
    /// 0 if this is no such grid.
    SUDOKU_COLD constexpr int for_each_spaced_cell(const auto& visit) const {
        int count = 0;
        for (puzzle_cursor in = start_; in.now != end_of_text;) {
            const int place = in.at;
            int digit = -1;
            if (is_figure(in.now)) {
                for (digit = 0; is_figure(in.now) && digit < 100'000; in.step())
                    digit = 10 * digit + in.now - '0';
            } else {
                const int letter = in.now;
                in.step();
                if (is_space(letter) || letter == '|' || letter == '_' || letter == '-') continue;
                if (letter != '.') return 0;
            }
            visit(count++, digit, place);
        }
        return count;
    }

    /// A number that is no digit keeps it from fitting, unless it is the last resort.
    SUDOKU_COLD constexpr bool read_spaced_grid(bool is_last_resort) const {
        const int side = side_for(for_each_spaced_cell([](int, int, int) {}));
        if (side == 0) return false;
        puzzle_fault stray;
        for_each_spaced_cell([&](int /*index*/, int digit, int place) {
            if (digit == 0 || digit > side)
                stray.note(place,
                           {.cause = &why::number_is_no_digit, .found = digit, .expected = side});
        });
        if (!stray.is_clear()) {
            if (is_last_resort) sink_.fault = stray;
            return is_last_resort;
        }
        send_shape(side);
        for_each_spaced_cell([&](int index, int digit, int place) {
            if (digit > 0) send_given(index, side, digit, place);
        });
        return true;
    }

    SUDOKU_COLD constexpr bool read_pencil_marks() const {
        int side = 2;
        while (side < 9 && side * side * side != size_) ++side;
        if (side * side * side != size_) return false;
        for (int nth = 0; nth < size_; ++nth) {
            if (letters_[nth] != '.' && !is_figure(letters_[nth])) return false;
        }
        send_shape(side);
        for (int first = 0; first < size_; first += side) {
            item_text item{"."};
            item.add_cell(cell_at(first / side, side));
            for (int nth = first; nth < first + side; ++nth) {
                if (letters_[nth] != '.') item.add('_').add(letters_[nth]);
            }
            item.send_to(sink_, places_[first]);
        }
        return true;
    }

    puzzle_cursor start_;
    int size_;
    const item_sink& sink_;
    bool is_plain_ = false;
    char letters_[most_letters];
    int places_[most_letters];
};

SUDOKU_END

#endif
