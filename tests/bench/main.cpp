// Runs every part of the benchmark, or those that are named. docs/performance.md has the method.

#include "bench/bench.hpp"
#include "core/range.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>

namespace rally86 {

namespace {
bool missed = false;

void print_figure(std::string_view what, double figure, std::string_view unit,
                  std::string_view target, bool met) {
    missed = missed || !met;
    fmt::print("  {:<60}{:>9.3f} {:<3}", what, figure, unit);
    fmt::print("{}\n",
               target.empty() ? "" : fmt::format(" target {:<5}{}", target, met ? "" : " MISSED"));
    static_cast<void>(std::fflush(stdout));
}

} // namespace

void report(std::string_view what, double figure, std::string_view unit,
            std::optional<double> most) {
    print_figure(what, figure, unit, most ? fmt::format("{}", *most) : "",
                 figure <= most.value_or(figure));
}

void report_at_least(std::string_view what, double figure, std::string_view unit, double least,
                     std::optional<double> most) {
    print_figure(what, figure, unit,
                 most ? fmt::format("{} to {}", least, *most) : fmt::format("{} or more", least),
                 figure >= least && figure <= most.value_or(figure));
}

} // namespace rally86

int main(int count, char** words) {
    using namespace rally86;
    const std::vector<std::string_view> wanted{words + 1, words + count};
    constexpr std::array<std::pair<std::string_view, void (*)()>, 11> parts{
        {{"balance", bench_balance},
         {"career", bench_career},
         {"rules", bench_rules},
         {"frames", bench_frames},
         {"limits", bench_limits},
         {"modes", bench_modes},
         {"network", bench_network},
         {"page", bench_page},
         {"sizes", bench_sizes},
         {"sound", bench_sound},
         {"window", bench_window}}};
    bool ran = false;
    for (const auto& [name, run] : parts) {
        // The balance includes the modes.
        if ((wanted.empty() && name != "modes") || contains(wanted, name)) {
            fmt::print("{}\n", name);
            run();
            ran = true;
        }
    }
    return ran && !missed ? 0 : 1;
}
