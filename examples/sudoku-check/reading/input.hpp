#ifndef SUDOKU_CHECK_INPUT_HPP
#define SUDOKU_CHECK_INPUT_HPP

#include "../platform/platform.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// For a file, and for the JSON that a link unpacks to.
inline constexpr std::size_t longest_puzzle = std::size_t{1} << 20;

/// A file, or standard input for "-", in pieces from a small buffer. Each is whole lines, but may
/// end within one that is longer than any puzzle.
class input {
public:
    static constexpr std::size_t longest_line = std::size_t{64} << 20;
    static constexpr std::size_t sample_size = std::size_t{1} << 16;

    /// A read may wait for ever, so each comes after a call that can send on what is known.
    input(const std::string& path, std::function<void()> before_waiting)
        : before_waiting_(std::move(before_waiting)),
          descriptor_(path == "-" ? platform::standard_input : platform::open_to_read(path)) {
        if (descriptor_ < 0) error_ = std::strerror(errno);
    }
    input(const input&) = delete;
    input& operator=(const input&) = delete;
    ~input() {
        if (descriptor_ > platform::standard_input) platform::close_file(descriptor_);
    }

    /// The next piece, which starts with the last `kept` bytes of the latest.
    std::string_view next_piece(std::size_t kept) {
        if (std::exchange(is_given_, true)) {
            held_ -= whole_ - kept;
            std::memmove(buffer_.data(), buffer_.data() + whole_ - kept, held_);
            whole_ = is_over_ ? held_ : 0;
        }
        longest_uncut_ = std::max(4 * kept, longest_puzzle);
        const std::string_view lines = peek(1);
        sample_ += lines.substr(0, sample_size - sample_.size());
        return lines;
    }

    /// Before the first piece: whole lines of at least so many bytes, if the file has them.
    std::string_view peek(std::size_t least) {
        while (whole_ < least && !is_over_ && error_.empty()) read_more();
        return {buffer_.data(), whole_};
    }

    /// Before the first piece: what comes at once, with the end of a line that it has begun.
    std::string_view peek() {
        peek(1);
        return peek(std::min(held_, sample_size)).substr(0, sample_size);
    }

    /// The start of the file, to be read again in other ways.
    std::string sample() const {
        return (sample_ +
                std::string{buffer_.data() + whole_, std::min(held_ - whole_, sample_size)})
            .substr(0, sample_size);
    }

    /// Why reading stopped early; empty if it did not.
    const std::string& error() const { return error_; }
    bool met_a_long_line() const { return held_ > longest_line && !error_.empty(); }

private:
    static constexpr std::size_t block = std::size_t{1} << 16;  // small enough to stay in cache

    void read_more() {
        if (held_ == buffer_.size())
            buffer_.resize(std::clamp(whole_ + longest_line + 1, held_, 2 * held_));
        if (held_ == buffer_.size()) {
            error_ =
                "the line is longer than the limit of 64 MiB; the rest of the file was not read";
            return;
        }
        before_waiting_();
        const std::ptrdiff_t count = platform::read_some(descriptor_, buffer_.data() + held_,
                                                         std::min(block, buffer_.size() - held_));
        if (count < 0) {
            if (errno != EINTR) error_ = std::strerror(errno);
            return;
        }
        const std::string_view fresh{buffer_.data() + held_, static_cast<std::size_t>(count)};
        is_over_ = fresh.empty();
        const std::size_t last = fresh.find_last_of("\r\n");
        if (last != std::string_view::npos) whole_ = held_ + last + 1;
        held_ += fresh.size();
        if (is_over_ || held_ - whole_ > longest_uncut_) whole_ = held_;
    }

    std::function<void()> before_waiting_;
    int descriptor_;
    std::vector<char> buffer_ = std::vector<char>(2 * block);  // it grows for a long line
    std::size_t held_ = 0;                                     // bytes in the buffer
    std::size_t whole_ = 0;  // of those, the ones that may be given
    std::size_t longest_uncut_ = longest_puzzle;
    bool is_given_ = false;  // those were the latest piece
    bool is_over_ = false;
    std::string sample_;
    std::string error_;
};

/// What a reader takes its text from.
struct pieces_of {
    input* file;

    std::string_view operator()() const { return file->next_piece(0); }
    std::string_view extend(std::string_view rest) const { return file->next_piece(rest.size()); }
};

#endif
