#ifndef SUDOKU_ISS_SURVEY_HPP
#define SUDOKU_ISS_SURVEY_HPP

#include <sudoku/iss/arguments.hpp>
#include <sudoku/iss/shorthands.hpp>
#include <sudoku/variants/jigsaw.hpp>

#include <span>
#include <string_view>

// Items come in any order, so a first pass finds the board that the others are read against.
SUDOKU_BEGIN_DETAIL

/// A jigsaw's label for each cell.
struct region_labels {
    char labels[max_puzzle_side * max_puzzle_side]{};
    int count = 0;  // more than the cells of any board, if there were too many

    /// The labels are the last argument, for an old form has the size before them.
    SUDOKU_COLD constexpr void read(argument_reader& from) {
        from.next_argument();
        take_labels(from);
        if (count > 0 && count <= 5 && text().find('x') != std::string_view::npos &&
            from.next_argument())
            take_labels(from);
        from.end_item();
    }

    constexpr std::string_view text() const { return {labels, static_cast<std::size_t>(count)}; }

    constexpr int size_of_region(int index) const {
        int size = 0;
        for (int other = 0; other < count; ++other) size += labels[other] == labels[index] ? 1 : 0;
        return size;
    }

private:
    SUDOKU_COLD constexpr void take_labels(argument_reader& from) {
        for (count = 0; !from.is_argument_over() &&
                        from.expect(count < int{sizeof labels} && from.in.now <= '~',
                                    why::a_label_for_each_cell);
             from.in.advance()) {
            labels[count++] = static_cast<char>(from.in.now);
        }
    }
};

class survey : public argument_reader {
public:
    bool has_boxes = true;

    bool is_strict[2]{};
    region_labels first_jigsaw;
    bool has_other_jigsaw = false;

    constexpr explicit survey(std::span<const item_type> known) : argument_reader(known) {}

    constexpr void take(puzzle_cursor items) {
        for (in = items; next_item();) note_item();
    }

    /// Call it once all the items have been taken.
    SUDOKU_COLD constexpr mapped_layout<max_puzzle_side> make_layout() {
        side = side != 0 ? side : 9;
        has_boxes = has_boxes && has_usual_boxes(side);
        if (!has_boxes && first_jigsaw.count == side * side) {
            const jigsaw_layout regions{first_jigsaw.text()};
            if (regions.is_well_formed()) return mapped_layout<max_puzzle_side>{regions};
        }
        return mapped_layout<max_puzzle_side>{has_boxes ? box_layout::with_usual_boxes(side)
                                                        : box_layout::without_boxes(side)};
    }

private:
    SUDOKU_COLD constexpr void note_item() {
        switch (type->form) {
            case syntax::shape: read_shape(); break;
            case syntax::no_boxes: has_boxes = false; break;
            case syntax::strict: is_strict[static_cast<int>(type->mark)] = true; break;
            case syntax::jigsaw: read_jigsaw(); break;
            default: break;
        }
        while (in.now != '.' && in.now != end_of_text) in.advance();
    }

    SUDOKU_COLD constexpr void read_jigsaw() {
        region_labels map;
        map.read(*this);
        if (first_jigsaw.count == 0) first_jigsaw = map;
        if (map.count != 0 && map.text() != first_jigsaw.text()) has_other_jigsaw = true;
    }

    /// Each line of a catalogue may have a Shape, and its puzzles must not be added up to one.
    SUDOKU_COLD constexpr void refuse_shape_on_another_line() {
        if (in.origin >= 0) return;  // a short form implies this one
        for (int place = latest_shape_; place >= 0 && place < item_start; ++place) {
            if (is_line_end(in.text[place]))
                return fail(item_start, {.cause = &why::second_shape_line});
        }
        latest_shape_ = item_start;
    }

    SUDOKU_COLD constexpr void read_shape() {
        refuse_shape_on_another_line();
        next_argument();
        const int rows = take_number();
        const int columns = in.take('x') ? take_number() : 0;
        const auto is_length = [](int length) { return length >= 1 && length <= max_puzzle_side; };
        if (!expect(is_length(rows) && is_length(columns) && is_argument_over(), why::a_size))
            return;
        if (rows != columns) refuse(item_start, why::oblong_shape);
        if (next_argument() && !is_argument_over()) {
            in.take("1-");
            if (take_number() != rows || !is_argument_over())
                refuse(item_start, why::shape_with_other_digits);
        }
        if (next_argument() && !is_argument_over() && !take_word("Sudoku"))
            refuse(item_start, why::raw_shape);
        end_item();
        if (side != 0 && side != rows)
            fail(item_start, {.cause = &why::shapes_disagree, .found = rows, .expected = side});
        side = rows;
    }

    int latest_shape_ = -1;  // its place in the text
};

SUDOKU_END

#endif
