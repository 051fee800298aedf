#ifndef SUDOKU_VARIANT_PUZZLE_HPP
#define SUDOKU_VARIANT_PUZZLE_HPP

#include <sudoku/detail/board/owned_board.hpp>
#include <sudoku/detail/puzzle/item_writer.hpp>
#include <sudoku/detail/puzzle/shorthands.hpp>
#include <sudoku/parsed.hpp>
#include <sudoku/rule_set.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

SUDOKU_BEGIN

namespace detail {

/// Givens and rules, with room for so much. One that was never filled has rules that no check
/// passes.
template <class Board, int MostSide, std::size_t CodeSize, std::size_t TableSize>
class held_puzzle {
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

/// Any puzzle that was read from text: its `givens()` and its `rules()`. docs/limits.md says how
/// much it holds. A `_puzzle` converts to it.
class variant_puzzle
    : public detail::held_puzzle<sized_board, detail::max_puzzle_side, detail::max_puzzle_code,
                                 detail::max_puzzle_tables> {
public:
    constexpr variant_puzzle() = default;

    template <class Board, int Side, std::size_t CodeSize, std::size_t TableSize>
    constexpr variant_puzzle(const detail::held_puzzle<Board, Side, CodeSize, TableSize>& other)
        : held_puzzle(other, std::in_place) {}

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

    /// Its name in a catalogue, also after an error, or empty. It is a view of the text.
    constexpr std::string_view name() const { return name_; }

    /// The puzzle as it is written, also after an error. It is a view of the text.
    constexpr std::string_view text() const { return text_; }

    /// Its solution in a catalogue as it is written, also after an error, or empty.
    constexpr std::string_view solution_text() const { return solution_text_; }

    /// Whether a catalogue has a board with it, which claims to be the solution.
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
};

SUDOKU_END

#endif
