#ifndef SUDOKU_ISS_TABLES_HPP
#define SUDOKU_ISS_TABLES_HPP

#include <sudoku/iss/arguments.hpp>
#include <sudoku/search/automata.hpp>

// The tables of a puzzle's pairs and machines, from the bits that spell them.
SUDOKU_BEGIN_DETAIL

inline constexpr int max_puzzle_tables = 10'240;

class table_writer {
public:
    int* tables;
    int& size;
    argument_reader& from;

    constexpr void push(int number) const {
        if (size == max_puzzle_tables)
            return from.exceed(max_puzzle_tables, why::entries_in_tables);
        tables[size++] = number;
    }

    /// Gives the place of a machine's table. Each of its states in turn is then begun and given its
    /// edges, and one more state is begun to end it.
    SUDOKU_COLD constexpr int begin_machine(int states, int starts) const {
        const int table = size;
        push(states);
        for (int entry = 0; entry < states + 2; ++entry) push(starts);
        return table;
    }

    constexpr void begin_state(int table, int state, bool accepts) const {
        if (from.fault.is_clear())
            tables[table + table_entries + state] = 2 * (size - table) + (accepts ? 1 : 0);
    }

    /// Digits with one target share an edge.
    SUDOKU_COLD constexpr void add_edge(int table, int state, digit_bits digits, int target) const {
        if (!from.fault.is_clear()) return;
        int edge = table + tables[table + table_entries + state] / 2;
        while (edge < size && tables[edge] >> 16 != target) ++edge;
        if (edge == size) push(target << 16);
        if (edge < size) tables[edge] |= static_cast<int>(digits);
    }
};

/// The bits of an argument in base64url, highest first.
class bit_stream {
public:
    constexpr explicit bit_stream(const puzzle_cursor& start) : in_(start) {}

    /// Up to 16 bits, or -1 if too few are left.
    SUDOKU_COLD constexpr int take(int count) {
        for (; held_ < count; held_ += 6, in_.advance()) {
            const int sextet = value_in_base64url(in_.now);
            if (sextet < 0) return -1;
            bits_ = (bits_ & 0xFFFF) << 6 | sextet;
        }
        held_ -= count;
        return bits_ >> held_ & ((1 << count) - 1);
    }

    /// Past any padding.
    constexpr puzzle_cursor rest() {
        while (in_.take('=')) continue;
        return in_;
    }

private:
    puzzle_cursor in_;
    int bits_ = 0;
    int held_ = 0;
};

/// Calls `visit(place)` for each bit that is set in an argument whose characters have their lowest
/// bit first. An old key has '-' and '_' exchanged.
SUDOKU_COLD constexpr void for_each_set_bit(argument_reader& from, bool is_old,
                                            const std::string_view& wanted, const auto& visit) {
    for (int first = 0; !from.is_argument_over(); first += 6, from.in.advance()) {
        int sextet = value_in_base64url(from.in.now);
        if (!from.expect(sextet >= 0, wanted)) return;
        sextet ^= is_old && sextet >= 62 ? 1 : 0;
        for (int bit = 0; bit < 6; ++bit) {
            if ((sextet >> bit & 1) != 0) visit(first + bit);
        }
    }
}

SUDOKU_COLD constexpr void read_pair_key(const table_writer& out, bool is_old,
                                         bool must_be_symmetric) {
    argument_reader& from = out.from;
    const int side = from.side;
    int table[max_side]{};
    for_each_set_bit(from, is_old, why::a_key, [&](int place) {
        if (from.expect(place < side * side, why::a_key)) table[place / side] |= 1 << place % side;
    });
    for (int a = 0; a < side; ++a) {
        for (int b = 0; must_be_symmetric && b < a; ++b)
            from.expect((table[a] >> b & 1) == (table[b] >> a & 1), why::a_symmetric_key);
        out.push(table[a]);
    }
}

/// Reads ISS's packed form of an automaton.
class machine_reader {
    // Clang cannot evaluate a member template that is defined below its first use.
    /// Calls `visit(symbol, target)` for each step of the next state. False if there is none.
    SUDOKU_COLD constexpr bool take_steps(bit_stream& bits, const auto& visit) {
        int steps = count_bits_ > 0 && !is_cut_short_ ? bits.take(count_bits_) : -1;
        if (steps < 0) return false;
        const int symbol_bits = symbols_ > 1 ? highest(static_cast<digit_bits>(symbols_ - 1)) : 0;
        for (; steps != 0 && !is_cut_short_; steps = is_packed_ ? steps & (steps - 1) : steps - 1) {
            const int symbol =
                is_packed_ ? lowest(static_cast<digit_bits>(steps)) - 1 : bits.take(symbol_bits);
            const int target = bits.take(state_bits_);
            is_cut_short_ = symbol < 0 || target < 0;
            if (!is_cut_short_) visit(symbol, target);
        }
        return true;
    }

public:
    constexpr explicit machine_reader(const table_writer& out)
        : out_(out), bits_(out.from.in), start_flags_(out.from.in) {}

    SUDOKU_COLD constexpr void read() {
        argument_reader& from = out_.from;
        if (!from.expect(read_header(), why::a_machine)) return;
        // The table starts with an entry for each state, so they are counted first.
        int states = starts_ + accepting_;
        bit_stream counting = bits_;
        for (int state = 0; take_steps(counting, [&](int /*symbol*/, int target) {
                 states = target >= states ? target + 1 : states;
                 states = state >= states ? state + 1 : states;
             });) {
            ++state;
        }
        from.in = counting.rest();
        if (!from.expect(!is_cut_short_ && from.is_argument_over(), why::a_machine)) return;
        if (states > most_table_states)
            return from.exceed(most_table_states, why::states_in_a_machine);
        write(states > 0 ? states : 1);
    }

private:
    SUDOKU_COLD constexpr bool read_header() {
        const int form = bits_.take(2);
        is_packed_ = form == 1;
        state_bits_ = bits_.take(4) + 1;
        symbols_ = bits_.take(4) + 1;
        starts_ = bits_.take(state_bits_);
        accepting_ = bits_.take(state_bits_);
        start_flags_ = bits_;
        bool has_flags = true;
        for (int start = 0; start < starts_ && has_flags; ++start) has_flags = bits_.take(1) >= 0;
        count_bits_ = is_packed_ ? symbols_ : bits_.take(4);
        return (form == 0 || form == 1) && state_bits_ > 0 && symbols_ > 0 && starts_ >= 0 &&
               accepting_ >= 0 && has_flags && count_bits_ >= 0;
    }

    SUDOKU_COLD constexpr void write(int states) {
        const int table = out_.begin_machine(states, starts_);
        for (int state = 0; state <= states; ++state) {
            out_.begin_state(table, state, state >= starts_ && state < starts_ + accepting_);
            take_steps(bits_, [&](int symbol, int target) {
                out_.add_edge(table, state, bit_of(symbol + 1), target);
            });
        }
        for (int start = starts_ - 1; start >= 0 && out_.from.fault.is_clear(); --start) {
            out_.tables[table + table_entries + start] += start_flags_.take(1);
        }
    }

    const table_writer& out_;
    bit_stream bits_;
    bit_stream start_flags_;  // whether each start accepts, the last first
    bool is_packed_ = false;
    bool is_cut_short_ = false;
    int state_bits_ = 0;
    int symbols_ = 0;
    int starts_ = 0;
    int accepting_ = 0;
    int count_bits_ = 0;
};

SUDOKU_END

#endif
