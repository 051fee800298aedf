#ifndef SUDOKU_ISS_RULE_READER_HPP
#define SUDOKU_ISS_RULE_READER_HPP

#include <sudoku/iss/item_writer.hpp>
#include <sudoku/iss/patterns.hpp>
#include <sudoku/iss/survey.hpp>

#include <cstdint>
#include <utility>

// A function for each way in which a rule's arguments are written.
SUDOKU_BEGIN_DETAIL

/// Each cell of ISS's pill is a step right, down or both from the one before.
constexpr bool goes_on_in_a_pill(cell from, cell to) {
    return to == moved(from, {0, 1}) || to == moved(from, {1, 0}) || to == moved(from, {1, 1});
}

class rule_reader : public item_writer {
public:
    /// Inside an Or nothing is certain: a given is a rule like any other, and a clue may repeat.
    bool is_in_choice = false;

    /// The quadruples and outside clues of the innermost block, as a stretch of `clue_places_`.
    struct clue_scope {
        int first;
        int end;
    };
    clue_scope clues{};

    constexpr rule_reader(const survey& board, largest_rules& into, sized_board& givens,
                          bool has_regions)
        : item_writer(board.types, into,
                      board.has_boxes ? box_layout::with_usual_boxes(board.side).geometry()
                                      : shape{board.side, 0, 0}),
          board_(board),
          givens_(givens),
          is_jigsaw_in_layout_(has_regions && !board.has_boxes) {}

    /// Reads the arguments of the item in hand, which is no block.
    SUDOKU_COLD constexpr void read_rule() {
        item_draft draft;
        switch (type->form) {
            case syntax::givens: return read_givens();
            case syntax::jigsaw: return read_jigsaw();
            case syntax::marks: return read_marks();
            case syntax::both_ends: return read_both_ends();
            case syntax::pair:
            case syntax::old_pair:
            case syntax::every_pair:
            case syntax::old_every_pair:
            case syntax::regex:
            case syntax::nfa: return read_lists();
            case syntax::hint: read_number_and_cells(draft); return;
            case syntax::diagonal: read_diagonal(); break;
            case syntax::sandwich: read_sandwich(draft); break;
            case syntax::little_killer: read_little_killer(draft); break;
            case syntax::cells: read_cells(draft); break;
            case syntax::number_and_cells: read_number_and_cells(draft); break;
            case syntax::cage: read_cage(draft); break;
            case syntax::whisper: read_whisper(draft); break;
            case syntax::lockout:
            case syntax::rellik: read_gap_or_sum(draft); break;
            case syntax::entropic: read_entropic(draft); break;
            case syntax::sum: read_sum(draft); break;
            case syntax::sum_line: read_sum_line(draft); break;
            case syntax::pill: read_pill_arrow(draft); break;
            case syntax::region_sum: read_region_sum_line(draft); break;
            case syntax::parts: read_parts(draft); break;
            case syntax::equal_parts: read_equal_parts(draft); break;
            case syntax::quad: read_quad(draft); break;
            case syntax::digits: read_digits_and_cells(draft); break;
            case syntax::look_and_say: read_look_and_say(draft); break;
            case syntax::indexing: read_indexing(draft); break;
            default: break;
        }
        end_item();
        add(draft);
    }

private:
    constexpr void read_cells(item_draft& draft) {
        next_argument();
        read_cells_from_here(draft);
    }

    constexpr void read_cells_from_here(item_draft& draft) {
        do add_cell(draft, read_cell());
        while (next_argument());
    }

    constexpr void read_number_and_cells(item_draft& draft) {
        next_argument();
        draft.number = read_number();
        read_cells(draft);
    }

    SUDOKU_COLD constexpr void read_givens() {
        while (next_argument()) {
            const cell at = placed(take_cell());
            digit_bits digits = 0;
            while (in.take('_')) digits |= bit_of(take_digit());
            if (expect(is_argument_over(), why::a_cell_and_its_digits)) add_given(at, digits);
        }
    }

    SUDOKU_COLD constexpr void add_given(cell at, digit_bits digits) {
        if (!is_in_choice && digits != 0 && is_single(digits)) {
            char& symbol = givens_[at.row].data()[at.column];
            if (symbol == '.') symbol = symbol_of(lowest(digits));
            if (symbol == symbol_of(lowest(digits))) return;
        }
        item_draft draft;
        draft.number = static_cast<int>(digits);
        add_cell(draft, at);
        const digit_bits all = digits_up_to(side);
        const item_type* const given = type;
        if (!is_single(digits) && digits == (all & odd_digits)) type = type_of_rule(odd::name);
        if (!is_single(digits) && digits == (all & ~odd_digits)) type = type_of_rule(even::name);
        add(draft);
        type = given;
    }

    SUDOKU_COLD constexpr void read_jigsaw() {
        region_labels map;
        map.read(*this);
        argument_start = item_start;
        if (map.count == 0 || !expect(map.count == side * side, why::a_label_for_each_cell) ||
            std::exchange(is_jigsaw_in_layout_, false))
            return;
        bool has_odd_region = false;
        for (int first = 0; first < map.count; ++first) {
            if (map.text().find(map.labels[first]) != static_cast<std::size_t>(first)) continue;
            if (map.size_of_region(first) != side) {
                expect(!std::exchange(has_odd_region, true), why::regions_of_the_sides_size);
                continue;
            }
            item_draft draft;
            for (int index = first; index < map.count; ++index) {
                if (map.labels[index] == map.labels[first]) add_cell(draft, cell_at(index, side));
            }
            add(draft);
        }
    }

    SUDOKU_COLD constexpr void read_diagonal() {
        next_argument();
        const int slope = take_number();
        expect((slope == 1 || slope == -1) && is_argument_over(), why::one_or_minus_one);
        if (slope == 1) type = type_of_rule(anti_diagonal_rule::name);
    }

    SUDOKU_COLD constexpr void read_marks() {
        if (is_in_choice && type->is_mark && board_.is_strict[static_cast<int>(type->mark)]) {
            return fail(item_start,
                        {.cause = &why::misplaced_rule, .phrase = &why::or_under_a_strict_rule});
        }
        item_draft listed;
        read_cells(listed);
        // As in ISS, only the first listing of a cell counts.
        const cell_list cells =
            each_once(list_of(listed.size, [&](int nth) { return listed[nth]; }));
        const int before = rules.code_size;
        for (std::size_t one = 0; one < cells.size(); ++one) {
            for (std::size_t other = one + 1; other < cells.size(); ++other) {
                if (distance(cells[one], cells[other]) != 1) continue;
                item_draft pair;
                add_cell(pair, cells[one]);
                add_cell(pair, cells[other]);
                add(pair);
            }
        }
        argument_start = item_start;
        expect(rules.code_size != before, why::cells_that_share_an_edge);
    }

    SUDOKU_COLD constexpr void read_cage(item_draft& draft) {
        next_argument();
        const int sum = is_argument_over() ? 0 : read_number();
        draft.number = sum != 0 ? sum : no_clue;
        read_cells(draft);
    }

    /// The old form has no number, and means 5 on any side.
    SUDOKU_COLD constexpr void read_whisper(item_draft& draft) {
        next_argument();
        draft.number = 5;
        if ((in.now | ' ') != 'r') {
            draft.number = read_number();
            next_argument();
        }
        read_cells_from_here(draft);
    }

    /// In ISS the ends of a lockout line always differ, and the empty choice has a rellik sum of 0.
    SUDOKU_COLD constexpr void read_gap_or_sum(item_draft& draft) {
        next_argument();
        draft.number = read_number();
        if (type->form == syntax::lockout && draft.number < 1) draft.number = 1;
        expect(draft.number > 0, why::a_number_above_0);
        read_cells(draft);
    }

    SUDOKU_COLD constexpr void read_entropic(item_draft& draft) {
        if (side != 9)
            fail(item_start,
                 {.cause = &why::malformed, .phrase = &rule_for_nine_digits::needs_a_side_of_9});
        read_cells(draft);
    }

    SUDOKU_COLD constexpr void read_sum(item_draft& draft) {
        next_argument();
        const int start = argument_start;
        draft.number = take_number();
        if (in.take("_=")) {
            while (in.take('_')) {
                const int weight = take_number();
                if (expect(weight >= -max_text_weight && weight <= max_text_weight,
                           why::a_weight_for_each_cell))
                    add_to_body(draft, weight + max_text_weight);
            }
            expect(draft.body_size != 0, why::a_weight_for_each_cell);
        }
        expect(draft.number != no_clue && is_argument_over(), why::a_number);
        read_cells(draft);
        argument_start = start;
        expect(draft.body_size == 0 || draft.body_size == draft.size, why::a_weight_for_each_cell);
    }

    SUDOKU_COLD constexpr void read_sum_line(item_draft& draft) {
        next_argument();
        draft.number = read_number();
        while (next_argument()) {
            if (take_word("LOOP")) {
                type = type_of_rule(sum_loop::name);
                return;
            }
            add_cell(draft, read_cell());
        }
    }

    SUDOKU_COLD constexpr void read_pill_arrow(item_draft& draft) {
        read_number_and_cells(draft);
        if (draft.number < 2 || draft.number > 3 || draft.number > draft.size)
            return;  // the rule says so
        std::uint8_t* const pill = draft.places;
        for (const int later : {1, draft.number - 1, 1}) {
            if (pill[later] < pill[later - 1]) std::swap(pill[later], pill[later - 1]);
        }
        argument_start = item_start;
        for (int nth = 1; nth < draft.number; ++nth)
            expect(goes_on_in_a_pill(draft[nth - 1], draft[nth]), why::a_pill_of_touching_cells);
    }

    constexpr int region_of(cell at) const {
        if (board_.has_boxes) return box_layout::with_usual_boxes(side).region_of(at);
        return board_.first_jigsaw.labels[index_of(at, side)];
    }

    SUDOKU_COLD constexpr void read_region_sum_line(item_draft& draft) {
        if (!board_.has_boxes && board_.has_other_jigsaw)
            fail(item_start, {.cause = &why::malformed, .phrase = &why::needs_one_jigsaw});
        read_cells(draft);
        for (int end = 1; end <= draft.size; ++end) {
            if (end == draft.size || region_of(draft[end]) != region_of(draft[end - 1]))
                add_to_body(draft, end);
        }
    }

    SUDOKU_COLD constexpr void read_parts(item_draft& draft) {
        while (next_argument()) {
            if (draft.size != 0 && take_word("-")) {
                add_to_body(draft, draft.size);
                next_argument();
            }
            add_cell(draft, read_cell());
        }
        add_to_body(draft, draft.size);
    }

    SUDOKU_COLD constexpr void read_equal_parts(item_draft& draft) {
        read_number_and_cells(draft);
        argument_start = item_start;
        if (!expect(draft.number > 0 && draft.size % draft.number == 0,
                    why::a_number_of_equal_parts))
            return;
        for (int part = 1; part <= draft.number; ++part)
            add_to_body(draft, part * draft.size / draft.number);
    }

    SUDOKU_COLD constexpr void read_quad(item_draft& draft) {
        next_argument();
        const cell corner = take_cell();
        expect(is_argument_over(), why::a_cell);
        for (int nth = 0; nth < 4; ++nth) add_cell(draft, placed(moved(corner, cell_at(nth, 2))));
        next_argument();
        do add_to_body(draft, take_digit());
        while (expect(is_argument_over(), why::a_digit) && next_argument());
        refuse_repeat(draft);
    }

    SUDOKU_COLD constexpr void read_digits_and_cells(item_draft& draft) {
        next_argument();
        do add_to_body(draft, take_digit());
        while (in.take('_'));
        expect(is_argument_over(), why::a_digit);
        read_cells(draft);
    }

    constexpr void read_look_and_say(item_draft& draft) {
        for (next_argument(); !is_argument_over(); in.advance()) add_to_body(draft, in.now);
        read_cells(draft);
    }

    SUDOKU_COLD constexpr void read_indexing(item_draft& draft) {
        next_argument();
        const bool is_by_row = take_word("R");
        expect(is_by_row || take_word("C"), why::r_or_c);
        if (is_by_row) type = type_of_rule(row_indexer::name);
        read_cells(draft);
    }

    /// A straight line from a cell on one edge to the other edge.
    struct sight {
        cell first;
        cell step;
    };

    /// From the left or the top.
    SUDOKU_COLD constexpr sight read_line_name() {
        next_argument();
        const bool is_row = in.take('R');
        const int nth = is_row || in.take('C') ? take_number() : 0;
        if (!expect(nth >= 1 && nth <= side && is_argument_over(), why::a_row_or_column))
            return {{0, 0}, {0, 1}};
        return is_row ? sight{{nth - 1, 0}, {0, 1}} : sight{{0, nth - 1}, {1, 0}};
    }

    constexpr void look_along(sight line, item_draft& draft) {
        for (cell at = line.first; is_on_board(at, side); at = moved(at, line.step))
            add_cell(draft, at);
        refuse_repeat(draft);
    }

    /// Of two clues of one type in one place of a block, ISS keeps only the last. The clue in hand
    /// is about to be added.
    SUDOKU_COLD constexpr void refuse_repeat(const item_draft& draft) {
        if (is_in_choice || !fault.is_clear()) return;
        for (int nth = clues.first; nth < clues.end; ++nth) {
            const coded_item earlier = item_at(clue_places_[nth]);
            if (&earlier.type() == type && earlier.places()[0] == draft.places[0] &&
                (draft.size == 1 || earlier.places()[1] == draft.places[1])) {
                return fail(item_start, {.cause = &why::repeated_clue});
            }
        }
        clue_places_[clues.end++] = static_cast<std::uint16_t>(rules.code_size);
    }

    constexpr void read_sandwich(item_draft& draft) {
        next_argument();
        draft.number = read_number();
        look_along(read_line_name(), draft);
    }

    SUDOKU_COLD constexpr void read_little_killer(item_draft& draft) {
        next_argument();
        draft.number = read_number();
        next_argument();
        const cell at = read_cell();
        const int last = side - 1;
        const cell step = at.column == 0      ? cell{1, 1}
                          : at.row == 0       ? cell{1, -1}
                          : at.column == last ? cell{-1, -1}
                                              : cell{-1, 1};
        const bool is_on_edge =
            at.row == 0 || at.column == 0 || at.row == last || at.column == last;
        expect(is_on_edge && (at.row != last || (at.column != 0 && at.column != last)),
               why::a_cell_on_the_edge);
        look_along({at, step}, draft);
    }

    SUDOKU_COLD constexpr void read_both_ends() {
        const sight from_start = read_line_name();
        const sight from_end{{from_start.first.row + (side - 1) * from_start.step.row,
                              from_start.first.column + (side - 1) * from_start.step.column},
                             {-from_start.step.row, -from_start.step.column}};
        const int before = rules.code_size;
        for (const sight& line : {from_start, from_end}) {
            if (!next_argument() || is_argument_over()) continue;
            item_draft draft;
            draft.number = read_number();
            expect(draft.number > 0, why::a_number_above_0);
            look_along(line, draft);
            add(draft);
        }
        expect(rules.code_size != before, why::a_number);
        end_item();
    }

    /// Gives the table's place. Items that spell it alike share it, so each table comes after its
    /// item's syntax, where its text starts and ends, and its size.
    SUDOKU_COLD constexpr int read_table() {
        enum : std::uint8_t { form, text_start, text_end, table_size, header };
        const std::string_view rest{in.text + in.at, static_cast<std::size_t>(in.end - in.at)};
        int known = 0;
        for (; known < rules.table_size; known += header + rules.tables[known + table_size]) {
            const int* const earlier = rules.tables + known;
            const int size = earlier[text_end] - earlier[text_start];
            if (earlier[form] != static_cast<int>(type->form) ||
                (earlier[text_start] != in.at &&
                 !rest.starts_with(
                     {in.text + earlier[text_start], in.text + earlier[text_end] + 1})))
                continue;
            in.next = in.at + size;
            in.advance();
            return known + header;
        }
        const table_writer out{rules.tables, rules.table_size, *this};
        for (const int field : {static_cast<int>(type->form), in.at, 0, 0}) out.push(field);
        if (type->form == syntax::regex) {
            pattern_reader{out}.read();
        } else if (type->form == syntax::nfa) {
            machine_reader{out}.read();
        } else {
            read_pair_key(out,
                          type->form == syntax::old_pair || type->form == syntax::old_every_pair,
                          type->form == syntax::every_pair || type->form == syntax::old_every_pair);
        }
        if (fault.is_clear()) {
            rules.tables[known + text_end] = in.at;
            rules.tables[known + table_size] = rules.table_size - known - header;
        }
        return known + header;
    }

    /// An empty argument, or a label, starts a new list.
    SUDOKU_COLD constexpr void read_lists() {
        next_argument();
        item_draft draft;
        draft.number = read_table();
        const int before = rules.code_size;
        for (bool has_more = true; has_more;) {
            has_more = next_argument();
            if (is_argument_over() || in.now == '_') {
                skip_argument();
                if (draft.size != 0 || draft.body_size != 0) add(draft);
                draft.size = draft.body_size = 0;
            } else if (type->form == syntax::nfa && take_word("-")) {
                add_to_body(draft, draft.size);
            } else {
                add_cell(draft, read_cell());
            }
        }
        expect(rules.code_size != before, why::a_cell);
    }

    std::uint16_t clue_places_[max_puzzle_code / (item_body + 1) + 1];
    const survey& board_;
    sized_board& givens_;
    bool is_jigsaw_in_layout_;  // the next one, which is the first
};

SUDOKU_END

#endif
