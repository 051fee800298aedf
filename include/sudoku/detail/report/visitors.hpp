#ifndef SUDOKU_DETAIL_REPORT_VISITORS_HPP
#define SUDOKU_DETAIL_REPORT_VISITORS_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/report/finding.hpp>
#include <sudoku/detail/report/list_flaw.hpp>

#include <initializer_list>

// A check reports each fault by a call of `visit(finding, cells)`, with any range of cells, and
// stops when that returns false.
SUDOKU_BEGIN_DETAIL

using why::finding;
using why::list_fault;
using why::list_flaw;
using why::reason;

using few_cells = std::initializer_list<cell>;
using no_cells = few_cells;

constexpr bool is_fault(const finding& facts) { return facts.cause->kind != fault::none; }

/// A visitor that keeps the first fault and stops.
template <class Result>
struct keep_first {
    Result* first;

    template <class Cells>
    constexpr bool operator()(const finding& facts, const Cells& cells) const {
        record(*first, facts, cells);
        return false;
    }
};
template <class Result>
keep_first(Result*) -> keep_first<Result>;

/// A visitor that only stops.
struct stop_at_once {
    template <class Cells>
    constexpr bool operator()(const finding& /*facts*/, const Cells& /*cells*/) const {
        return false;
    }
};

SUDOKU_END

#endif
