#ifndef SUDOKU_CHECK_INPUT_HPP
#define SUDOKU_CHECK_INPUT_HPP

#include "platform/platform.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// A file, or standard input for "-", as a `sudoku::text_source`: whole lines from a small buffer.
class input {
public:
    static constexpr std::size_t longest_line = std::size_t{64} << 20;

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

    std::string_view operator()() {
        held_ -= given_;
        std::memmove(buffer_.data(), buffer_.data() + given_, held_);
        given_ = std::exchange(put_back_, 0);
        if (keeps_quotes_ && !is_over_) given_ = outside_quotes(given_);
        while (given_ == 0 && !is_over_ && error_.empty()) read_more();
        return {buffer_.data(), given_};
    }

    /// Makes the next piece this text, which is the latest pieces over again.
    void put_back(const std::string& pieces) {
        const auto end_of_piece = buffer_.begin() + static_cast<std::ptrdiff_t>(given_);
        buffer_.insert(end_of_piece, pieces.begin(), pieces.end());
        held_ += pieces.size();
        put_back_ = pieces.size();
    }

    /// What has arrived after the latest piece.
    std::string_view pending() const { return {buffer_.data() + given_, held_ - given_}; }

    /// From now on a piece ends outside quotes where it can, for a field may span lines.
    void keep_quotes_together() { keeps_quotes_ = true; }

    /// Why reading stopped early; empty if it did not.
    const std::string& error() const { return error_; }
    bool met_a_long_line() const { return held_ > longest_line && !error_.empty(); }

private:
    static constexpr std::size_t block = std::size_t{1} << 16;  // small enough to stay in cache

    void read_more() {
        if (held_ == buffer_.size()) buffer_.resize(std::clamp(longest_line + 1, held_, 2 * held_));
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
        if (is_over_) {
            given_ = held_;
        } else if (const auto last = fresh.find_last_of("\r\n"); last != std::string_view::npos) {
            given_ = keeps_quotes_ ? outside_quotes(held_ + last + 1) : held_ + last + 1;
        }
        held_ += fresh.size();
    }

    /// The end of the last line with an even number of quotes before it, or else this `end`.
    std::size_t outside_quotes(std::size_t end) const {
        std::size_t found = end;
        bool is_quoted = false;
        for (std::size_t at = 0; at < end; ++at) {
            if (buffer_[at] == '"') is_quoted = !is_quoted;
            if (!is_quoted && (buffer_[at] == '\n' || buffer_[at] == '\r')) found = at + 1;
        }
        return found;
    }

    std::function<void()> before_waiting_;
    int descriptor_;
    std::vector<char> buffer_ = std::vector<char>(2 * block);  // it grows for a long line
    std::size_t held_ = 0;                                     // bytes in the buffer
    std::size_t given_ = 0;     // of those, the ones in the latest piece
    std::size_t put_back_ = 0;  // and after it, the ones that make the next
    bool is_over_ = false;
    bool keeps_quotes_ = false;
    std::string error_;
};

#endif
