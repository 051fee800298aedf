#ifndef SUDOKU_CHECK_BOARD_TEXT_HPP
#define SUDOKU_CHECK_BOARD_TEXT_HPP

#include "input.hpp"
#include "other_formats.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <utility>

/// What the reader of boards is given. One type spares the build a reader for each kind of text.
using text_pieces = std::function<std::string_view()>;

inline text_pieces in_one_piece(std::string_view text) {
    return [text]() mutable { return std::exchange(text, {}); };
}

/// A file, up to any whole puzzle in it. Its start is kept, to be read again in other ways.
class board_text {
public:
    static constexpr std::size_t sample_size = std::size_t{1} << 16;

    board_text(input& file, bool may_hold_puzzles)
        : file_(file), can_give_back_(may_hold_puzzles) {}

    std::string_view operator()() {
        if (has_met_a_puzzle_) return {};
        std::string_view lines = file_();
        const std::size_t end = find_other_format(lines);
        has_met_a_puzzle_ = end != std::string_view::npos;
        if (has_met_a_puzzle_ && give_back(lines)) return {};
        lines = lines.substr(0, end);
        can_give_back_ = can_give_back_ && sample_.size() + lines.size() <= sample_size;
        sample_ += lines.substr(0, sample_size - sample_.size());
        return lines;
    }

    /// Once a board has had its verdict, it is a file of boards.
    void settle() { can_give_back_ = false; }

    /// For the end of reading. Links that hold no puzzle are also left to that reader, which names
    /// them.
    bool give_back_any_puzzles() {
        return is_given_back_ || (can_give_back_ && has_a_link(sample_) && give_back(""));
    }

    bool is_given_back() const { return is_given_back_; }
    bool has_met_a_puzzle() const { return has_met_a_puzzle_; }
    std::string sample() const {
        return (sample_ + std::string{file_.pending().substr(0, sample_size)})
            .substr(0, sample_size);
    }

private:
    /// Lets the file be read from its start as whole puzzles, if it is not too late.
    bool give_back(std::string_view latest) {
        is_given_back_ = std::exchange(can_give_back_, false);
        if (is_given_back_) file_.put_back(sample_ + std::string{latest});
        return is_given_back_;
    }

    input& file_;
    std::string sample_;
    bool has_met_a_puzzle_ = false;
    bool can_give_back_;
    bool is_given_back_ = false;
};

#endif
