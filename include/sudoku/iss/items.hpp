#ifndef SUDOKU_ISS_ITEMS_HPP
#define SUDOKU_ISS_ITEMS_HPP

#include <sudoku/core/strings.hpp>
#include <sudoku/search/modelling.hpp>
#include <sudoku/variants/neighbours.hpp>

#include <array>
#include <cstdint>
#include <string_view>

// A puzzle's rules as bytes, so that one type holds any of them. Each item is a header, a body that
// its type gives meaning to, and a byte for each cell.
SUDOKU_BEGIN_DETAIL

/// The size of the body takes two bytes and the number three, lowest first.
enum item_field : std::uint8_t {
    item_kind = 0,
    item_cells = 1,
    item_body_size = 2,
    item_number = 4,
    item_body = 7
};

inline constexpr int number_bias = 1 << 23;
inline constexpr int no_clue = -number_bias;
inline constexpr int max_item_number = 999'999;  // either way

constexpr std::array<int, item_body> item_header(int kind, int cells, int body_size, int number) {
    const int biased = number + number_bias;
    return {kind, cells, body_size, body_size >> 8, biased, biased >> 8, biased >> 16};
}

/// A weight from a text, which is at most this either way, takes one byte. An added one takes two.
inline constexpr int max_text_weight = 100;

/// How an item's arguments are written. rule_reader.hpp has a function for each.
enum class syntax : std::uint8_t {
    // clang-format off
    shape, no_boxes, jigsaw, flag, diagonal, strict,  // about the whole board
    sandwich, both_ends, little_killer,               // outside it
    givens, cells, number_and_cells, cage, whisper, lockout, rellik, entropic, marks, sum, sum_line,
    pill, region_sum, parts, equal_parts, quad, digits, look_and_say, indexing,
    pair, old_pair, every_pair, old_every_pair, regex, nfa,  // with a table
    any_of, all_of, replicate, end,                          // blocks
    hint, lacking,
    pieces,  // ISS has no item for the rule, so each of its constraints becomes one
    // clang-format on
};

constexpr bool is_about_the_board(syntax form) {
    return form == syntax::shape || form == syntax::no_boxes || form == syntax::jigsaw ||
           form == syntax::flag || form == syntax::diagonal || form == syntax::strict;
}

constexpr bool is_outside_the_board(syntax form) {
    return form == syntax::sandwich || form == syntax::both_ends || form == syntax::little_killer;
}

/// What the reader stores of an item, and so what its rule is made from.
enum class stored_as : std::uint8_t {
    nothing,
    item,  // the rule looks into the item by itself
    cells,
    number_and_cells,
    optional_number_and_cells,
    weights,  // a number and the cells, and in the body a weight for each, or none
    digits,   // the cells, and in the body some digits
    letters,  // the cells, and in the body a text
    parts,    // the cells, and in the body where each part ends
};

constexpr stored_as storage_of(syntax form) {
    switch (form) {
        case syntax::flag:
        case syntax::diagonal: return stored_as::nothing;
        case syntax::cells:
        case syntax::jigsaw:
        case syntax::entropic:
        case syntax::marks:
        case syntax::indexing:
        case syntax::pieces: return stored_as::cells;
        case syntax::number_and_cells:
        case syntax::whisper:
        case syntax::lockout:
        case syntax::rellik:
        case syntax::sum_line:
        case syntax::pill:
        case syntax::sandwich:
        case syntax::both_ends:
        case syntax::little_killer: return stored_as::number_and_cells;
        case syntax::cage: return stored_as::optional_number_and_cells;
        case syntax::sum: return stored_as::weights;
        case syntax::quad:
        case syntax::digits: return stored_as::digits;
        case syntax::look_and_say: return stored_as::letters;
        case syntax::region_sum:
        case syntax::parts:
        case syntax::equal_parts: return stored_as::parts;
        default: return stored_as::item;
    }
}

/// The orders of a rule's cells that mean the same.
enum class cell_order : std::uint8_t {
    fixed,
    any,
    any_on_a_line,
    any_on_a_loop,     // whose cells count once
    any_after_a_head,  // which is one cell, or a pill
    either_way,
    around,  // either way, from any cell
};

struct coded_item;

struct item_type {
    packed_name name;
    const rule_facts* facts;
    /// Shows a visitor the item's constraints. False if it does not fit the board.
    bool (*visit)(const coded_item&, search_visitor&);
    syntax form;
    stored_as stored{};
    cell_order order{};
    bool is_mark = false;
    mark_kind mark{};
    int (*usual_clue)(int side) = nullptr;  // of a rule whose number may be left out
};

struct coded_item {
    static constexpr std::string_view name = "item"sv;

    const std::uint8_t* bytes;
    const int* tables;
    const item_type* types;

    constexpr const item_type& type() const { return types[bytes[item_kind]]; }
    constexpr int number() const {
        return (bytes[item_number] | bytes[item_number + 1] << 8 | bytes[item_number + 2] << 16) -
               number_bias;
    }
    constexpr const std::uint8_t* body() const { return bytes + item_body; }
    constexpr int body_size() const {
        return bytes[item_body_size] | bytes[item_body_size + 1] << 8;
    }
    constexpr const std::uint8_t* places() const { return body() + body_size(); }
    constexpr int size() const { return bytes[item_cells]; }

    /// Of a sum.
    constexpr int weight(int nth) const {
        if (body_size() <= size()) return body_size() == 0 ? 1 : body()[nth] - max_text_weight;
        return static_cast<std::int16_t>(body()[nth] | body()[size() + nth] << 8);
    }

    SUDOKU_NOINLINE constexpr cell_list cells() const {
        cell_list listed;
        for (const std::uint8_t *place = places(), *const end = place + size(); place != end;
             ++place) {
            listed.push_back({*place / 16, *place % 16});
        }
        return listed;
    }

    constexpr coded_item first_child() const { return {body(), tables, types}; }
    constexpr void pass() { bytes = places() + size(); }

    /// Shows `visit` each item from here to before `end`, until that gives false.
    constexpr bool all_before(const std::uint8_t* end, const auto& visit) const {
        for (coded_item item = *this; item.bytes != end; item.pass()) {
            if (!visit(item)) return false;
        }
        return true;
    }

    constexpr bool all_children(const auto& visit) const {
        return first_child().all_before(places(), visit);
    }

    /// Shows `use` each constraint until that gives false. Also false if it does not fit the board.
    constexpr bool all_constraints(shape geometry, const auto& use) const {
        const auto use_next = [&](rule_place /*at*/, const listed_constraint& next) {
            return use(next);
        };
        const auto erased_use = erase<search_visitor::user>(use_next);
        search_visitor visitor{geometry, erased_use};
        return type().visit(*this, visitor) && visitor.is_going;
    }

    // Each type is compiled once, for the search's visitor, which can also serve the checks.
    constexpr void constraints(shape /*geometry*/, const adder<search_visitor>& add) const {
        type().visit(*this, add.visitor);
    }
    constexpr void constraints(shape geometry, const adder<check_visitor>& add) const {
        all_constraints(geometry, [&](const listed_constraint& next) {
            add.visitor.take(next.cells, next.test);
            return add.visitor.wants_constraint();
        });
    }
    static constexpr void constraints(shape /*geometry*/, constraint_sink /*add*/) {}

    constexpr void describe(rule_data& data, shape /*geometry*/) const {
        const stored_as stored = type().stored;
        data.cells = cells();
        if (stored == stored_as::digits) {
            for (int digit = 1; digit <= max_side; ++digit) {
                for (int nth = 0; nth < body_size(); ++nth) {
                    if (body()[nth] == digit) data.add_digit(digit);
                }
            }
        } else if (stored == stored_as::letters) {
            for (int nth = 0; nth < body_size(); ++nth) data.add_digit(body()[nth] - '0');
        } else if (type().form == syntax::givens) {
            data.add_digits(static_cast<digit_bits>(number()));
        } else if (stored == stored_as::parts && type().form != syntax::region_sum) {
            for (int nth = 0; nth < body_size(); ++nth) data.add(data.part_ends, body()[nth]);
        } else if (stored >= stored_as::number_and_cells && stored <= stored_as::weights &&
                   number() != no_clue) {
            data.set_number(number());
            for (int nth = 0; body_size() != 0 && nth < size(); ++nth)
                data.add(data.weights, weight(nth));
        }
    }

    friend constexpr const rule_facts& facts_about(const coded_item& item) {
        return *item.type().facts;
    }

    friend constexpr void note_mark(const coded_item& item, mark_kind wanted, marked_edges& found) {
        if (item.type().is_mark && item.type().mark == wanted) {
            const cell_list pair = item.cells();
            found.mark(pair[0], pair[1]);
        }
    }
};

SUDOKU_END

#endif
