#ifndef SUDOKU_TEXT_RECORDS_RECORDS_HPP
#define SUDOKU_TEXT_RECORDS_RECORDS_HPP

#include <sudoku/text/grids/texts.hpp>
#include <sudoku/text/records/held_boards.hpp>
#include <sudoku/text/records/rule_field.hpp>
#include <sudoku/text/records/siblings.hpp>

#include <cstdint>
#include <utility>

// The third layer: fields and their boards to entries. A board is held in the scope where it was
// found, and moves outwards as scopes close, until it is paired or plainly stands alone.
SUDOKU_BEGIN_DETAIL

/// What a scope is as a field of the one around it.
struct field_facts {
    std::uint32_t id;  // 0 if its siblings keep no account of it
    std::uint16_t qualifier;
    scope_kind kind;
    meaning means;
    bool is_named : 1;
    bool is_item : 1;
    bool is_exact : 1;
    bool is_detail : 1;
};

template <int Capacity>
class records {
public:
    using held = held_board<Capacity>;

    held_boards<Capacity> boards;
    bool follows_puzzle = false;  // the latest board was unfinished
    bool has_stopped = false;

    /// Whether a board on a plain line would be an entry at once.
    constexpr bool is_idle() const { return boards.is_empty() && !has_label_; }
    /// Whether a field since this line could state a rule, as a 1 in place of a 0 would.
    constexpr bool has_named_rule_since(std::int64_t line) const {
        return rules_.error.where.line >= line;
    }

    constexpr int depth() const { return depth_; }
    constexpr field_facts field() const { return scopes_[depth_]; }

    /// Or below a key that names one.
    constexpr bool is_in_board_field() const {
        bool is_in = label_ != meaning::none;
        for (int level = 1; level <= depth_; ++level)
            is_in = is_in || names_a_board(scopes_[level].means);
        return is_in;
    }

    /// The latest lines have come again.
    constexpr void repeat(std::int64_t first, std::int64_t lines) {
        if (record_line_ >= first) record_line_ += lines;
    }

    constexpr void open(const event& next, const notation& written) {
        scope& outer = scopes_[depth_];
        field_name name = next.name;
        const bool is_named = name.id != 0;
        if (is_named && comes_again(name, outer)) next_record(written);
        if (is_named && outer.kind <= scope_kind::section) {
            has_label_ =
                has_label_ || next.scope != scope_kind::section || names_a_board(name.means);
            if (names_a_board(name.means)) label_ = name.means;
        }
        if (outer.fields < 255 && (is_named || outer.kind > scope_kind::section)) ++outer.fields;
        if (!is_named && (outer.kind == scope_kind::line || outer.kind == scope_kind::record) &&
            outer.fields <= 8)
            name.id = std::uint32_t{outer.qualifier} << 8U | outer.fields;

        if (name.id != 0) siblings_.open(depth_ + 1, name, next.place);
        rules_.open(next, depth_ + 1);
        const bool is_item =
            is_named ? std::exchange(outer.last_stem, name.stem) == name.stem
                     : outer.kind != scope_kind::element && outer.kind != scope_kind::bullets;
        scopes_[++depth_] = {
            {name.id, name.qualifier, next.scope, is_named ? name.means : meaning::none, is_named,
             is_item, name.is_exact, name.is_detail},
            {}};
        if (next.scope == scope_kind::line) line_ = next.place;
        if (is_named) record_place_ = next.place;
    }

    constexpr void text(const field_text& text, const notation& written) {
        if (rules_.is_stated_by(text.bytes, static_cast<std::size_t>(written.side)))
            return stop(rules_.error);
        if (scopes_[depth_].means == meaning::title) titles_.add(text, depth_ - 1);
    }

    constexpr void note(content found) {
        if (found > scopes_[depth_].text) scopes_[depth_].text = found;
    }

    constexpr found_board<Capacity>& slot() { return boards.slot(); }

    constexpr void add(int depth, const notation& written) {
        held& added = boards.push();
        added.depth = depth;
        const auto row_at = [&](int row) { return added.cells + row * written.side; };
        const bool is_solution =
            scopes_[depth].means == meaning::solution || label_ == meaning::solution;
        if (added.is_full && !added.is_text && follows_puzzle && !is_solution &&
            !written.is_canvas() && is_map_of_regions(written.side, row_at)) {
            added.error = {&why::region_map, added.start, 0, 0};
            added.is_full = false;
        }
        follows_puzzle = !added.is_full && !is_damaged(added.error);
        for (int level = 0; level <= depth; ++level) scopes_[level].has_board = true;
        scopes_[depth].kind <= scope_kind::section ? arrive_plain(depth, written)
                                                   : arrive(depth, written);
    }

    /// The stand-in for a whole puzzle or, if it `is_full`, for a solution. Boards in the earlier
    /// lines of its field are a part of it.
    constexpr void add_text(text_place start, bool is_full, const notation& written) {
        for (const held* const one : boards.at(depth_)) {
            if (!one->has_moved && !one->is_text && !is_full) boards.remove(*one);
        }
        slot() = {start, {}, is_full, false, true, {}};
        add(depth_, written);
    }

    constexpr held* held_text(bool is_full) {
        for (held* const one : boards.at(-1)) {
            if (one->is_text && one->is_full == is_full) return one;
        }
        return nullptr;
    }

    /// If there is none, the boards around the one that is held become entries.
    constexpr bool has_room_for_text(bool is_full) {
        const held* const other = held_text(is_full);
        if (other == nullptr) return true;
        const auto here = boards.at(other->depth);
        boards.pair_by_names(here, true);
        pair_last_two(here, true);
        for (held* const one : here) release(*one);
        return false;
    }

    /// Once fields are chosen, each record `owes_a_puzzle` if one of its siblings has any.
    constexpr void close(const notation& written, bool owes_a_puzzle) {
        const scope& own = scopes_[depth_];
        scope& outer = scopes_[depth_ - 1];
        const bool is_sibling =
            own.kind == scope_kind::record ? !own.is_named : own.kind <= scope_kind::element;
        if (owes_a_puzzle && is_sibling && own.last_stem != 0 && !names_a_board(own.means)) {
            const field_name chosen{
                own.is_named ? outer.last_stem : 1U, 1, 0, meaning::puzzle, false, false, false};
            siblings_.open(depth_ + 1, chosen, record_place_).holds =
                own.has_puzzle  ? holding::puzzle
                : own.has_board ? holding::boards
                                : holding::nothing;
        }
        const holding holds = end_record(written);
        rules_.close(depth_);
        if (own.kind >= scope_kind::list || (own.is_named && own.fields > 1))
            siblings_.forget_below(depth_ + 1);
        if (auto* const field = own.id != 0 ? siblings_.find(depth_, own.id) : nullptr)
            field->holds = holds;
        const content text =
            own.is_named && own.text != content::nothing ? content::cells : own.text;
        if (text > outer.text) outer.text = text;
        if (own.kind == scope_kind::line) end_plain_line(own);
        if (own.kind == scope_kind::record && !own.has_board) follows_puzzle = false;
        --depth_;
        if (own.has_board) move_out(own, outer, written);
    }

    /// At `---`, two boards under any names may be a pair.
    constexpr void next_document(const notation& written) {
        has_documents_ = true;
        if (!scopes_[0].has_board) return;
        pair_last_two(boards.at(0), !scopes_[0].is_crowded);
        next_record(written);
    }

    constexpr void finish(const notation& written) {
        if (has_documents_) next_document(written);
        next_record(written);
    }

    constexpr void next_record(const notation& written) {
        end_record(written);
        for (held* const one : boards.at(depth_)) one->is_ready = true;
        scope& own = scopes_[depth_];
        own.fields = 0;
        own.has_board = own.has_puzzle = own.is_crowded = false;
        drop_label();
    }

    constexpr held& add_error(const damage& error) {
        held& added = boards.push();
        added.start = error.where;
        added.error = error;
        added.is_ready = true;
        added.is_text = false;
        return added;
    }

    /// The boards that are held back may be those that the error is about, so they are dropped.
    constexpr void stop(const damage& error) {
        for (const held* const one : boards.at(-1)) boards.remove(*one);
        add_error(error);
        has_stopped = true;
    }

private:
    /// And what has come in it so far.
    struct contents {
        std::uint16_t last_stem;  // of its fields
        std::uint8_t fields;
        content text;
        bool has_board : 1;  // at any depth
        bool has_puzzle : 1;
        bool is_crowded : 1;  // some of its boards have gone on
    };

    struct scope : field_facts, contents {};

    constexpr void release(held& one) {
        titles_.give(one.name, one.depth);
        one.is_ready = scopes_[one.depth].is_crowded = true;
        if (one.partner != 0) boards.partner_of(one)->is_ready = true;
    }

    constexpr void drop_label() {
        has_label_ = false;
        label_ = meaning::none;
    }

    /// A key or a tag that comes again starts the next record, unless it only goes on with a list.
    constexpr bool comes_again(const field_name& name, const scope& outer) {
        const auto* const before =
            outer.kind <= scope_kind::element ? siblings_.find(depth_ + 1, name.id) : nullptr;
        if (before == nullptr || before->holds == holding::unseen) return false;
        return before->holds >= holding::boards || name.means != meaning::none ||
               (outer.kind <= scope_kind::section && outer.last_stem != name.stem) ||
               (!outer.has_board && !titles_.has(depth_));
    }

    /// Two boards are a pair if they `are_all` that a record has, or have no names and are all of a
    /// line. Unless names or blanks tell them apart, the second stays an entry too.
    constexpr void pair_last_two(const typename held_boards<Capacity>::selection& all,
                                 bool are_all) {
        if (all.size < 2) return;
        held* first = all.items[all.size - 2];
        held* second = all.items[all.size - 1];
        if (!first->is_single() || !second->is_single() || first->is_inner || second->is_inner)
            return;
        const bool are_a_line =
            !first->is_keyed && !second->is_keyed && first->start.line == second->start.line &&
            (all.size == 2 || all.items[all.size - 3]->start.line != first->start.line);
        const bool has_damage = is_damaged(first->error) || is_damaged(second->error);
        const bool are_fields =
            are_all && all.size == 2 && (first->has_moved || first->is_keyed || second->has_moved);
        if (!are_a_line && (!are_fields || (has_damage && !first->is_keyed))) return;
        const bool is_named =
            (first->role == meaning::solution) != (second->role == meaning::solution);
        if (is_named && first->role == meaning::solution) std::swap(first, second);
        boards.pair(*first, *second, !is_named && first->is_full == second->is_full && !has_damage);
    }

    /// The keys above a plain board say what it is, and with none it stands alone.
    constexpr void arrive_plain(int depth, const notation& written) {
        const auto here = boards.at(depth);
        held& newest = here.back();
        if (has_label_ && !newest.is_keyed && newest.is_single()) {
            newest.is_keyed = true;
            newest.role = label_;
            return arrive(depth, written);
        }
        drop_label();
        for (held* const one : here) release(*one);
        if (scopes_[depth].fields == 0) scopes_[depth].has_board = false;
        titles_.drop(depth);
    }

    /// After a board has come to a scope, lets earlier ones go. Loose keys hold back only what a
    /// name may yet pair, and other scopes what there is room for.
    constexpr void arrive(int depth, const notation& written) {
        const scope& own = scopes_[depth];
        if (own.kind <= scope_kind::section) drop_label();
        auto here = boards.at(depth);
        const bool is_full = boards.at(-1).size > boards.most_held_back;
        if (here.size < 2 && !is_full) return;
        const held& newest = here.back();
        const bool may_be_pair =
            here.size == 2 && !own.is_crowded && here.items[0]->is_full != newest.is_full;
        const bool is_loose = own.kind == scope_kind::document || own.kind == scope_kind::bullets;
        if (is_loose || is_full) boards.pair_by_names(here, is_loose);
        --here.size;
        if (here.size > 0 && here.back().start.line != newest.start.line)
            pair_last_two(here, false);
        if (is_full) boards.drop_remarks(boards.at(depth), true, written.area);
        release_before(newest, is_loose && !may_be_pair);
    }

    constexpr void release_before(const held& newest, bool takes_all) {
        for (held* const one : boards.at(-1)) {
            if (one->is_attached || one->is_ready) continue;
            const int count = boards.at(-1).size;
            const bool waits = one == &newest || boards.partner_of(*one) == &newest ||
                               (one->is_single() && names_a_board(one->role) &&
                                one->role != newest.role && count <= boards.most_held_back + 1);
            takes_all = takes_all && !waits;
            if (takes_all || (!waits && count > boards.most_held_back)) release(*one);
        }
    }

    /// Pairs the boards of the innermost scope, and sees that none is missing. Gives what it held.
    constexpr holding end_record(const notation& written) {
        scope& own = scopes_[depth_];
        record_facts facts{depth_ + 1, own.has_board, own.is_item};
        holding holds = own.text == content::nothing    ? holding::nothing
                        : own.text == content::sentence ? holding::sentence
                                                        : holding::something_else;
        if (own.has_board) {
            pair_boards(written);
            holds = sum_up(facts);
        }
        if (own.kind == scope_kind::line && own.fields == 0 && own.text != content::nothing &&
            holds >= holding::full_board) {
            // Words have no positions, so they are one field.
            siblings_.open(facts.depth, {1, 0, 0, meaning::none, false, false, false}, line_)
                .holds = holds;
            own.fields = 1;
        }
        if (own.fields == 0) return holds;
        if (const damage error = siblings_.end_record(facts);
            is_damaged(error) && !facts.has_damage) {
            for (const held* const one : boards.at(depth_)) boards.remove(*one);
            titles_.give(add_error(error).name, depth_);
            own.has_board = own.has_puzzle = true;
            holds = holding::boards;
        }
        if (is_damaged(siblings_.late)) add_error(std::exchange(siblings_.late, {}));
        titles_.drop(depth_);
        return holds;
    }

    constexpr void pair_boards(const notation& written) {
        scope& own = scopes_[depth_];
        const bool is_prose = own.fields == 0 && own.text >= content::words &&
                              own.kind != scope_kind::line &&
                              scopes_[depth_ > 0 ? depth_ - 1 : 0].kind != scope_kind::line;
        auto here = boards.at(depth_);
        for (held* const one : here) {
            one->is_remark = one->is_remark || is_prose;
            own.has_puzzle =
                own.has_puzzle || (!one->is_full && !(one->is_remark && is_damaged(one->error)));
        }
        if (own.fields > 0 || own.kind == scope_kind::line) {
            boards.drop_remarks(here, own.has_puzzle, written.area);
            here = boards.at(depth_);
        }
        boards.pair_by_names(here, false);
        if (own.kind != scope_kind::document && own.kind < scope_kind::list)
            pair_last_two(here, !own.is_crowded);
    }

    constexpr holding sum_up(record_facts& facts) {
        const scope& own = scopes_[depth_];
        const auto here = boards.at(depth_);
        bool is_whole = !own.is_crowded && here.size > 0;
        bool has_named_puzzle = false;
        for (held* const one : here) {
            titles_.give(one->name, depth_);
            one->is_only_board =
                here.size == 1 && (one->is_only_board || (one->is_keyed && !own.is_crowded));
            is_whole = is_whole && !one->is_remark && !is_damaged(one->error);
            has_named_puzzle = has_named_puzzle || one->role == meaning::puzzle;
            facts.has_answer = facts.has_answer || one->is_full;
            facts.has_damage = facts.has_damage || is_damaged(one->error);
        }
        facts.has_puzzle = facts.has_damage || own.has_puzzle;
        facts.has_answer = facts.has_answer && !has_named_puzzle;
        if (is_whole && here.size == 1)
            return own.has_puzzle ? holding::puzzle : holding::full_board;
        return is_whole && here.size == 2 && own.has_puzzle && facts.has_answer && own.fields == 0
                   ? holding::pair
                   : holding::boards;
    }

    /// Text with a figure, right after a line with an id and a board, is a record that lost its
    /// board.
    constexpr void end_plain_line(const scope& own) {
        const bool is_alike =
            own.fields > 1 ||
            own.text >= (record_has_fields_ ? content::fields : content::words_and_digits);
        const bool is_lost = !own.has_board && own.text != content::nothing &&
                             ((own.text == content::small_board && own.fields > 1) ||
                              (is_alike && line_.line == record_line_ + 1));
        if (is_lost) add_error({&why::record_has_no_board, line_, 0, 0});
        const auto here = boards.at(depth_);
        if (is_lost || (here.size > 0 && own.text != content::nothing &&
                        here.items[0]->start.column > 2 && !is_damaged(here.items[0]->error)))
            record_line_ = line_.line;
        if (own.has_board) record_has_fields_ = here.size > 0 && here.back().has_moved;
    }

    static constexpr bool is_item_of(const scope& outer, const held& one) {
        if (outer.kind == scope_kind::bullets) return !names_a_board(one.role) || !one.is_single();
        return outer.kind == scope_kind::list ||
               (one.is_inner && !outer.is_named && outer.kind != scope_kind::element);
    }

    static constexpr void take_role(held& one, const scope& own) {
        if (own.means == meaning::solution ||
            (own.means == meaning::puzzle && one.role == meaning::none)) {
            one.role = own.means;
            one.qualifier = own.qualifier;
        }
    }

    /// The boards of a scope that has closed become those of the one around it, or stand alone.
    constexpr void move_out(const scope& own, scope& outer, const notation& written) {
        const bool is_line = own.kind == scope_kind::line || own.kind == scope_kind::code_line;
        const bool is_top = outer.kind <= scope_kind::section;
        bool has_moved = false;
        for (held* const one : boards.at(depth_ + 1)) {
            const bool was_listed = own.kind == scope_kind::bullets && one->has_moved;
            one->is_inner = one->is_inner || (one->has_moved && (one->is_keyed || own.fields > 1));
            take_role(*one, own);
            one->has_moved =
                own.kind != scope_kind::line || is_top;  // lines below a key are its text
            one->is_keyed = one->is_keyed || own.is_named;
            one->depth = depth_;
            const bool is_item = is_top ? !is_line : is_item_of(outer, *one);
            const bool is_doubt =
                one->is_remark && is_damaged(one->error) && own.kind >= scope_kind::list;
            one->is_ready = (was_listed || (is_item && !own.is_named)) && !is_doubt;
            has_moved = has_moved || !one->is_ready;
        }
        outer.has_board = true;
        outer.has_puzzle = outer.has_puzzle || (own.has_puzzle && (own.is_named || !is_top));
        // An item that waits for a solution in the next one must not be overtaken.
        for (held* const one : boards.at(depth_))
            one->is_ready = !has_moved && outer.kind == scope_kind::bullets;
        if (!has_moved) return;
        const bool is_plain = is_line && is_top;
        is_plain ? arrive_plain(depth_, written) : arrive(depth_, written);
    }

    scope scopes_[max_nesting + 1]{};
    int depth_ = 0;
    siblings siblings_;
    rule_field rules_;
    titles titles_;
    meaning label_ = meaning::none;  // what the keys above say of a plain board
    bool has_label_ = false;
    bool has_documents_ = false;
    text_place record_place_{};  // of the latest field with a name
    text_place line_{};          // the latest plain one
    std::int64_t record_line_ = -1;
    bool record_has_fields_ = false;
};

SUDOKU_END

#endif
