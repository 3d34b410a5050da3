#pragma once

#include <algorithm>
#include <chrono>
#include <numeric>
#include <optional>
#include <string_view>
#include <vector>

namespace rally86 {

/// Prints a figure beside its target, which it must not exceed.
void report(std::string_view what, double figure, std::string_view unit,
            std::optional<double> most = {});

/// The same for a target with a lower limit.
void report_at_least(std::string_view what, double figure, std::string_view unit, double least,
                     std::optional<double> most = {});

/// How long some work takes, in milliseconds.
double milliseconds_of(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}
        .count();
}

/// The best of three, so that a stall of the machine is not taken for the work's own time.
double least_milliseconds_of(const auto& work) {
    return std::min({milliseconds_of(work), milliseconds_of(work), milliseconds_of(work)});
}

using Figures = std::vector<double>;

inline double percentile(Figures figures, std::size_t rank) {
    std::ranges::sort(figures);
    return figures[(figures.size() - 1) * rank / 100];
}

inline double mean(const Figures& figures) {
    return std::accumulate(figures.begin(), figures.end(), 0.0) /
           static_cast<double>(figures.size());
}

inline double percent(const Figures& figures) {
    return 100 * mean(figures);
}

/// The median milliseconds from the start of the real program to its first frame, under Xvfb.
double native_first_frame();

void bench_balance();
void bench_career();
void bench_rules();
void bench_frames();
void bench_limits();
/// The part of the balance that is about Knockout and Keep-away.
void bench_modes();
void bench_network();
void bench_page();
void bench_sizes();
void bench_sound();
void bench_window();

} // namespace rally86
