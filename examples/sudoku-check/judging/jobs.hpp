#ifndef SUDOKU_CHECK_JOBS_HPP
#define SUDOKU_CHECK_JOBS_HPP

#include "../platform/platform.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <utility>
#include <vector>

/// Runs jobs on several threads, and delivers their results in the order of the jobs. Those threads
/// also deliver, one at a time, so the caller is free to wait for more input.
template <class Result>
class ordered_jobs {
public:
    using job = std::function<Result()>;

    /// `give_up(cause)` must end the program. It is for a thread that runs out of memory.
    ordered_jobs(std::size_t threads, std::function<void(std::vector<Result>&)> deliver,
                 void (*give_up)(const char*))
        : most_threads_(threads), deliver_(std::move(deliver)), give_up_(give_up) {}
    ordered_jobs(const ordered_jobs&) = delete;
    ordered_jobs& operator=(const ordered_jobs&) = delete;

    /// Waits until all that was handed over has been delivered.
    ~ordered_jobs() {
        {
            const std::scoped_lock held{mutex_};
            is_over_ = true;
        }
        has_work_.notify_all();
        for (const auto& join : joins_) join();
    }

    /// It may be held back until the next `hand_over`.
    void add(job next) {
        open_.push_back(std::move(next));
        if (open_.size() >= open_size_) hand_over();
    }

    /// Waits while the threads have enough to do, or many results are held up by a slow job.
    void hand_over() {
        if (open_.empty()) return;
        std::unique_lock held{mutex_};
        if (!has_room(most_waiting_batches))
            room_.wait(held, [&] { return has_room(few_waiting_batches); });
        if (joins_.size() < most_threads_) joins_.push_back(platform::start_thread(work_));
        undelivered_ += open_.size();
        batches_.push_back({std::exchange(open_, {})});
        open_size_ = best_size_;
        has_work_.notify_one();
    }

private:
    using clock = std::chrono::steady_clock;

    // Handing over costs more than an easy search, so quick jobs go in batches.
    static constexpr std::chrono::microseconds time_of_a_batch{250};
    static constexpr std::size_t largest_batch = 64;
    // For each thread.
    static constexpr std::size_t most_waiting_batches = 8;
    static constexpr std::size_t few_waiting_batches = 4;  // then the caller is woken
    static constexpr std::size_t most_undelivered = 2048;

    struct batch {
        std::vector<job> jobs;
        std::vector<Result> results{};  // empty until all are there
    };

    /// Whether fewer than so many batches wait for each thread, and few enough results.
    bool has_room(std::size_t waiting) const {
        return batches_.size() - begun_ < waiting * most_threads_ &&
               undelivered_ < most_undelivered * most_threads_;
    }

    void work() try {
        for (std::unique_lock held{mutex_};;) {
            has_work_.wait(held, [&] { return begun_ < batches_.size() || is_over_; });
            if (begun_ == batches_.size()) return;
            batch& mine = batches_[begun_++];
            held.unlock();

            const clock::time_point start = clock::now();
            std::vector<Result> results;
            results.reserve(mine.jobs.size());
            for (const job& one : std::exchange(mine.jobs, {})) results.push_back(one());
            const bool was_quick = clock::now() - start < time_of_a_batch;

            held.lock();
            best_size_ =
                std::min(largest_batch, was_quick ? 2 * results.size() : (results.size() + 1) / 2);
            mine.results = std::move(results);
            for (; begun_ > 0 && !batches_.front().results.empty(); --begun_) {
                deliver_(batches_.front().results);
                undelivered_ -= batches_.front().results.size();
                batches_.pop_front();
            }
            if (has_room(few_waiting_batches)) room_.notify_one();
        }
    } catch (const std::exception& error) {
        give_up_(error.what());
    }

    const std::size_t most_threads_;
    const std::function<void(std::vector<Result>&)> deliver_;
    void (*const give_up_)(const char*);
    std::function<void()> work_ = [this] { work(); };

    // The caller's own.
    std::vector<std::function<void()>> joins_;
    std::vector<job> open_;
    std::size_t open_size_ = 1;

    std::mutex mutex_;  // for all below
    std::condition_variable has_work_;
    std::condition_variable room_;
    std::deque<batch> batches_;  // that are not yet delivered
    std::size_t begun_ = 0;      // of those
    std::size_t undelivered_ = 0;
    std::size_t best_size_ = 1;
    bool is_over_ = false;
};

#endif
