#ifndef SUDOKU_ISS_VARIANT_PUZZLE_HPP
#define SUDOKU_ISS_VARIANT_PUZZLE_HPP

#include <sudoku/check/calls.hpp>
#include <sudoku/core/board.hpp>
#include <sudoku/core/stack_room.hpp>
#include <sudoku/iss/block_reader.hpp>
#include <sudoku/iss/editor.hpp>
#include <sudoku/iss/sections.hpp>
#include <sudoku/rules/rule_set.hpp>
#include <sudoku/text/layers.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

// A puzzle as a value, and the two passes that fill one from text.
SUDOKU_BEGIN

namespace detail {

/// Givens and rules, with room for so much. One that was never filled has rules that no check
/// passes.
template <class Board, int MostSide, std::size_t CodeSize, std::size_t TableSize>
class held_puzzle {
protected:
    using layout_type = mapped_layout<MostSide>;

public:
    using rules_type = rule_set<layout_type, coded_rules<CodeSize, TableSize>>;

    constexpr held_puzzle() = default;

    /// There must be room for it.
    template <class OtherBoard, int OtherSide, std::size_t OtherCode, std::size_t OtherTables>
    constexpr held_puzzle(const held_puzzle<OtherBoard, OtherSide, OtherCode, OtherTables>& other,
                          std::in_place_t /*unchecked*/) {
        const int side = other.rules().side();
        if (side == 0) return;
        write_symbols(givens_, {side, side}, [&](int index) {
            return other.givens()[static_cast<std::size_t>(index / side)]
                                 [static_cast<std::size_t>(index % side)];
        });
        refill(rules_, layout_type{layout_of(other.rules())}).assign(added_to(other.rules()));
    }

    /// The cells that have one given digit.
    constexpr const Board& givens() const& { return givens_; }
    constexpr Board givens() const&& { return givens_; }

    /// A rule set, which every check takes.
    constexpr const rules_type& rules() const& { return rules_; }
    constexpr rules_type rules() const&& { return rules_; }

protected:
    static constexpr layout_type no_layout() { return layout_type{box_layout::without_boxes(0)}; }

    Board givens_{};
    rules_type rules_{no_layout()};
};

struct puzzle_access;

}  // namespace detail

/// Any puzzle on one grid: its `givens()` and its `rules()`. docs/limits.md says how much it holds.
/// A `_puzzle` converts to it.
class variant_puzzle
    : public detail::held_puzzle<sized_board, detail::max_puzzle_side, detail::max_puzzle_code,
                                 detail::max_puzzle_tables> {
public:
    constexpr variant_puzzle() = default;

    template <class Board, int Side, std::size_t CodeSize, std::size_t TableSize>
    constexpr variant_puzzle(const detail::held_puzzle<Board, Side, CodeSize, TableSize>& other)
        : held_puzzle(other, std::in_place) {}

    /// From any board and the library's rules. If it cannot hold them, every check says why.
    template <class Board, class Layout, class Added>
    constexpr variant_puzzle(const Board& givens, const rule_set<Layout, Added>& rules) {
        static_assert(!rule_set<Layout, Added>::overlaps, "sudoku: a variant_puzzle has one grid");
        const result held =
            detail::hold(detail::admit<rule_set<Layout, Added>>(givens), rules, givens_, rules_);
        if (!held) refill(rules_, layout_type{facts_of(held), held.cells()}).clear();
    }

    /// Adds a rule of the library's, or a range or `std::variant` of them. If one is malformed or
    /// has no room it says why, and adds none.
    constexpr result add(const rule_source auto& more) {
        return detail::rule_editor{rules_}.add(more, detail::impossible_clues::refused);
    }

    /// Takes a name and an index as a `result` gives them. Later rules of that name move up. False
    /// if there is no such rule.
    constexpr bool remove(std::string_view name, int index) {
        return detail::rule_editor{rules_}.remove(name, index);
    }

    /// A blank erases it. False, with no change, if the cell or the digit is not on the board.
    constexpr bool set_given(cell at, const cell_like auto& value) {
        const int digit = detail::digit_in_cell(value);
        if (!rules_.has_cell(at) || digit > rules_.side()) return false;
        givens_[at.row].data()[at.column] = detail::symbol_of(digit);
        return true;
    }

private:
    friend detail::puzzle_access;
};

/// A puzzle that was read from text, or the reason why none was. True if there is a puzzle, which
/// has not been checked against its rules.
class [[nodiscard]] parsed_puzzle : public text_result {
public:
    constexpr parsed_puzzle() = default;

    /// After an error it is a puzzle that no check passes.
    constexpr const variant_puzzle& puzzle() const& { return puzzle_; }
    constexpr variant_puzzle puzzle() const&& { return puzzle_; }

    /// The name in its record, also after an error, or empty.
    constexpr std::string_view name() const { return name_; }

    /// The puzzle as it is written, also after an error. It is a view of the text.
    constexpr std::string_view text() const { return text_; }

    /// Calls `write(char)` for each byte that this text stands for, once its escapes are read.
    constexpr void write_text(const auto& write) const {
        detail::for_each_byte(text_, escapes_, write);
    }

    /// The cells of the solution in its record, also after an error, or empty.
    constexpr std::string_view solution_text() const { return solution_text_; }

    /// Whether its record has a board with it, which claims to be the solution.
    constexpr bool has_solution() const { return solution_.side() != 0; }

    /// That board. Without one it is a board that no check passes.
    constexpr const sized_board& solution() const& { return solution_; }
    constexpr sized_board solution() const&& { return solution_; }

private:
    friend detail::puzzle_access;

    variant_puzzle puzzle_;
    sized_board solution_;
    std::string_view name_;
    std::string_view text_;
    std::string_view solution_text_;
    detail::escaping escapes_{};
};

SUDOKU_END

// From a text, or a record, to a `parsed_puzzle`. It is filled in place, for it is large.
SUDOKU_BEGIN_DETAIL

struct puzzle_access {
    static constexpr std::ptrdiff_t stack_for_reading = 40 << 10;

    SUDOKU_WARM static constexpr void read(parsed_puzzle& entry, std::span<const item_type> types,
                                           const field_text& text) {
        demand_stack(stack_for_reading);
        entry.text_ = text.bytes;
        entry.escapes_ = text.escapes;
        survey board{types};
        send_puzzle(text.bytes, text.escapes, board);
        if (!board.fault.is_clear()) return refuse(entry, board.fault.placed_in(text));
        const mapped_layout<max_puzzle_side> layout = board.make_layout();
        largest_rules& rules = refill(entry.puzzle_.rules_, layout);
        rules.clear();
        rules.types = types.data();
        rules.is_strict[0] = board.is_strict[0];
        rules.is_strict[1] = board.is_strict[1];
        entry.puzzle_.givens_ = sized_board{board.side};
        block_reader items{board, rules, entry.puzzle_.givens_, layout.has_regions()};
        send_puzzle(text.bytes, text.escapes, items);
        if (!items.fault.is_clear()) return refuse(entry, items.fault.placed_in(text));
        static_cast<text_result&>(entry) = {{}, text.place.line, 1};
    }

    SUDOKU_COLD static constexpr void refuse(parsed_puzzle& entry, const text_result& error) {
        refill(entry.puzzle_.rules_, variant_puzzle::no_layout()).clear();
        entry.puzzle_.givens_ = entry.solution_ = {};
        static_cast<text_result&>(entry) = error;
    }

    SUDOKU_WARM static constexpr void read_record(parsed_puzzle& entry,
                                                  std::span<const item_type> types,
                                                  const puzzle_record& record) {
        entry.name_ = record.name;
        entry.solution_text_ = record.solution.bytes;
        entry.solution_ = {};
        read(entry, types, record.puzzle);
        if (!entry) return;
        const int side = entry.puzzle_.rules().side();
        if (is_empty_puzzle(record.puzzle)) {
            refuse(entry, puzzle_fault{{.cause = &why::no_puzzle}, 0}.placed_in(record.puzzle));
        } else if (!read_solution(record.solution.bytes, side, entry.solution_)) {
            const finding facts{.cause = &why::bad_solution, .expected = std::int64_t{side} * side};
            refuse(entry, puzzle_fault{facts, 0}.placed_in(record.solution));
        }
    }

    /// For an error in a record, and not in its puzzle.
    static constexpr void refuse_record(parsed_puzzle& entry, std::string_view name,
                                        const text_result& error) {
        forget_text(entry);
        entry.name_ = name;
        refuse(entry, error);
    }

    /// A constant cannot keep views of text that is only in its own memory.
    static constexpr void forget_text_in(auto& reader) { forget_text(reader.current_); }
    static constexpr void forget_text(parsed_puzzle& entry) {
        entry.name_ = entry.text_ = entry.solution_text_ = {};
    }

private:
    /// With no figure but 0 in it, a large board counts its letters from A for 1, as ISS does.
    SUDOKU_COLD static constexpr bool read_solution(std::string_view text, int side,
                                                    sized_board& solution) {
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
