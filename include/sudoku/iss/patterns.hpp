#ifndef SUDOKU_ISS_PATTERNS_HPP
#define SUDOKU_ISS_PATTERNS_HPP

#include <sudoku/iss/tables.hpp>

#include <cstdint>

// Compiles a regular expression to an automaton by Glushkov's construction: a state for each place
// in it that matches a digit, and one to start in. A repeat is read again for each time that it may
// match.
SUDOKU_BEGIN_DETAIL

class pattern_reader {
public:
    constexpr explicit pattern_reader(const table_writer& out) : out_(out), from_(out.from) {}

    SUDOKU_COLD constexpr void read() {
        unpack();
        const fragment whole = read_choice(0);
        if (!from_.expect(now() == end_of_text, why::a_pattern)) return;
        follows_[0] = whole.first;
        const int table = out_.begin_machine(states_, 1);
        for (int state = 0; state < states_; ++state) {
            out_.begin_state(table, state, state == 0 ? whole.can_be_empty : whole.last.has(state));
            for (int target = 1; target < states_; ++target) {
                if (follows_[state].has(target)) out_.push(target << 16 | digits_[target]);
            }
        }
        out_.begin_state(table, states_, false);
    }

private:
    static constexpr int most_letters = 1024;
    static constexpr int most_states = 256;
    static constexpr int most_steps = 16'384;
    static constexpr int most_depth = 16;

    struct state_set {
        std::uint64_t words[most_states / 64];

        constexpr bool has(int state) const { return (words[state / 64] >> state % 64 & 1U) != 0; }
        constexpr void add(const state_set& more) {
            for (int word = 0; word < most_states / 64; ++word) words[word] |= more.words[word];
        }
    };

    /// The states in which a part of the pattern may start and end.
    struct fragment {
        state_set first;
        state_set last;
        bool can_be_empty;
    };

    static constexpr fragment nothing() { return {{}, {}, true}; }

    /// An old pattern is percent-encoded, and then has a '%'.
    SUDOKU_COLD constexpr void unpack() {
        const puzzle_cursor start = from_.in;
        bool is_old = false;
        for (; !from_.is_argument_over(); from_.in.advance())
            is_old = is_old || from_.in.now == '%';
        from_.in = start;
        bit_stream bits{start};
        for (int letter = 0; (letter = is_old ? take_old_letter() : bits.take(8)) >= 0;) {
            if (size_ == most_letters) return from_.exceed(most_letters, why::letters_in_a_pattern);
            if (!is_space(letter)) letters_[size_++] = static_cast<std::uint8_t>(letter);
        }
        if (!is_old) from_.in = bits.rest();
        from_.expect(from_.is_argument_over(), why::a_pattern);
    }

    SUDOKU_COLD constexpr int take_old_letter() {
        if (from_.is_argument_over()) return -1;
        int letter = from_.in.now;
        from_.in.advance();
        if (letter != '%') return letter;
        letter = 0;
        for (int nth = 0;
             nth < 2 && from_.expect(value_of_figure(from_.in.now) < 16, why::a_pattern);
             ++nth, from_.in.advance()) {
            letter = 16 * letter + value_of_figure(from_.in.now);
        }
        return letter;
    }

    constexpr int now() const {
        return next_ < size_ && from_.fault.is_clear() ? letters_[next_] : end_of_text;
    }

    SUDOKU_COLD constexpr bool take(char letter) {
        if (now() != letter) return false;
        ++next_;
        if (++steps_ > most_steps) from_.exceed(most_steps, why::steps_in_a_pattern);
        return true;
    }

    SUDOKU_COLD constexpr void let_follow(const state_set& before, const state_set& after) {
        for (int word = 0; word < most_states / 64; ++word) {
            for (cell_word rest = before.words[word]; rest != 0; rest &= rest - 1)
                follows_[64 * word + first_in(rest)].add(after);
        }
    }

    SUDOKU_COLD constexpr void append(fragment& whole, fragment next) {
        let_follow(whole.last, next.first);
        if (whole.can_be_empty) whole.first.add(next.first);
        if (next.can_be_empty) next.last.add(whole.last);
        whole = {whole.first, next.last, whole.can_be_empty && next.can_be_empty};
    }

    SUDOKU_COLD constexpr fragment read_choice(int depth) {
        if (depth > most_depth) from_.exceed(most_depth, why::nested_brackets);
        fragment any{};
        do {
            fragment row = nothing();
            while (now() != end_of_text && now() != '|' && now() != ')')
                append(row, read_repeat(depth));
            any.first.add(row.first);
            any.last.add(row.last);
            any.can_be_empty = any.can_be_empty || row.can_be_empty;
        } while (take('|'));
        return any;
    }

    SUDOKU_COLD constexpr int take_count(int otherwise) {
        if (!is_figure(now())) return otherwise;
        int count = 0;
        for (; is_figure(now()) && count < 1000; ++next_) count = 10 * count + now() - '0';
        return count;
    }

    SUDOKU_COLD constexpr fragment read_repeat(int depth) {
        constexpr int endless = -1;
        const int start = next_;
        fragment copy = read_atom(depth);
        int least = 1;
        int most = 1;
        if (take('{')) {
            least = take_count(-1);
            most = take(',') ? take_count(endless) : least;
            from_.expect(least >= 0 && (most == endless || most >= least) && take('}'),
                         why::a_pattern);
        } else if (const int sign = now(); take('*') || take('+') || take('?')) {
            least = sign == '+' ? 1 : 0;
            most = sign == '?' ? 1 : endless;
        }
        const int end = next_;
        const int copies = most != endless ? most : least > 0 ? least : 1;
        fragment all = nothing();
        for (int nth = 1; nth <= copies && from_.fault.is_clear(); ++nth) {
            if (nth > 1) {
                next_ = start;
                copy = read_atom(depth);
            }
            if (nth == copies && most == endless) let_follow(copy.last, copy.first);
            copy.can_be_empty = copy.can_be_empty || nth > least;
            append(all, copy);
        }
        next_ = end;
        return all;
    }

    SUDOKU_COLD constexpr fragment read_atom(int depth) {
        if (take('(')) {
            const fragment inner = read_choice(depth + 1);
            from_.expect(take(')'), why::a_pattern);
            return inner;
        }
        const digit_bits digits = take('.') ? ~0U : take('[') ? read_class() : bit_of(take_digit());
        if (states_ == most_states) from_.exceed(most_states - 1, why::digits_in_a_pattern);
        if (!from_.fault.is_clear()) return nothing();
        state_set only{};
        only.words[states_ / 64] = std::uint64_t{1} << states_ % 64;
        follows_[states_] = {};
        digits_[states_++] = static_cast<std::uint16_t>(digits & digits_up_to(from_.side));
        return {only, only, false};
    }

    SUDOKU_COLD constexpr digit_bits read_class() {
        const bool is_negated = take('^');
        digit_bits digits = 0;
        while (from_.fault.is_clear() && !take(']')) {
            const int first = take_digit();
            const int last = take('-') ? take_digit() : first;
            from_.expect(first <= last, why::a_pattern);
            digits |= digits_up_to(last) & ~digits_up_to(first - 1);
        }
        return is_negated ? ~digits : digits;
    }

    constexpr int take_digit() {
        const int digit = value_of_figure(now());
        ++next_;
        return from_.expect(digit >= 1 && digit <= from_.side, why::a_pattern) ? digit : 1;
    }

    const table_writer& out_;
    argument_reader& from_;
    int size_ = 0;
    int next_ = 0;
    int steps_ = 0;
    int states_ = 1;
    std::uint8_t letters_[most_letters];
    std::uint16_t digits_[most_states];  // that lead to each state
    state_set follows_[most_states];
};

SUDOKU_END

#endif
