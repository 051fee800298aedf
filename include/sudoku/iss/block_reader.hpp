#ifndef SUDOKU_ISS_BLOCK_READER_HPP
#define SUDOKU_ISS_BLOCK_READER_HPP

#include <sudoku/core/sets.hpp>
#include <sudoku/iss/rule_reader.hpp>
#include <sudoku/iss/sections.hpp>

#include <utility>

// The second pass over a puzzle's items, and the blocks that they stand in.
SUDOKU_BEGIN_DETAIL

inline constexpr int max_nested_blocks = 8;
inline constexpr int max_copied_text = 1 << 20;

class block_reader : public rule_reader {
public:
    using rule_reader::rule_reader;

    constexpr void take(puzzle_cursor items) {
        for (in = items; next_item();) read_item();
    }

private:
    /// Up to the End of the block in hand. Clang cannot evaluate it below its first use.
    SUDOKU_COLD constexpr void read_children(const auto& read_child) {
        const int start = item_start;
        const clue_scope outer = std::exchange(clues, {clues.end, clues.end});
        if (++depth_ > max_nested_blocks) exceed(max_nested_blocks, why::nested_blocks);
        bool has_item = next_item();
        for (; has_item && type->form != syntax::end; has_item = next_item()) read_child();
        if (!has_item) fail(start, {.cause = &why::block_is_not_closed});
        end_item();
        --depth_;
        item_start = start;
        clues = outer;
    }

    SUDOKU_COLD constexpr void read_item() {
        const syntax form = type->form;
        if (depth_ > 0 && is_about_the_board(form)) return refuse_inside(why::a_block);
        if (is_in_copy_ && is_outside_the_board(form)) return refuse_inside(why::replicate);
        switch (form) {
            case syntax::any_of: return read_choice();
            case syntax::all_of: end_item(); return read_children([&] { read_item(); });
            case syntax::replicate: return read_copies();
            case syntax::end: return fail(item_start, {.cause = &why::surplus_end});
            case syntax::no_boxes:
            case syntax::strict: return end_item();
            case syntax::shape:
                while (next_argument()) skip_argument();
                return;
            default: read_rule();
        }
    }

    constexpr void refuse_inside(const std::string_view& block) {
        fail(item_start, {.cause = &why::misplaced_rule, .phrase = &block});
    }

    /// Each child of an Or becomes an And, with any blocks inside it flattened.
    SUDOKU_COLD constexpr void read_choice() {
        const item_type* const choice = type;
        const item_type* const all_of = type_of_rule(alternative_rule::name);
        const bool was_in_choice = std::exchange(is_in_choice, true);
        end_item();
        const int place = open(*choice, no_clue);
        cell_set used;
        read_children([&] {
            const int alternative = open(*all_of, no_clue);
            read_item();
            close(alternative, item_draft{});
            if (fault.is_clear()) note_cells(item_at(alternative), used);
        });
        type = choice;
        if (used.empty()) used.insert({0, 0});  // a constraint needs a cell
        item_draft draft;
        for (const cell at : used) add_cell(draft, at);
        close(place, draft);
        is_in_choice = was_in_choice;
    }

    SUDOKU_COLD constexpr void note_cells(const coded_item& item, cell_set& used) const {
        item.all_constraints(geometry, [&](const listed_constraint& next) {
            for (int nth = 0; nth < next.cells.count; ++nth) used.insert(next.cells[nth]);
            return true;
        });
    }

    /// The children are read again for each copy.
    SUDOKU_COLD constexpr void read_copies() {
        const int start = item_start;
        next_argument();
        const int mask_start = argument_start;
        cell_set masked;
        for_each_set_bit(*this, false, why::a_mask, [&](int place) {
            if (expect(place < side * side, why::a_mask)) masked.insert(cell_at(place, side));
        });
        const cell outer = std::exchange(shift, {});
        const cell origin = next_argument() && !is_argument_over() ? read_cell() : cell{};
        end_item();
        argument_start = mask_start;
        expect(!masked.empty(), why::a_mask);
        const puzzle_cursor children = in;
        const bool was_in_copy = std::exchange(is_in_copy_, true);
        for (const cell bit : masked) {
            if (!fault.is_clear()) break;
            const cell target = cell_at(index_of(origin, side) + index_of(bit, side), side);
            shift = {outer.row + target.row - origin.row,
                     outer.column + target.column - origin.column};
            in = children;
            item_start = start;
            read_children([&] { read_item(); });
            copied_ += in.at - children.at;
            if (copied_ > max_copied_text) exceed(max_copied_text, why::copied_characters);
        }
        shift = outer;
        is_in_copy_ = was_in_copy;
    }

    int depth_ = 0;
    int copied_ = 0;
    bool is_in_copy_ = false;
};

SUDOKU_END

#endif
