#ifndef SUDOKU_CHECK_FPUZZLES_ITEMS_HPP
#define SUDOKU_CHECK_FPUZZLES_ITEMS_HPP

#include <sudoku/validate.hpp>

#include <cstddef>
#include <cstdlib>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

using cell = sudoku::cell;
using cells = std::vector<cell>;

inline bool share_an_edge(cell one, cell other) {
    return std::abs(one.row - other.row) + std::abs(one.column - other.column) == 1;
}

/// Writes ISS items. One that was written already is left out.
class item_writer {
public:
    std::string text;
    int side = 0;

    static std::string name_of(cell at) {
        constexpr std::string_view indexes = "123456789abcdefg";
        return {'R', indexes.at(static_cast<std::size_t>(at.row)), 'C',
                indexes.at(static_cast<std::size_t>(at.column))};
    }

    static std::string arguments(const cells& listed) {
        std::string names;
        for (const cell at : listed) names += '~' + name_of(at);
        return names;
    }

    void add(const std::string& start, const cells& listed = {}) {
        if (const std::string item = '.' + start + arguments(listed); written_.insert(item).second)
            text += item;
    }

    void add(const std::string& name, int number, const cells& listed) {
        add(name + '~' + std::to_string(number), listed);
    }

    static std::string given(cell at, const std::vector<int>& digits) {
        std::string item = '~' + name_of(at);
        for (const int digit : digits) item += '_' + std::to_string(digit);
        return item;
    }

    void allow(cell at, const std::vector<int>& digits) { add(given(at, digits)); }

    /// The `name` is Pair or PairX.
    void relate(const std::string& name, const std::vector<cells>& lists,
                const std::function<bool(int, int)>& relation) {
        constexpr std::string_view alphabet =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
        if (lists.empty()) return;
        std::string item = name + '~';
        for (int first = 0; first < side * side; first += 6) {
            std::size_t sextet = 0;
            for (int bit = first; bit < first + 6 && bit < side * side; ++bit) {
                sextet |= std::size_t{relation(bit / side + 1, bit % side + 1) ? 1U : 0U}
                          << (bit - first);
            }
            item += alphabet[sextet];
        }
        for (const cells& listed : lists) item += '~' + arguments(listed);
        add(item);
    }

private:
    std::set<std::string> written_;
};

#endif
