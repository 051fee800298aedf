#ifndef SUDOKU_TESTS_RATIOS_HPP
#define SUDOKU_TESTS_RATIOS_HPP

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

/// Runs benchmarks named "group/case", and compares each case with the first of its group.
/// Repetitions are interleaved and the best one counts, because a shared machine only adds time.
class ratios : public benchmark::BenchmarkReporter {
public:
    /// `pass` handles `items` boards.
    template <class Pass>
    void add(const std::string& name, std::size_t items, const Pass& pass) {
        cases_.push_back({name, static_cast<double>(items)});
        benchmark::RegisterBenchmark(name.c_str(), [pass](benchmark::State& state) {
            while (state.KeepRunning()) {
                auto outcome = pass();
                benchmark::DoNotOptimize(outcome);
            }
        });
    }

    void run(int argc, char** argv) {
        std::vector<std::string> words{argv[0], "--benchmark_repetitions=9",
                                       "--benchmark_min_time=0.05",
                                       "--benchmark_enable_random_interleaving=true"};
        words.insert(words.end(), argv + 1, argv + argc);
        std::vector<char*> pointers(words.size());
        std::ranges::transform(words, pointers.begin(), [](auto& word) { return word.data(); });
        auto count = static_cast<int>(pointers.size());
        benchmark::Initialize(&count, pointers.data());
        benchmark::RunSpecifiedBenchmarks(this);
    }

    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& one : runs) {
            if (one.run_type != Run::RT_Iteration) continue;
            const double time = one.GetAdjustedRealTime();
            double& best = best_.try_emplace(one.run_name.function_name, time).first->second;
            best = std::min(best, time);
        }
    }

    void Finalize() override {
        std::string group;
        double first = 0;
        for (const auto& [name, items] : cases_) {
            if (!best_.contains(name)) continue;
            const double each = best_[name] / items;
            if (const std::string own = name.substr(0, name.find('/')); own != group) {
                group = own;
                first = each;
            }
            std::printf("%-44s %10.1f ns a board %7.2fx as fast %7.2fx the time\n", name.c_str(),
                        each, first / each, each / first);
        }
    }

private:
    struct named_case {
        std::string name;
        double items;
    };

    std::vector<named_case> cases_;
    std::map<std::string, double> best_;
};

#endif
