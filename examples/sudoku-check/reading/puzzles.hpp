#ifndef SUDOKU_CHECK_PUZZLES_HPP
#define SUDOKU_CHECK_PUZZLES_HPP

#include "../judging/puzzle_verdict.hpp"
#include "../options/options.hpp"
#include "../writing/report.hpp"
#include "converted.hpp"
#include "input.hpp"

#include <sudoku/puzzle.hpp>

#include <string_view>

/// Takes the whole puzzles of one file in order: ISS text, and what the setters' tools write.
class puzzle_checker {
public:
    puzzle_checker(const options& chosen, report& out) : chosen_(chosen), out_(out) {}

    /// For --format puzzle.
    void take_file(input& file);

    /// One among other records.
    void take(const sudoku::puzzle_record& record);

private:
    bool refuses_options(std::int64_t line);
    void take(const sudoku::parsed_puzzle& entry);
    void take_converted(const sudoku::parsed_puzzle& refused, std::string_view text);
    attachments answers_in(const converted_puzzle& made, const sudoku::parsed_puzzle& entry,
                           const origin& from) const;
    void add(const sudoku::variant_puzzle& level, const sudoku::parsed_puzzle& entry,
             attachments attached);

    const options& chosen_;
    report& out_;
};

// Each file that reads a puzzle compiles every rule, so the others read through these.
sudoku::parsed_puzzle puzzle_in(std::string_view text);
sudoku::parsed_puzzle puzzle_in(const sudoku::puzzle_record& record);

/// How many puzzles a text has as a catalogue, or 0 if any is damaged.
int sound_puzzles_in(std::string_view text);

#endif
