#ifndef SUDOKU_CORE_VERDICT_AS_TEXT_HPP
#define SUDOKU_CORE_VERDICT_AS_TEXT_HPP

#include <sudoku/core/result.hpp>

#include <concepts>
#include <cstddef>

namespace sudoku::why {

/// A result as a template argument: its sentence, empty for a pass.
struct verdict {
    char text[message::capacity + 1]{};

    template <std::same_as<bool> Truth>
    constexpr verdict(Truth /*mistake*/)
        : text{
              "require takes a result, not a bool: write validate where you have is_valid, "
              "validate_unique for has_unique_solution, and so on"} {}

    template <class Outcome>
        requires requires(Outcome outcome) {
            { outcome.message() } -> std::same_as<message>;
        }
    constexpr verdict(const Outcome& outcome) {
        if (outcome) return;
        const message sentence = outcome.message();
        for (std::size_t index = 0; index < sentence.size(); ++index) {
            text[index] = sentence.data()[index];
        }
    }

#if defined(__NVCC__)
    /// nvcc may hand the host compiler a template argument as the list of its members.
    constexpr verdict(const char (&letters)[message::capacity + 1]) {
        for (std::size_t index = 0; index < message::capacity; ++index)
            text[index] = letters[index];
    }
#endif

    constexpr bool is_pass() const { return text[0] == '\0'; }
};

#if __cpp_static_assert >= 202306L

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++26-extensions"
#endif
template <verdict Verdict>
struct gate {
    static constexpr bool is_pass = Verdict.is_pass();  // named, to spare the user a note
    static_assert(is_pass, std::string_view{Verdict.text});
    static constexpr bool has_passed = true;
};
#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#else

template <verdict Verdict>
struct because;

/// GCC prints the whole argument of an incomplete type on the line of the error.
template <verdict Verdict>
constexpr bool stop() {
    static_assert(sizeof(because<Verdict>) != 0);
    return true;
}

template <verdict Verdict>
struct gate {
    static constexpr bool has_passed = stop<Verdict>();
};

#endif

}  // namespace sudoku::why

#endif
