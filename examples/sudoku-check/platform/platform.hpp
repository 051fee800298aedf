#ifndef SUDOKU_CHECK_PLATFORM_PLATFORM_HPP
#define SUDOKU_CHECK_PLATFORM_PLATFORM_HPP

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// The command itself, which the platform starts with its arguments in UTF-8.
int run_command(const std::vector<std::string>& arguments);

/// What the standard library lacks. posix.cpp and windows.cpp each have all of it.
namespace platform {

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

/// As in POSIX: they give -1 and set `errno`, and a read gives what has arrived so far.
int open_to_read(const std::string& path);
std::ptrdiff_t read_some(int descriptor, char* bytes, std::size_t room);
void close_file(int descriptor);

/// Waits for no thread, but leaves the terminal as it was found.
[[noreturn]] void exit_at_once(int status);

/// Whether it is a terminal that understands escapes.
bool is_terminal(int descriptor);

/// The bytes of the first character of a text that starts outside ASCII, or 0 if it is not UTF-8.
std::size_t size_of_character(std::string_view text);

/// `std::thread` would have only 128 KB on musl, and a 32x32 search needs more.
inline constexpr std::size_t stack_of_a_thread = std::size_t{8} << 20;

/// Runs `work`, which must outlive it, on a new thread. Gives the call that waits for its end.
std::function<void()> start_thread(std::function<void()>& work);

}  // namespace platform

#endif
