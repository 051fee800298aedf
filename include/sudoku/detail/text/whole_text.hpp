#ifndef SUDOKU_DETAIL_TEXT_WHOLE_TEXT_HPP
#define SUDOKU_DETAIL_TEXT_WHOLE_TEXT_HPP

#include <sudoku/detail/base/text_argument.hpp>

#include <string_view>
#include <type_traits>
#include <utility>

SUDOKU_BEGIN_DETAIL

/// The source of a text that comes in one piece. `Held` is a `text_argument`, or a temporary string
/// that was moved here.
template <class Held>
class whole_text {
public:
    constexpr explicit whole_text(Held held) : held_(std::move(held)) {}

    constexpr text_argument whole() { return held_; }

    constexpr std::string_view operator()() {
        return std::exchange(is_given_, true) ? std::string_view{} : whole().text();
    }

private:
    Held held_;
    bool is_given_ = false;
};

template <class Source>
inline constexpr bool is_whole_text = false;
template <class Held>
inline constexpr bool is_whole_text<whole_text<Held>> = true;

using borrowed_text = whole_text<text_argument>;

template <class Text>
constexpr auto as_source(Text&& text) {
    using held = std::conditional_t<owns_its_text<Text>, std::remove_cv_t<Text>, text_argument>;
    return whole_text<held>{std::forward<Text>(text)};
}

SUDOKU_END

#endif
