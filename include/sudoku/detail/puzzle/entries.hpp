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

    /// The line is no comment, and has no white space at its end.
    static constexpr void read_line(parsed_puzzle& entry, std::span<const item_type> types,
                                    std::string_view text, std::int64_t line) {
        const auto field_end = [&](std::size_t first) {
            const std::size_t tab = text.find('\t', first);
            return tab != std::string_view::npos ? tab : text.size();
        };
        const auto refuse_at = [&](std::size_t place, const finding& facts) {
            refuse(entry, puzzle_fault{facts, 0}.placed_in(text, place, line));
        };
        std::size_t first = field_end(0) < text.size() ? field_end(0) + 1 : 0;
        const std::size_t end = field_end(first);
        entry.name_ = unquoted(text.substr(0, first));
        const std::string_view written = text.substr(first, end - first);
        const std::size_t quotes = is_in_quotes(written) ? 1 : 0;
        first += quotes;
        entry.solution_ = {};
        read(entry, types, text.substr(0, end - quotes), first, line);
        if (looks_like_items(entry.name_)) {
            refuse_at(0, {.cause = &why::puzzle_for_a_name});
        } else if (entry && is_empty_puzzle(entry.text_)) {
            refuse_at(first, {.cause = &why::no_puzzle});
        } else if (entry && end < text.size()) {
            const int side = entry.puzzle_.rules().side();
            if (!read_solution(unquoted(text.substr(end + 1, field_end(end + 1) - end - 1)), side,
                               entry.solution_)) {
                refuse_at(end + 1,
                          {.cause = &why::bad_solution, .expected = std::int64_t{side} * side});
            }
        }
    }

private:
    /// As a spreadsheet may save a field.
    static constexpr bool is_in_quotes(std::string_view field) {
        return field.size() >= 2 && field.front() == '"' && field.back() == '"';
    }

    static constexpr std::string_view unquoted(std::string_view field) {
        field = trimmed(field);
        return is_in_quotes(field) ? field.substr(1, field.size() - 2) : field;
    }

    static constexpr bool looks_like_items(std::string_view name) {
        return name.starts_with('.') && name.find('~') != std::string_view::npos;
    }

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
