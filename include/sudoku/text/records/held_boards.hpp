#ifndef SUDOKU_TEXT_RECORDS_HELD_BOARDS_HPP
#define SUDOKU_TEXT_RECORDS_HELD_BOARDS_HPP

#include <sudoku/text/grids/grid.hpp>
#include <sudoku/text/names.hpp>
#include <sudoku/text/parsed.hpp>

#include <cstdint>
#include <string_view>

// The few boards that records hold back, until their names and their solutions are known.
SUDOKU_BEGIN_DETAIL

/// The names of the innermost few records that have one.
class titles {
public:
    constexpr bool has(int depth) const { return count_ > 0 && depths_[count_ - 1] == depth; }

    constexpr void add(const field_text& line, int depth) {
        if (!has(depth)) {
            count_ += count_ < capacity ? 1 : 0;
            names_[count_ - 1].size = 0;
            depths_[count_ - 1] = depth;
        }
        append_to(names_[count_ - 1], trimmed(line.bytes), line.escapes);
    }

    /// The name from an inner record stays.
    constexpr void give(entry_name& name, int depth) const {
        if (name.size == 0 && has(depth)) name = names_[count_ - 1];
    }

    constexpr void drop(int depth) { count_ -= has(depth) ? 1 : 0; }

private:
    static constexpr int capacity = 3;

    entry_name names_[capacity]{};
    int depths_[capacity]{};
    int count_ = 0;
};

struct board_standing {
    int depth;    // of the scope that it is in now
    int partner;  // the slot of its solution, from 1
    std::uint16_t qualifier;
    meaning role;
    bool has_moved;    // out of the scope where it was found
    bool is_keyed;     // it came by a field with a name
    bool is_inner;     // it came from an inner record, so only names pair it
    bool is_attached;  // as a solution, so it is no entry
    bool is_only_board;
    bool is_ready;

    constexpr bool is_single() const { return partner == 0 && !is_attached; }

    /// How well its name suits the puzzle of this solution, from 0.
    constexpr int fit_with(const board_standing& solution, bool takes_any_key) const {
        if (!is_single() || role == meaning::solution) return 0;
        if (role == meaning::puzzle) return qualifier == solution.qualifier ? 3 : 2;
        return takes_any_key && is_keyed ? 1 : 0;
    }
};

template <int Capacity>
struct held_board : found_board<Capacity>, board_standing {
    entry_name name;
};

/// A queue whose boards stay in their slots.
template <int Capacity>
class held_boards {
public:
    using held = held_board<Capacity>;

    static constexpr int most_held_back = 4;
    // One step of reading adds no more. Without cells there are two stand-ins, and two errors.
    static constexpr std::uint8_t capacity = Capacity > 1 ? most_held_back + 5 : 4;

    struct selection {
        held* items[capacity];
        int size;

        constexpr held* const* begin() const { return items; }
        constexpr held* const* end() const { return items + size; }
        constexpr held& back() const { return *items[size - 1]; }
    };

    constexpr held_boards() {
        for (int at = 0; at < capacity; ++at) order_[at] = static_cast<std::uint8_t>(at);
    }

    constexpr bool is_empty() const { return size_ == 0; }
    constexpr held& slot() { return slots_[order_[size_]]; }
    /// Takes the board that was written into the `slot()`.
    constexpr held& push() {
        held& added = slots_[order_[size_++]];
        static_cast<board_standing&>(added) = {};
        added.name.size = 0;
        return added;
    }
    constexpr held* partner_of(const held& one) {
        return one.partner != 0 ? &slots_[one.partner - 1] : nullptr;
    }

    /// Those that a scope holds back; or with -1, all scopes.
    constexpr selection at(int depth) {
        selection found{};
        for (int at = 0; at < size_; ++at) {
            held& one = slots_[order_[at]];
            if (!one.is_ready && (one.depth == depth || depth < 0))
                found.items[found.size++] = &one;
        }
        return found;
    }

    /// The first entry that is ready, or null.
    constexpr held* next_entry() {
        for (int at = 0; at < size_; ++at) {
            if (held& one = slots_[order_[at]]; one.is_ready && !one.is_attached) return &one;
        }
        return nullptr;
    }

    /// That also ends any pair that it is in.
    constexpr void remove(const held& one) {
        for (held& other : slots_) {
            if (partner_of(other) == &one) other.partner = 0;
        }
        if (one.partner != 0) partner_of(one)->is_attached = false;
        int at = 0;
        while (&slots_[order_[at]] != &one) ++at;
        for (--size_; at < size_; ++at) std::swap(order_[at], order_[at + 1]);
    }

    /// The full one is the solution, or else the `second`. Damage to either is the only entry.
    constexpr void pair(held& first, held& second, bool stays_an_entry = false) {
        const bool is_swapped = !is_damaged(first.error) &&
                                (is_damaged(second.error) || (first.is_full && !second.is_full));
        held& solution = is_swapped ? first : second;
        (is_swapped ? second : first).partner = static_cast<int>(&solution - slots_) + 1;
        solution.is_attached = !stays_an_entry;
    }

    /// Pairs each solution with the puzzle whose name fits best, and of those the nearest before
    /// it. With `takes_any_key`, a board under any other name will do.
    constexpr void pair_by_names(const selection& boards, bool takes_any_key) {
        for (held* const solution : boards) {
            if (solution->role != meaning::solution || !solution->is_single()) continue;
            held* best = nullptr;
            int most = 0;
            bool is_after = false;
            for (held* const one : boards) {
                is_after = is_after || one == solution;
                const int fit = one->fit_with(*solution, takes_any_key);
                if (fit > most || (fit == most && fit > 0 && !is_after)) best = one;
                most = fit > most ? fit : most;
            }
            if (best != nullptr) pair(*best, *solution);
        }
    }

    /// Prose may repeat the record's board, and gives no error beside its puzzle.
    constexpr void drop_remarks(const selection& boards, bool has_puzzle, int area) {
        const auto cells_of = [&](const held* one) {
            return std::string_view{one->cells, static_cast<std::size_t>(area)};
        };
        for (const held* const one : boards) {
            if (!one->is_remark || one->is_text || !one->is_single() ||
                (names_a_board(one->role) && is_damaged(one->error)))
                continue;
            bool goes = is_damaged(one->error) && has_puzzle;
            for (const held* const own : boards)
                goes = goes || (!own->is_remark && !own->is_text && !is_damaged(one->error) &&
                                cells_of(own) == cells_of(one));
            if (goes) remove(*one);
        }
    }

private:
    held slots_[capacity]{};
    std::uint8_t order_[capacity]{};  // the slots in use, and then the free ones
    int size_ = 0;
};

SUDOKU_END

#endif
