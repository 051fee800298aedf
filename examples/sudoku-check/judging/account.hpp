#ifndef SUDOKU_CHECK_ACCOUNT_HPP
#define SUDOKU_CHECK_ACCOUNT_HPP

#include "../writing/pictures/picture.hpp"
#include "distinct/identity.hpp"

#include <sudoku/validate.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A result, which the command may put in other words or under another name.
struct verdict {
    sudoku::result outcome{};
    std::string cause{};  // empty for the result's own
    std::string_view fault = name_of(outcome.kind());
    std::vector<sudoku::result> findings{};

    bool passes() const { return outcome && cause.empty(); }
};

/// What a search gives besides its verdict.
struct search_record {
    std::optional<std::int64_t> steps{};  // a budget of so many is enough
    std::string solution{};               // as a line, if it is wanted and there is just one
};

/// Where a board or puzzle stands in its file, and what reading had to say of it.
struct origin {
    std::int64_t line = 0;  // 0 for the whole file
    std::string name{};
    std::vector<std::string> notes{};  // on what was not checked
    bool has_unread_rules = false;
};

inline origin origin_of(const auto& entry) { return {entry.line(), std::string{entry.name()}}; }

/// All that there is to report of one board or puzzle. Making it writes nothing.
struct account : origin {
    std::int64_t column = 0;  // only damage has one
    std::string trouble{};    // that the library has no result for, in place of a verdict
    verdict found{};
    search_record search{};
    std::string printed{};             // for --print, without the end of its last line
    std::string drawing{};             // of a failure, for a terminal
    std::shared_ptr<picture> shown{};  // for --print svg
    std::optional<identity> form{};    // for --distinct
    std::size_t file = 0;              // among those of the run
};

#endif
