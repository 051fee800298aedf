#include "identity.hpp"

#include <set>
#include <string>
#include <string_view>

namespace {

/// The next piece of a text, which starts with a separator.
std::string_view take_piece(std::string_view& text, std::string_view separator) {
    const std::string_view piece = text.substr(0, text.find(separator, 1));
    text.remove_prefix(piece.size());
    return piece;
}

std::string joined(const std::set<std::string>& items) {
    std::string text = "(";
    for (const std::string& item : items) text += item;
    return text + ')';
}

/// Those up to the End of the block in hand. Outside an Or, an And or an item with several lists is
/// just its parts.
std::set<std::string> take_items(std::string_view& line, bool is_choice) {
    std::set<std::string> items;
    while (!line.empty()) {
        std::string_view item = take_piece(line, ".");
        if (item == ".End") break;
        std::set<std::string> parts;
        if (item == ".And") {
            parts = take_items(line, false);
        } else if (item == ".Or") {
            parts = {".Or" + joined(take_items(line, true))};
        } else {
            const std::string start{take_piece(item, "~~")};
            do parts.insert(start + std::string{take_piece(item, "~~")});
            while (!item.empty());
        }
        if (is_choice) parts = {joined(parts)};
        items.merge(parts);
    }
    return items;
}

}  // namespace

std::string in_any_order(std::string_view line) { return joined(take_items(line, false)); }
