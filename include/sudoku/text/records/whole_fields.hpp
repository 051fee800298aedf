#ifndef SUDOKU_TEXT_RECORDS_WHOLE_FIELDS_HPP
#define SUDOKU_TEXT_RECORDS_WHOLE_FIELDS_HPP

#include <sudoku/text/containers/whole_puzzles.hpp>
#include <sudoku/text/records/records.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

// A whole puzzle may have any side, so it and its solution are kept as text, and skip the layer of
// grids. Among the records each has a held board as its stand-in.
SUDOKU_BEGIN_DETAIL

/// Most long texts are boards, which their cells show more quickly.
constexpr bool is_no_board_but_a_puzzle(std::string_view text, const notation& written) {
    return written.end_of_cells(text, 0) != text.size() && is_whole_puzzle(text);
}

/// The lines of one field, as they are written. They are copied only if their piece must go.
template <std::size_t Room>
class kept_text {
public:
    text_place place{};
    escaping escapes = escaping::none;

    constexpr kept_text() {
        for (std::size_t at = 0; at < Room && std::is_constant_evaluated(); ++at) room_[at] = '\0';
    }

    constexpr void start(const field_text& line, std::size_t offset) {
        place = line.place;
        escapes = line.escapes;
        start_ = end_ = offset;
        size_ = copied_ = 0;
    }

    /// It reaches to this place in the piece.
    constexpr void extend(std::size_t end) { size_ = copied_ + (end_ = end) - start_; }

    constexpr void append(std::string_view more) {
        if (copied_ < Room) more.copy(room_ + copied_, Room - copied_);
        copied_ += more.size();
    }

    /// If it `goes_on`, so does what is between its lines.
    constexpr void leave(std::string_view piece, bool goes_on) {
        append(piece.substr(start_, goes_on ? absent : end_ - start_));
        start_ = end_ = 0;
    }

    constexpr bool is_cut_short() const { return copied_ > 0 && size_ > Room; }

    constexpr std::string_view in(std::string_view piece) {
        if (copied_ == 0) return piece.substr(start_, size_);
        leave(piece, false);
        return {&room_[0], size_ < Room ? size_ : Room};
    }

private:
    char room_[Room];
    std::size_t start_ = 0;  // of what is not copied, in the piece
    std::size_t end_ = 0;
    std::size_t copied_ = 0;
    std::size_t size_ = 0;
};

/// The cells of a board of any side up to 16, from a string or from the items of lists.
struct gathered_cells {
    static constexpr std::size_t most = 256;

    char cells[most + 1];
    std::size_t size;
    std::size_t texts;
    text_place place;

    constexpr std::string_view view() const { return {&cells[0], size}; }
    constexpr bool has_only(std::string_view symbols) const {
        return view().find_first_not_of(symbols) == absent;
    }

    constexpr void add(char cell) {
        if (size <= most) cells[size++] = cell != '0' ? cell : '.';
    }

    constexpr void add(field_text text, bool is_item) {
        if (size == 0) *this = {{}, 0, 0, text.place};
        ++texts;
        const int number = is_item ? number_in(text.bytes) : no_number;
        if (is_item && (number == -1 || is_named_blank(text.bytes))) return add('.');
        if (number >= 0) return add(number <= 16 ? symbol_of(number) : '?');
        const bool is_ruler = has(text.bytes, "--");
        while (!text.bytes.empty()) {
            const std::uint32_t next = text.take_character().bytes;
            if (role_of(next) >= role::letter && (next != '-' || !is_ruler))
                add(next < 0x80 ? static_cast<char>(next) : '?');
        }
    }
};

/// What becomes of an event. It is `later` if an entry must first be taken, for only one puzzle and
/// one solution are kept.
enum class taking : std::uint8_t { not_mine, done, later };

template <std::size_t Room>
class whole_fields {
public:
    kept_text<Room> puzzle;
    gathered_cells solution{};

    /// Cells under one name, or under labels, may add up to a board.
    constexpr void open(const event& next, int depth) {
        end_text();
        if (solution_depth_ != 0) return;
        const bool is_other =
            next.name.id != 0 && std::exchange(stem_, next.name.stem) != next.name.stem;
        if (is_other || (next.scope >= scope_kind::line && run_.size < smallest_grid))
            run_.size = 0;
        if (next.name.means == meaning::solution && !next.name.is_detail &&
            next.scope != scope_kind::section)
            solution_depth_ = depth;
    }

    constexpr taking read(const event& line, scanner& in, auto& grids) {
        auto& records = grids.sink;
        const field_facts field = records.field();
        field_text text{in.piece.substr(line.start, line.size), line.place, line.escapes};
        const std::size_t start = line.start + text.take(after_spaces(text.bytes)).bytes.size();
        text.bytes = trimmed(text.bytes);
        if (text.bytes.empty()) return taking::not_mine;
        if (field.kind <= scope_kind::section) end_text();
        if (!is_puzzle_) {
            bool is_whole = line.kind == event::type::text &&
                            is_puzzle(text.bytes, field, in.wanted, grids.written);
            if (is_whole && in.wanted == expecting::boards) in.wanted = expecting::anything;
            is_whole = is_whole && solution_depth_ == 0;
            if (is_whole && is_passed_over(text.bytes, field, records)) return taking::done;
            if (is_whole && !records.has_room_for_text(false)) return taking::later;
            if (records.held_text(false) == nullptr && !std::exchange(is_in_text_, true))
                puzzle.start(text, start);
            if (run_.size == 0) run_depth_ = records.depth();
            if (!is_whole) return gather(text, field, in.wanted, grids.written);
            grids.finish();
            records.add_text(puzzle.place, false, grids.written);
            is_puzzle_ = true;
            run_.size = 0;
        }
        puzzle.extend(start + text.bytes.size());
        return taking::done;
    }

    /// False for `later`.
    constexpr bool close(auto& grids, expecting wanted) {
        auto& records = grids.sink;
        const field_facts field = records.field();
        const bool is_solution = solution_depth_ == records.depth();
        const bool has_run = run_.size != 0 && run_depth_ == records.depth();
        if (has_run && (is_solution || solution_depth_ == 0) && is_complete(field, wanted)) {
            const bool is_answer =
                is_solution || (field.means != meaning::puzzle && run_.has_only(digits));
            if (!records.has_room_for_text(is_answer)) return false;
            if (is_answer) solution = run_;
            if (!is_answer) keep_run_as_puzzle();
            records.add_text(run_.place, is_answer, grids.written);
            run_.size = 0;
        }
        if (has_run) --run_depth_;
        if (is_solution) {
            run_.size = 0;
            solution_depth_ = 0;
        }
        end_text();
        return true;
    }

    /// The reader is about to fetch the next piece.
    constexpr void leave(std::string_view piece) { puzzle.leave(piece, is_in_text_); }

private:
    static constexpr std::string_view digits = "123456789ABCDEFGHIJKLMNOP";

    constexpr void end_text() { is_in_text_ = is_puzzle_ = false; }

    /// In a field that is named as a puzzle, any text is one, unless the grids can read it.
    static constexpr bool is_puzzle(std::string_view text, field_facts field, expecting wanted,
                                    const notation& written) {
        if (is_no_board_but_a_puzzle(text, written)) return true;
        if (wanted == expecting::boards || field.means != meaning::puzzle || field.is_detail ||
            !(field.is_exact || is_like_a_short_form(text)))
            return false;
        if (wanted == expecting::puzzles) return true;
        const auto size = static_cast<std::int64_t>(text.size());
        if (size == written.area && written.end_of_cells(text, 0) == text.size())
            return is_map_of_regions(written.side, [&](int row) {
                return text.data() + std::ptrdiff_t{row} * written.side;
            });
        return size != written.side &&
               (text.starts_with("http") || text.find_first_of(" \t,;|/\\") == absent);
    }

    /// Beside a whole puzzle, a link in some other field is where that came from.
    constexpr bool is_passed_over(std::string_view text, field_facts field, auto& records) {
        const bool is_source = has(text, "://") && field.is_named && field.means == meaning::none;
        const auto* const other = records.held_text(false);
        const bool is_beside = other != nullptr && other->depth == records.depth() - 1;
        if (is_beside && is_source && !is_source_) return true;
        if (is_beside && is_source_ && field.means == meaning::puzzle)
            records.boards.remove(*other);
        is_source_ = is_source;
        return false;
    }

    /// Among boards, the grids read all but a word that could be the solution at another side; and
    /// beside whole puzzles, all but that and what is named as a solution.
    constexpr taking gather(const field_text& text, field_facts field, expecting wanted,
                            const notation& written) {
        const bool is_solution = solution_depth_ != 0;
        const bool has_other_side =
            std::cmp_not_equal(text.bytes.size(), written.area) && is_full_grid(text.bytes);
        const bool is_mine = wanted == expecting::boards
                                 ? field.means == meaning::solution && has_other_side
                                 : wanted == expecting::puzzles || is_solution ||
                                       (has_other_side && field.kind != scope_kind::line);
        const bool is_aside =
            is_solution && field.kind == scope_kind::attribute && field.means != meaning::solution;
        if (!is_mine || is_aside) return taking::not_mine;
        if (!is_named_blank(text.bytes) || !field.is_exact) run_.add(text, !field.is_exact);
        if (!is_solution && !run_.has_only(".123456789ABCDEFG")) run_.size = 0;
        return taking::done;
    }

    static constexpr bool is_full_grid(std::string_view cells) {
        const auto side = static_cast<std::size_t>(side_of_square(clamp_to<int>(cells.size())));
        return side >= smallest_grid &&
               cells.find_first_not_of(side <= 9 ? digits.substr(0, side) : digits) == absent;
    }

    /// With no name to say that they are a board, cells must be just as many as a classic has, or
    /// one word that is a full grid.
    constexpr bool is_complete(field_facts field, expecting wanted) const {
        if (names_a_board(field.means)) return field.is_exact || run_.size >= 16;
        if (run_.texts == 1 && is_full_grid(run_.view())) return true;
        return wanted == expecting::puzzles && run_.size == 81;
    }

    /// Above side 9, a plain grid has letters.
    constexpr void keep_run_as_puzzle() {
        for (char& cell : run_.cells) {
            if (run_.size > 81 && is_digit(cell))
                cell = written_as(digit_of(cell), alphabet::letters);
        }
        puzzle.start({{}, run_.place, escaping::none}, 0);
        puzzle.append(run_.view());
        puzzle.extend(0);
    }

    gathered_cells run_{};
    std::uint16_t stem_ = 0;   // of the latest name
    int run_depth_ = 0;        // of the innermost scope that has all of it
    int solution_depth_ = 0;   // of the open field that is named as one, or 0
    bool is_in_text_ = false;  // of a field whose lines are kept, for any of them may show that
    bool is_puzzle_ = false;   // they are a puzzle
    bool is_source_ = false;
};

SUDOKU_END

#endif
