#ifndef SUDOKU_TEXT_RECORDS_SIBLINGS_HPP
#define SUDOKU_TEXT_RECORDS_SIBLINGS_HPP

#include <sudoku/text/names.hpp>
#include <sudoku/text/reasons.hpp>

#include <cstdint>
#include <utility>

// A puzzle must not go missing, and what its siblings have, a record owes. This keeps account of
// the fields of the open records, and of what the same fields held in the records before.
SUDOKU_BEGIN_DETAIL

enum class holding : std::uint8_t {
    unseen,  // in this record
    nothing,
    something_else,
    sentence,
    boards,  // among other text, or damaged
    full_board,
    puzzle,
    pair,
};

struct record_facts {
    int depth;       // of its fields
    bool has_board;  // anywhere in it
    bool is_item;    // of a list, or of a run of like names
    bool has_damage = false;
    bool has_puzzle = false;  // that, or an unfinished board
    bool has_answer = false;  // a full board, and none that is named as a puzzle
};

class siblings {
public:
    struct account {
        /// The line of the first record that lacked a board here, or 0; or `known`, once one had
        /// it.
        using duty = std::int64_t;

        field_name name;
        std::int8_t depth;
        holding holds;
        bool was_lone_answer;
        text_place where;
        duty puzzle;
        duty solution;
    };

    damage late{};  // about records that have gone by

    constexpr account* find(int depth, std::uint32_t id) {
        for (account& field : *this) {
            if (field.name.id == id && field.depth == depth) return &field;
        }
        return nullptr;
    }

    constexpr account& open(int depth, const field_name& name, text_place where) {
        account* found = find(depth, name.id);
        if (found == nullptr) {
            found = count_ < max_names ? &accounts_[count_++] : least_needed();
            *found = {};
        }
        found->name = name;
        found->depth = static_cast<std::int8_t>(depth);
        found->where = where;
        return *found;
    }

    /// Gives the record's own error.
    constexpr damage end_record(const record_facts& record) {
        damage error{};
        for (account& field : *this) {
            if (field.depth != record.depth || field.holds == holding::unseen) continue;
            const damage found =
                record.has_puzzle ? beside_puzzle(field) : without_puzzle(field, record);
            if (!is_damaged(error)) error = found;
            field.holds = holding::unseen;
        }
        return error;
    }

    /// The records in a scope that has closed get no more siblings.
    constexpr void forget_below(int depth) {
        for (std::size_t at = count_; at-- > 0;) {
            if (accounts_[at].depth > depth) accounts_[at] = accounts_[--count_];
        }
    }

private:
    static constexpr std::size_t max_names = 24;
    static constexpr account::duty known = -1;

    // <span> is slow to compile.
    constexpr account* begin() { return accounts_; }
    constexpr account* end() { return accounts_ + count_; }

    /// Of those that have not meant a board, the outermost, and of those the latest.
    constexpr account* least_needed() {
        const auto need = [](const account& field) {
            return field.depth + (field.puzzle == known || field.solution == known ||
                                          names_a_board(field.name.means)
                                      ? 128
                                      : 0);
        };
        account* least = accounts_;
        for (account& field : *this) least = need(field) <= need(*least) ? &field : least;
        return least;
    }

    static constexpr damage demand(account::duty& owed, const reason& cause, text_place where) {
        if (owed == 0) owed = where.line;
        return {owed == known ? &cause : nullptr, where, 0, 0};
    }

    constexpr void collect(account::duty& owed, const reason& cause, text_place where) {
        if (owed <= 0) return;
        if (!is_damaged(late)) late = {&cause, {owed, 1}, 0, where.line};
        owed = 0;
    }

    constexpr damage beside_puzzle(account& field) {
        if (field.holds == holding::puzzle || field.holds == holding::pair) {
            collect(field.puzzle, why::records_had_no_puzzle, field.where);
            field.puzzle = known;
            for (account& other : *this) {
                if (other.depth == field.depth && std::exchange(other.was_lone_answer, false) &&
                    &other != &field)
                    collect(other.solution, why::records_had_no_puzzle, field.where);
            }
        }
        if (field.holds == holding::pair ||
            (field.holds == holding::full_board && field.name.means != meaning::puzzle)) {
            collect(
                field.solution,
                field.was_lone_answer ? why::records_had_no_puzzle : why::records_had_no_solution,
                field.where);
            field.solution = known;
        }
        const bool has_other =
            field.holds == holding::something_else || field.holds == holding::sentence;
        if (!has_other || field.name.stem == 0 || field.name.is_variable) return {};
        return demand(field.solution, why::record_has_no_solution, field.where);
    }

    /// A field with no name binds only a record with a full board.
    constexpr damage without_puzzle(account& field, const record_facts& record) {
        const field_name& name = field.name;
        const damage missing{&why::record_has_no_puzzle, field.where, 0, 0};
        if (field.holds < holding::boards) {
            if (record.has_board
                    ? record.has_answer && name.means == meaning::puzzle && !name.is_detail
                    : name.is_exact && name.means == meaning::puzzle && !name.is_variable)
                return missing;
            const bool binds = name.stem == 0
                                   ? record.has_answer
                                   : record.has_board || field.holds != holding::sentence;
            return binds && !name.is_variable ? demand(field.puzzle, *missing.cause, field.where)
                                              : damage{};
        }
        if (field.holds != holding::full_board || !record.has_answer) return {};
        field.was_lone_answer = record.is_item && field.puzzle != known;
        for (const account& other : *this) {
            if (field.was_lone_answer && other.depth == field.depth && other.puzzle == known)
                return missing;
        }
        return demand(field.solution, *missing.cause, field.where);
    }

    account accounts_[max_names]{};
    std::size_t count_ = 0;
};

SUDOKU_END

#endif
