#ifndef SUDOKU_DETAIL_PUZZLE_ENTRIES_HPP
#define SUDOKU_DETAIL_PUZZLE_ENTRIES_HPP

#include <sudoku/detail/puzzle/block_reader.hpp>
#include <sudoku/variant_puzzle.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

// From a text, or a line of a catalogue, to a `parsed_puzzle`. It is filled in place, for it is
// large.
SUDOKU_BEGIN_DETAIL

struct puzzle_access {
    /// The puzzle is the `text` from `first` on.
    static constexpr void read(parsed_puzzle& entry, std::span<const item_type> types,
                               std::string_view text, std::size_t first, std::int64_t line) {
        entry.text_ = text.substr(first);
        survey board{types};
        send_puzzle(entry.text_, board);
        if (!board.fault.is_clear()) return refuse(entry, board.fault.placed_in(text, first, line));
        const mapped_layout<max_puzzle_side> layout = board.settle_layout();
        largest_rules& rules = refill(entry.puzzle_.rules_, layout);
        rules.code_size = rules.table_size = 0;
        rules.is_strict[0] = board.is_strict[0], rules.is_strict[1] = board.is_strict[1];
        entry.puzzle_.givens_ = sized_board{board.side};
        block_reader items{board, rules, entry.puzzle_.givens_, layout.has_regions()};
        send_puzzle(entry.text_, items);
        if (!items.fault.is_clear()) return refuse(entry, items.fault.placed_in(text, first, line));
        static_cast<text_result&>(entry) = {{}, line, 1};
    }

    static constexpr void refuse(parsed_puzzle& entry, const text_result& error) {
        refill(entry.puzzle_.rules_, variant_puzzle::no_layout());
        entry.puzzle_.givens_ = entry.solution_ = {};
        static_cast<text_result&>(entry) = error;
    }

    static constexpr void read_row(parsed_puzzle& entry, std::span<const item_type> types,
                                   const catalogue_row& row) {
        const auto place_of = [&](std::string_view field) {
            return static_cast<std::size_t>(field.data() - row.text.data());
        };
        const auto refuse_at = [&](std::string_view field, const finding& facts) {
            refuse(entry, puzzle_fault{facts, 0}.placed_in(row.text, place_of(field), row.line));
        };
        const std::size_t first = place_of(row.puzzle);
        entry.name_ = row.name;
        entry.solution_text_ = row.solution;
        entry.solution_ = {};
        read(entry, types, row.text.substr(0, first + row.puzzle.size()), first, row.line);
        if (!entry) return;
        const int side = entry.puzzle_.rules().side();
        if (is_empty_puzzle(row.puzzle)) {
            refuse_at(row.puzzle, {.cause = &why::no_puzzle});
        } else if (!read_solution(row.solution, side, entry.solution_)) {
            refuse_at(row.solution,
                      {.cause = &why::bad_solution, .expected = std::int64_t{side} * side});
        }
    }

    /// A constant cannot keep views of text that is only in its own memory.
    static constexpr void forget_text(parsed_puzzle& entry) {
        entry.name_ = entry.text_ = entry.solution_text_ = {};
    }

private:
    /// With no figure but 0 in it, a large board counts its letters from A for 1, as ISS does.
    static constexpr bool read_solution(std::string_view text, int side, sized_board& solution) {
        if (text.empty()) return true;
        if (text.size() != static_cast<std::size_t>(side) * static_cast<std::size_t>(side))
            return false;
        const int lowered =
            side > 9 && text.find_first_of("123456789") == std::string_view::npos ? 9 : 0;
        bool is_sound = true;
        write_symbols(solution, {side, side}, [&](int index) {
            const int written = digit_of(text[static_cast<std::size_t>(index)]);
            const int digit = written != 0 ? written - lowered : 0;
            is_sound = is_sound && digit <= side;
            return symbol_of(is_sound ? digit : 0);
        });
        return is_sound;
    }
};

SUDOKU_END

#endif
