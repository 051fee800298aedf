#ifndef SUDOKU_ISS_SPELLER_HPP
#define SUDOKU_ISS_SPELLER_HPP

#include <sudoku/iss/normal_forms.hpp>
#include <sudoku/iss/variant_puzzle.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

// Writes a puzzle as ISS text: rule_reader.hpp and block_reader.hpp in reverse. What ISS lacks
// becomes items with the same solutions. Inside an Or every item came from a text, and stays one.
SUDOKU_BEGIN_DETAIL

template <class Puzzle>
class speller {
public:
    constexpr speller(const Puzzle& puzzle, const any_function<void(char)>& out)
        : puzzle_(puzzle), out_(out) {}

    constexpr result write() {
        if (side_ == 0) {
            layout_.report_flaw(keep_first{&fault_});
            return fault_;
        }
        write_board();
        name_count names[most_rule_names];
        std::uint16_t names_seen = 0;
        bool has_numbered[2]{};  // marks of each kind, which ISS's negative rules do not see
        held_.all_items([&](const coded_item& item) {
            blamed_.rule = item.type().facts->name;
            blamed_.index = count_name(blamed_.rule, names, names_seen);
            if (item.type().is_mark && is_on_an_edge(item.cells()) && !has_usual_clue(item))
                has_numbered[static_cast<int>(item.type().mark)] = true;
            write_item(item);
            return bool{fault_};
        });
        if (held_.is_strict[0]) write_negative(negative_kropki, "StrictKropki", has_numbered[0]);
        if (held_.is_strict[1]) write_negative(negative_xv, "StrictXV", has_numbered[1]);
        keep_within(text_size_, max_puzzle_text, why::bytes_of_text);
        keep_within(code_size_, max_puzzle_code, why::bytes_of_rules);
        return fault_;
    }

private:
    // Characters and arguments.

    constexpr void put(char letter) {
        ++text_size_;
        out_(letter);
    }
    constexpr void put(std::string_view text) {
        for (const char letter : text) put(letter);
    }
    constexpr void put(const packed_name& name) {
        for (int nth = 0; nth < name.size; ++nth)
            put(static_cast<char>(name.words[nth / 9] >> 7 * (nth % 9) & 0x7F));
    }
    constexpr void put(char before, int number) {
        message figures;
        append_number(figures, number);
        put(before);
        put(std::string_view{figures});
    }
    constexpr void put(const cell_list& cells) {
        const auto figure = [](int index) { return static_cast<char>(symbol_of(index + 1) | ' '); };
        for (const cell at : cells) {
            for (const char letter : {'~', 'R', figure(at.row), 'C', figure(at.column)})
                put(letter);
        }
    }

    constexpr void open(std::string_view name) {
        list_form_ = syntax::pieces;
        put('.');
        put(name);
    }
    constexpr void open(const coded_item& item) {
        open("");
        put(item.type().name);
    }

    constexpr void refuse(const std::string_view& needed, const cell_list& cells) {
        blamed_.phrase = &needed;
        if (fault_) fault_ = result{blamed_, cells};
    }
    constexpr void keep_within(std::int64_t size, int limit, const std::string_view& unit) {
        if (fault_ && size > limit) fault_ = past_limit(why::puzzle_is_too_large, limit, unit);
    }

    // What is known of an item.

    static constexpr bool is_on_an_edge(const cell_list& cells) {
        return cells.size() == 2 && distance(cells[0], cells[1]) == 1;
    }

    static constexpr bool is_called(const coded_item& item, std::string_view name) {
        return *item.type().facts->name == name;
    }

    constexpr int clue_of(const coded_item& item) const {
        const auto usual = item.type().usual_clue;
        return item.number() != no_clue      ? item.number()
               : is_called(item, cage::name) ? 0
                                             : usual(side_);
    }

    constexpr bool has_usual_clue(const coded_item& item) const {
        return item.number() == no_clue || item.number() == item.type().usual_clue(side_);
    }

    constexpr bool passes(const any_test& test, std::initializer_list<digit_bits> digits) const {
        const int count = static_cast<int>(digits.size());
        return (!test.forbids_repeats || !has_repeat(digits.begin(), count)) &&
               test.call(test, {digits.begin(), count, side_});
    }

    constexpr pair_key key_of(const any_test& test) const {
        return {side_, [&](int a, int b) { return passes(test, {bit_of(a), bit_of(b)}); }};
    }

    /// What its rule would ask of just two cells, which is its last constraint on them.
    constexpr pair_key key_of(const coded_item& item) const {
        std::uint8_t bytes[item_body + 2]{item.bytes[item_kind], 2};
        for (int nth = item_number; nth < item_body; ++nth) bytes[nth] = item.bytes[nth];
        bytes[item_body + 1] = 1;
        pair_key key;
        coded_item{bytes, item.tables, item.types}.all_constraints(
            geometry_of(puzzle_.rules()), [&](const listed_constraint& next) {
                key = key_of(next.test);
                return true;
            });
        return key;
    }

    constexpr bool has_usual_regions() const {
        const box_layout usual = box_layout::with_usual_boxes(side_);
        bool has_them = has_usual_boxes(side_) && layout_.has_regions();
        for (int index = 0; has_them && index < side_ * side_; ++index)
            has_them =
                layout_.region_of(cell_at(index, side_)) == usual.region_of(cell_at(index, side_));
        return has_them;
    }

    // Items.

    constexpr void write_board() {
        open("Shape");
        put('~', side_);
        put('x', side_);
        if (!has_usual_regions()) {
            open(layout_.has_regions() ? "NoBoxes.Jigsaw~" : "NoBoxes");
            for (int index = 0; layout_.has_regions() && index < side_ * side_; ++index)
                put(symbol_of(layout_.region_of(cell_at(index, side_)) + 1));
        }
        bool has_givens = false;
        for_each_cell(puzzle_.givens(), board_size{side_, side_}, [&](cell at, char symbol) {
            if (symbol == '.') return true;
            if (!std::exchange(has_givens, true)) open("");
            put(cell_list{at});
            put('_', digit_of(symbol));
            return true;
        });
    }

    constexpr void write_item(const coded_item& item) {
        const cell_list cells = cells_in_normal_order(item);
        switch (item.type().form) {
            case syntax::flag: return open(item);
            case syntax::diagonal:
                return open(is_called(item, main_diagonal_rule::name) ? "Diagonal~-1"
                                                                      : "Diagonal~1");
            case syntax::jigsaw: return write("AllDifferent", cells);
            case syntax::givens:
                return write_given(cells[0], static_cast<digit_bits>(item.number()));
            case syntax::sandwich:
            case syntax::both_ends: return write_outside(item, cells);
            case syntax::little_killer: return write_little_killer(item, cells);
            case syntax::marks: return write_mark(item, cells);
            case syntax::sum:
                return write_sum(item.number(), cells, [&](int nth) { return item.weight(nth); });
            case syntax::pill: return write_pill_arrow(item, cells);
            case syntax::region_sum:
                if (layout_.has_regions() || item.body_size() == 1) break;
                [[fallthrough]];  // its regions were not the layout's
            case syntax::parts:
            case syntax::equal_parts: return write_parts(item);
            case syntax::quad:
            case syntax::digits: return write_digits(item, cells);
            case syntax::indexing: return write_indexers(item, cells);
            case syntax::pair:
            case syntax::old_pair: return write_pairs(syntax::pair, key_of(item), cells);
            case syntax::every_pair:
            case syntax::old_every_pair:
                return write_pairs(syntax::every_pair, key_of(item), cells);
            case syntax::regex:
            case syntax::nfa: return write_machine(item, cells);
            case syntax::any_of: return write_block("Or", item);
            case syntax::all_of: return write_alternative(item);
            case syntax::pieces: return write_pieces(item);
            case syntax::entropic:
                if (side_ != 9) return write_pieces(item);
                break;
            case syntax::sum_line: return write_sum_line(item, cells);
            case syntax::cage:
            case syntax::whisper:
            case syntax::lockout:
            case syntax::rellik:
            case syntax::number_and_cells: return write_with_clue(item, cells);
            default: break;
        }
        open(item);
        if (item.type().form == syntax::look_and_say) {
            put('~');
            for (int nth = 0; nth < item.body_size(); ++nth)
                put(static_cast<char>(item.body()[nth]));
        }
        put(cells);
    }

    constexpr void write(std::string_view name, const cell_list& cells) {
        open(name);
        put(cells);
    }

    constexpr void write_given(cell at, digit_bits digits) {
        write("", {at});
        for (const int digit : digit_set::from_bits(digits)) put('_', digit);
    }

    /// For a clue that no digits meet, and that ISS would read otherwise or not at all.
    constexpr void write_impossible() { open("Or.End"); }

    /// In ISS a number below 1 has meanings of its own.
    constexpr void write_with_clue(const coded_item& item, const cell_list& cells) {
        if (item.number() != no_clue && item.number() <= 0) {
            if (is_called(item, cage::name)) return write_impossible();
            if (is_called(item, rellik_cage::name)) return write("AllDifferent", cells);
            if (is_called(item, lockout_line::name)) return refuse(why::a_number_above_0, cells);
        }
        open(item);
        put('~', clue_of(item));
        put(cells);
    }

    constexpr void write_sum_line(const coded_item& item, const cell_list& cells) {
        if (item.number() > 30) return refuse(why::a_sum_up_to_30, cells);
        open("SumLine");
        put('~', item.number());
        put(cells);
        if (is_called(item, sum_loop::name)) put(std::string_view{"~LOOP"});
    }

    constexpr void write_mark(const coded_item& item, const cell_list& cells) {
        const item_type& type = item.type();
        const bool is_misplaced = depth_ > 0 && held_.is_strict[static_cast<int>(type.mark)];
        if (!type.is_mark || !is_on_an_edge(cells) || !has_usual_clue(item) || is_misplaced)
            return write_pairs(syntax::pair, key_of(item), cells);
        open(item);
        put(cells);
    }

    template <class Rule>
    constexpr void write_negative(const Rule& rule, std::string_view name, bool is_edge_by_edge) {
        if (!is_edge_by_edge) return open(name);
        const pair_key key{side_, Rule::allows};
        rule.resolved_among(puzzle_.rules())
            .constraints(geometry_of(puzzle_.rules()),
                         [&](const cell(&pair)[2], const auto& /*test*/) {
                             code_size_ += item_body + 2;
                             write_pairs(syntax::pair, key, pair);
                         });
    }

    /// Each cell stands once with its whole weight, or again if that is more than ISS takes.
    constexpr void write_sum(int total, const cell_list& cells, const auto& weight_of) {
        cell_list terms;
        int weights[max_constraint_cells + 1]{};
        bool are_all_ones = true;
        for (const cell at : set_of(cells)) {
            int rest = 0;
            for (int nth = 0; nth < size_of(cells); ++nth)
                rest += nth_of(cells, nth) == at ? weight_of(nth) : 0;
            are_all_ones = are_all_ones && rest == 1;
            do {
                constexpr int most = max_text_weight;
                rest -= weights[terms.size()] = rest > most ? most : rest < -most ? -most : rest;
                terms.push_back(at);
            } while (rest != 0 && terms.is_intact());
        }
        if (!terms.is_intact()) return refuse(why::fewer_or_smaller_weights, cells);
        open("Sum");
        put('~', total);
        if (!are_all_ones) put(std::string_view{"_="});
        for (std::size_t nth = 0; !are_all_ones && nth < terms.size(); ++nth)
            put('_', weights[nth]);
        put(terms);
    }

    /// ISS sorts a pill's cells, so one that is read in another order becomes a sum.
    constexpr void write_pill_arrow(const coded_item& item, const cell_list& cells) {
        const int size = item.number();
        bool is_sorted = true;
        for (int nth = 1; nth < size; ++nth)
            is_sorted = is_sorted && goes_on_in_a_pill(nth_of(cells, nth - 1), nth_of(cells, nth));
        if (is_sorted) return write_with_clue(item, cells);
        constexpr int places[] = {-1, -10, -100};
        write_sum(0, cells, [&](int nth) { return nth < size ? places[size - 1 - nth] : 1; });
        for (int nth = 1; nth < size && side_ > 9; ++nth)
            write_given(nth_of(cells, nth), digits_up_to(9));
    }

    /// Each part is sorted, and then the parts.
    constexpr void write_parts(const coded_item& item) {
        const bool are_sums = item.type().form != syntax::equal_parts;
        const auto parts = rule_in<parted_list, stored_as::parts>(item);
        open(are_sums ? "EqualSum" : "SameValues");
        if (!are_sums) put('~', parts.count());
        bool is_written[max_constraint_cells]{};
        for (int written = 0; written < parts.count(); ++written) {
            int next = none;
            for (int part = 0; part < parts.count(); ++part) {
                if (!is_written[part] &&
                    (next == none || precedes(in_reading_order(parts.part(part)),
                                              in_reading_order(parts.part(next)))))
                    next = part;
            }
            is_written[next] = true;
            if (are_sums && written > 0) put(std::string_view{"~-"});
            put(in_reading_order(parts.part(next)));
        }
    }

    constexpr void write_digits(const coded_item& item, const cell_list& cells) {
        const cell corner = cells[0];
        const bool is_quadruple = item.type().form == syntax::quad;
        const bool is_quad = is_quadruple && cells == list_of(4, [&](int nth) {
                                                 return moved(corner, cell_at(nth, 2));
                                             });
        const bool is_apart = is_quad && open_clue(item, corner);
        if (is_quadruple && !is_quad) open("ContainAtLeast");
        if (!is_quadruple) open(item);
        if (is_quad) put(cell_list{corner});
        rule_data data;
        item.describe(data, {});
        for (int nth = 0; const int digit : data.digits.all())
            put(is_quad || nth++ == 0 ? '~' : '_', digit);
        if (!is_quad) put(cells);
        if (is_apart) open("End");
    }

    /// Of two clues of one type in one place of a block ISS keeps only the last, so the second gets
    /// a block of its own. True if it has one.
    constexpr bool open_clue(const coded_item& item, cell place) {
        const auto key =
            static_cast<std::uint16_t>(256 * item.bytes[item_kind] + index_of(place, 16));
        int same = 0;
        while (same < clue_count_ && clues_[same] != key) ++same;
        const bool is_second = depth_ == 0 && same < clue_count_;
        if (depth_ == 0 && !is_second) clues_[clue_count_++] = key;
        if (is_second) open("And");
        open(item);
        return is_second;
    }

    /// That of a straight line from edge to edge, or else none.
    constexpr cell step_across(const cell_list& line) const {
        const cell first = line[0];
        const cell step =
            line.size() == 1 ? cell{0, 1} : moved(line[1], {-first.row, -first.column});
        const auto walked = [&](int nth) {
            return moved(first, {nth * step.row, nth * step.column});
        };
        const bool crosses = line == list_of(size_of(line), walked) &&
                             !is_on_board(walked(-1), side_) &&
                             !is_on_board(walked(size_of(line)), side_);
        return crosses ? step : cell{};
    }

    /// ISS names a diagonal by the one end from which it runs along it.
    constexpr void write_little_killer(const coded_item& item, const cell_list& line) {
        const cell step = step_across(line);
        if (distance(step, {}) != 2)
            return write_sum(item.number(), line, [](int /*nth*/) { return 1; });
        const cell_list down = in_reading_order(line);
        const bool starts_at_top = (step.row == step.column ? down[0].column : down[0].row) == 0;
        const cell start = down[starts_at_top ? 0 : down.size() - 1];
        const bool is_apart = open_clue(item, start);
        put('~', item.number());
        put(cell_list{start});
        if (is_apart) open("End");
    }

    constexpr void write_outside(const coded_item& item, const cell_list& line) {
        const cell step = step_across(line);
        const bool has_ends = item.type().form == syntax::both_ends;
        if (distance(step, {}) != 1) return refuse(why::a_whole_line, line);
        if (has_ends && item.number() <= 0) return write_impossible();
        const bool is_row = step.row == 0;
        const int nth = is_row ? line[0].row : line[0].column;
        const bool is_from_the_end = has_ends && step < cell{};
        const bool is_apart = open_clue(item, {nth, (is_row ? 2 : 0) + (is_from_the_end ? 1 : 0)});
        if (!has_ends) put('~', item.number());
        put('~');
        put(is_row ? 'R' : 'C', nth + 1);
        if (is_from_the_end) put('~');
        if (has_ends) put('~', item.number());
        if (is_apart) open("End");
    }

    /// Each cell indexes by itself.
    constexpr void write_indexers(const coded_item& item, const cell_list& cells) {
        const std::string_view name =
            is_called(item, row_indexer::name) ? "Indexing~R" : "Indexing~C";
        if (depth_ > 0) return write(name, cells);
        code_size_ += item_body * (size_of(cells) - 1);
        for (const cell at : cells) write(name, {at});
    }

    /// For a rule that its constraints on one or two cells, and its groups, say all of.
    constexpr void write_pieces(const coded_item& item) {
        if (is_called(item, disjoint_groups_rule::name) && has_usual_regions())
            return open("DisjointSets");
        code_size_ -= item_body + item.body_size() + item.size();
        item.all_constraints(geometry_of(puzzle_.rules()), [&](const listed_constraint& next) {
            const cell_list cells =
                list_of(next.cells.count, [&](int nth) { return next.cells[nth]; });
            const int before = static_cast<int>(text_size_);
            if (next.test.is_exact) {
                write("AllDifferent", cells);
            } else if (cells.size() == 1) {
                digit_bits digits = 0;
                for (int digit = 1; digit <= side_; ++digit)
                    digits |= passes(next.test, {bit_of(digit)}) ? bit_of(digit) : 0;
                if (digits != digits_up_to(side_)) write_given(cells[0], digits);
            } else if (cells.size() == 2 &&
                       !key_of(next.test).is([](int /*a*/, int /*b*/) { return true; })) {
                write_pairs(syntax::pair, key_of(next.test), cells);
            }
            if (text_size_ != before) code_size_ += item_body + size_of(cells);
            return true;
        });
    }

    /// It goes on with the latest item if that has the same key, as does a machine.
    constexpr void write_pairs(syntax form, pair_key key, cell_list cells) {
        if (form == syntax::pair &&
            (key == key.reversed() ? precedes(reversed(cells), cells) : key.leans_down())) {
            key = key.reversed();
            cells = reversed(cells);
        }
        if (is_on_an_edge(cells) && key.is([](int a, int b) { return a < b; }))
            return write("GreaterThan", reversed(cells));
        if (cells.size() == 2 && key.is([](int a, int b) { return a == b; }))
            return write("SameValues~2", cells);
        if (list_form_ != form || list_key_ != key) {
            open(form == syntax::pair ? "Pair~" : "PairX~");
            key.write([&](char letter) { put(letter); });
        }
        list_form_ = form;
        list_key_ = key;
        put('~');
        put(cells);
    }

    /// A pattern's text is not kept, so it is written as its machine.
    constexpr void write_machine(const coded_item& item, const cell_list& cells) {
        if (list_form_ != syntax::nfa || list_table_ != item.number()) {
            open("NFA~");
            const auto put_letter = [&](char letter) { put(letter); };
            machine_writer{item.tables + item.number(), put_letter}.write();
        }
        list_form_ = syntax::nfa;
        list_table_ = item.number();
        put('~');
        const std::uint8_t* separator = item.body();
        for (int nth = 0; nth <= item.size(); ++nth) {
            for (; separator != item.places() && *separator == nth; ++separator)
                put(std::string_view{"~-"});
            if (nth < item.size()) put(cell_list{nth_of(cells, nth)});
        }
    }

    constexpr void write_block(std::string_view name, const coded_item& block) {
        keep_within(++depth_, max_nested_blocks, why::nested_blocks);
        open(name);
        block.all_children([&](const coded_item& child) {
            write_item(child);
            return true;
        });
        open("End");
        --depth_;
    }

    constexpr void write_alternative(const coded_item& all) {
        const coded_item first = all.first_child();
        if (all.body_size() == 0 || first.places() + first.size() != all.places())
            return write_block("And", all);
        list_form_ = syntax::pieces;
        write_item(first);
    }

    const Puzzle& puzzle_;
    const any_function<void(char)>& out_;
    decltype(layout_of(puzzle_.rules())) layout_ = layout_of(puzzle_.rules());
    decltype(added_to(puzzle_.rules())) held_ = added_to(puzzle_.rules());
    int side_ = puzzle_.rules().side();

    result fault_;
    finding blamed_{.cause = &why::cannot_be_written};  // the rule in hand
    std::int64_t text_size_ = 0;
    int code_size_ = held_.code_size;  // of the puzzle that reading the text will give
    int depth_ = 0;

    // The latest item, if more lists of cells may follow it.
    syntax list_form_ = syntax::pieces;
    pair_key list_key_;
    int list_table_ = 0;

    std::uint16_t clues_[max_puzzle_code / (item_body + 1)]{};  // the type and the place of each
    int clue_count_ = 0;
};

/// It first tries with no output, so that a puzzle is written whole or not at all.
template <class Board, int Side, std::size_t CodeSize, std::size_t TableSize>
constexpr result spell_puzzle(const held_puzzle<Board, Side, CodeSize, TableSize>& puzzle,
                              const auto& put) {
    const auto drop = [](char /*letter*/) {};
    const result tried = speller{puzzle, erase<void(char)>(drop)}.write();
    return tried ? speller{puzzle, erase<void(char)>(put)}.write() : tried;
}

SUDOKU_END

#endif
