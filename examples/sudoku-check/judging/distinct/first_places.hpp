#ifndef SUDOKU_CHECK_DISTINCT_FIRST_PLACES_HPP
#define SUDOKU_CHECK_DISTINCT_FIRST_PLACES_HPP

#include "identity.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

/// In eight bytes. No command line has more files, and no disk more lines.
struct place {
    std::uint64_t file : 24;  // among those of the run
    std::uint64_t line : 40;

    static place of(std::size_t file, std::int64_t line) {
        return {file & 0xFF'FFFF, static_cast<std::uint64_t>(line) & 0xFF'FFFF'FFFF};
    }
};

/// Where each puzzle of the run first stood.
class first_places {
public:
    /// None if it is new, and then it is remembered here.
    std::optional<place> before(identity&& puzzle, place here) {
        const auto look_in = [&](auto& places, auto& key) {
            const auto [found, is_new] = places.try_emplace(std::move(key), here);
            return is_new ? std::nullopt : std::optional{found->second};
        };
        auto* const form = std::get_if<packed_form>(&puzzle);
        return form != nullptr ? look_in(classic_, *form)
                               : look_in(others_, std::get<std::string>(puzzle));
    }

private:
    struct form_hash {
        // Without noexcept, each node would also store its hash.
        std::size_t operator()(const packed_form& form) const noexcept {
            return std::hash<std::string_view>{}(
                {reinterpret_cast<const char*>(form.data()), sizeof form});
        }
    };

    std::unordered_map<packed_form, place, form_hash> classic_;
    std::unordered_map<std::string, place> others_;
};

#endif
