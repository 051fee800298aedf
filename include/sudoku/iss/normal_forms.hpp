#ifndef SUDOKU_ISS_NORMAL_FORMS_HPP
#define SUDOKU_ISS_NORMAL_FORMS_HPP

#include <sudoku/iss/shorthands.hpp>
#include <sudoku/iss/tables.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// The one way in which the writer gives each of a rule's cells, keys and machines.
SUDOKU_BEGIN_DETAIL

/// With any repeats.
constexpr cell_list in_reading_order(const cell_list& cells) {
    cell_list sorted;
    for (const cell next : set_of(cells)) {
        for (const cell at : cells) {
            if (at == next) sorted.push_back(at);
        }
    }
    return sorted;
}

/// From the cell at `first`, around to the one before it, or with a `step` of -1 backwards.
constexpr cell_list turned(const cell_list& cells, int first, int step) {
    const int size = size_of(cells);
    return list_of(size,
                   [&](int nth) { return nth_of(cells, (size + first + step * nth) % size); });
}

constexpr cell_list reversed(const cell_list& cells) {
    return turned(cells, size_of(cells) - 1, -1);
}

constexpr bool precedes(const cell_list& one, const cell_list& other) {
    std::size_t same = 0;
    while (same < one.size() && one[same] == other[same]) ++same;
    return one[same] < other[same];
}

constexpr cell_list least(const cell_list& first, const cell_list& second) {
    return precedes(first, second) ? first : second;
}

/// After the head, each cell is the nearest that is left, so most lines are still drawn as lines.
/// With no head it starts far from the first in reading order, which is likely an end.
constexpr cell_list along_a_path(const cell_list& cells, int head) {
    cell_list path = list_of(head, [&](int nth) { return nth_of(cells, nth); });
    cell_list rest = in_reading_order(
        list_of(size_of(cells) - head, [&](int nth) { return nth_of(cells, head + nth); }));
    while (!rest.empty()) {
        const cell from = path.empty() ? rest[0] : path[path.size() - 1];
        const auto cost = [&](int nth) {
            return (path.empty() ? -1 : 1) * distance(from, nth_of(rest, nth));
        };
        int best = 0;
        for (int nth = 1; nth < size_of(rest); ++nth) best = cost(nth) < cost(best) ? nth : best;
        path.push_back(nth_of(rest, best));
        rest = list_of(size_of(rest) - 1,
                       [&](int nth) { return nth_of(rest, nth < best ? nth : nth + 1); });
    }
    return path;
}

constexpr cell_list cells_in_normal_order(const coded_item& item) {
    cell_list cells = item.cells();
    switch (item.type().order) {
        case cell_order::fixed: return cells;
        case cell_order::any: return in_reading_order(each_once(cells));
        case cell_order::any_after_a_head:
            return along_a_path(cells, item.type().form == syntax::pill ? item.number() : 1);
        case cell_order::any_on_a_loop: cells = each_once(cells); [[fallthrough]];
        case cell_order::any_on_a_line: cells = along_a_path(cells, 0); break;
        case cell_order::either_way: break;
        case cell_order::around:
            for (int first = 0; first < item.size(); ++first)
                cells = least(
                    cells, least(turned(item.cells(), first, 1), turned(item.cells(), first, -1)));
    }
    return least(cells, reversed(cells));
}

inline constexpr std::string_view base64url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Which digits may follow which, as ISS's key has it: six pairs to a character.
class pair_key {
public:
    constexpr pair_key() = default;
    constexpr pair_key(int side, const auto& allows) : side_(side) {
        for (int bit = 0; bit < side * side; ++bit) {
            if (allows(bit / side + 1, bit % side + 1))
                sextets_[bit / 6] |= static_cast<std::uint8_t>(1 << bit % 6);
        }
    }

    constexpr bool operator()(int a, int b) const {
        const int bit = (a - 1) * side_ + b - 1;
        return (sextets_[bit / 6] >> bit % 6 & 1) != 0;
    }

    constexpr bool is(const auto& relation) const { return *this == pair_key{side_, relation}; }
    constexpr pair_key reversed() const {
        return {side_, [&](int a, int b) { return (*this)(b, a); }};
    }

    /// Whether the first pair that it allows in one order only is falling.
    constexpr bool leans_down() const {
        for (int bit = 0; bit < side_ * side_; ++bit) {
            const int a = bit / side_ + 1;
            const int b = bit % side_ + 1;
            if ((*this)(a, b) != (*this)(b, a)) return (*this)(b, a);
        }
        return false;
    }

    constexpr void write(const auto& put) const {
        for (int nth = 0; 6 * nth < side_ * side_; ++nth) put(base64url[sextets_[nth]]);
    }

    constexpr bool operator==(const pair_key&) const = default;

private:
    int side_ = 0;
    std::uint8_t sextets_[(max_puzzle_side * max_puzzle_side + 5) / 6]{};
};

/// Writes an automaton's table in ISS's plain form, which `machine_reader` reads.
template <class Put>
class machine_writer {
    // Clang cannot evaluate a member template that is defined below its first use.
    static constexpr int width_of(int number) {
        return number == 0 ? 0 : highest(static_cast<digit_bits>(number));
    }

    constexpr int entry(int state) const { return table_[table_entries + state]; }

    /// ISS has the starts first, and then the other states that accept.
    constexpr int rank_of(int state) const {
        return state < table_[table_starts] ? 0 : 2 - entry(state) % 2;
    }

    constexpr void in_order(const auto& visit) const {
        for (int rank = 0; rank < 3; ++rank) {
            for (int state = 0; state < table_[table_states]; ++state) {
                if (rank_of(state) == rank) visit(state);
            }
        }
    }

    /// Calls `visit(symbol, target)`, and gives how often.
    constexpr int for_each_step(int state, const auto& visit) const {
        int steps = 0;
        for (int edge = entry(state) / 2; edge < entry(state + 1) / 2; ++edge) {
            for (auto rest = static_cast<digit_bits>(table_[edge] & 0xFFFF); rest != 0;
                 rest &= rest - 1, ++steps)
                visit(lowest(rest) - 1, table_[edge] >> 16);
        }
        return steps;
    }

    constexpr void put_bits(int number, int count) {
        while (count-- > 0) {
            sextet_ = (2 * sextet_ + static_cast<unsigned>(number >> count & 1)) % 64;
            if (++size_ % 6 == 0) put_(base64url[sextet_]);
        }
    }

public:
    constexpr machine_writer(const int* table, const Put& put) : table_(table), put_(put) {}

    constexpr void write() {
        const int starts = table_[table_starts];
        std::uint16_t numbers[most_table_states]{};
        int states = 0;
        int accepting = 0;
        int most_steps = 0;
        int last_symbol = 0;
        in_order([&](int state) {
            numbers[state] = static_cast<std::uint16_t>(states++);
            accepting += rank_of(state) == 1 ? 1 : 0;
            const int steps = for_each_step(state, [&](int symbol, int /*target*/) {
                last_symbol = symbol > last_symbol ? symbol : last_symbol;
            });
            most_steps = steps > most_steps ? steps : most_steps;
        });
        const int state_bits = width_of(states);
        put_bits(0, 2);
        put_bits(state_bits - 1, 4);
        put_bits(last_symbol, 4);
        put_bits(starts, state_bits);
        put_bits(accepting, state_bits);
        for (int start = starts - 1; start >= 0; --start) put_bits(entry(start), 1);
        put_bits(width_of(most_steps), 4);
        in_order([&](int state) {
            put_bits(for_each_step(state, [](int /*symbol*/, int /*target*/) {}),
                     width_of(most_steps));
            for_each_step(state, [&](int symbol, int target) {
                put_bits(symbol, width_of(last_symbol));
                put_bits(numbers[target], state_bits);
            });
        });
        for (const int unit : {8, 6})
            put_bits(0, (unit - size_ % unit) % unit);  // bytes, then characters
    }

private:
    const int* table_;
    const Put& put_;
    unsigned sextet_ = 0;
    int size_ = 0;  // in bits
};

SUDOKU_END

#endif
