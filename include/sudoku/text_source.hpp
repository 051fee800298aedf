#ifndef SUDOKU_TEXT_SOURCE_HPP
#define SUDOKU_TEXT_SOURCE_HPP

#include <sudoku/detail/base/config.hpp>

#include <concepts>
#include <string_view>

SUDOKU_BEGIN

/// Gives a text piece by piece, and then an empty piece. Each piece but the last ends at the end of
/// a line, and must stay in place until the next call.
template <class Source>
concept text_source = std::move_constructible<Source> && requires(Source& source) {
    { source() } -> std::same_as<std::string_view>;
};

SUDOKU_END

#endif
