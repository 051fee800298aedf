#ifndef SUDOKU_ISS_ITEM_WRITER_HPP
#define SUDOKU_ISS_ITEM_WRITER_HPP

#include <sudoku/iss/item_types.hpp>
#include <sudoku/iss/tables.hpp>
#include <sudoku/rules/well_formed.hpp>

#include <cstdint>
#include <span>

// Adds items to a puzzle's rules, if they are well formed and there is room.
SUDOKU_BEGIN_DETAIL

inline constexpr int max_puzzle_code = 16'384;

using largest_rules = coded_rules<max_puzzle_code, max_puzzle_tables>;

/// An item that is being read.
struct item_draft {
    int number = no_clue;
    int size = 0;
    int body_size = 0;
    std::uint8_t places[max_constraint_cells];
    std::uint8_t body[max_constraint_cells];

    constexpr cell operator[](int nth) const { return {places[nth] / 16, places[nth] % 16}; }
};

class item_writer : public argument_reader {
public:
    largest_rules& rules;
    shape geometry;

    constexpr item_writer(std::span<const item_type> known, largest_rules& into, shape board)
        : argument_reader(known), rules(into), geometry(board) {
        side = board.side;
    }

    SUDOKU_NOINLINE constexpr void add_cell(item_draft& draft, cell at) {
        if (has_room(draft.size))
            draft.places[draft.size++] = static_cast<std::uint8_t>(16 * at.row + at.column);
    }

    SUDOKU_NOINLINE constexpr void add_to_body(item_draft& draft, int byte) {
        if (has_room(draft.body_size))
            draft.body[draft.body_size++] = static_cast<std::uint8_t>(byte);
    }

    constexpr coded_item item_at(int place) const {
        return {rules.code + place, rules.tables, types.data()};
    }

    /// Gives the item's place. Its body comes next, and then `close`.
    SUDOKU_NOINLINE constexpr int open(const item_type& of, int number) {
        const int place = rules.code_size;
        for (const int byte : item_header(static_cast<int>(&of - types.data()), 0, 0, number))
            push(byte);
        return place;
    }

    SUDOKU_NOINLINE constexpr void close(int place, const item_draft& draft) {
        const int body_size = rules.code_size - place - item_body;
        for (int nth = 0; nth < draft.size; ++nth) push(draft.places[nth]);
        if (!fault.is_clear()) return;
        rules.code[place + item_cells] = static_cast<std::uint8_t>(draft.size);
        rules.code[place + item_body_size] = static_cast<std::uint8_t>(body_size);
        rules.code[place + item_body_size + 1] = static_cast<std::uint8_t>(body_size >> 8);
    }

    /// Adds an item of the type in hand.
    SUDOKU_NOINLINE constexpr void add(const item_draft& draft) {
        const int place = open(*type, draft.number);
        for (int nth = 0; nth < draft.body_size; ++nth) push(draft.body[nth]);
        close(place, draft);
        if (fault.is_clear()) check_form(item_at(place));
    }

private:
    constexpr bool has_room(int used) {
        if (used < max_constraint_cells) return fault.is_clear();
        fail(item_start, {.cause = &why::too_many_cells, .expected = max_constraint_cells});
        return false;
    }

    constexpr void push(int byte) {
        if (rules.code_size == max_puzzle_code) return exceed(max_puzzle_code, why::bytes_of_rules);
        rules.code[rules.code_size++] = static_cast<std::uint8_t>(byte);
    }

    /// A clue that no digits can meet is left to the checks, for in an Or it is no mistake. A
    /// renban that returns to a cell is such a clue.
    SUDOKU_NOINLINE constexpr void check_form(const coded_item& item) {
        list_flaw flaw{};
        const bool fits = item.all_constraints(geometry, [&](const listed_constraint& next) {
            if (flaw.cause == list_fault::none && !type->facts->is_generated)
                flaw = find_flaw(next.cells, geometry);
            if (flaw.cause == list_fault::repeated && *type->facts->name == renban::name) flaw = {};
            return true;
        });
        if (!fits) {
            fail(item_start, {.cause = &why::malformed, .phrase = type->facts->needs});
        } else if (flaw.cause != list_fault::none) {
            fail(item_start, finding_for(flaw),
                 flaw.cause == list_fault::repeated ? flaw.at : cell{-1, -1});
        }
    }
};

SUDOKU_END

#endif
