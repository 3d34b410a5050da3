// Runs every part of the benchmark, or those that are named. docs/performance.md has the method.

#include "bench/bench.hpp"
#include "core/range.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>

namespace rally86 {

namespace {
bool missed = false;
}

void report(std::string_view what, double figure, std::string_view unit,
            std::optional<double> most) {
    missed = missed || figure > most.value_or(figure);
    fmt::print("  {:<60}{:>9.3f} {:<3}", what, figure, unit);
    fmt::print("{}\n",
               most ? fmt::format(" target {:<5}{}", *most, figure > *most ? " MISSED" : "") : "");
    static_cast<void>(std::fflush(stdout));
}

} // namespace rally86

int main(int count, char** words) {
    using namespace rally86;
    const std::vector<std::string_view> wanted{words + 1, words + count};
    constexpr std::array<std::pair<std::string_view, void (*)()>, 5> parts{
        {{"rules", bench_rules},
         {"frames", bench_frames},
         {"limits", bench_limits},
         {"sizes", bench_sizes},
         {"window", bench_window}}};
    bool ran = false;
    for (const auto& [name, run] : parts) {
        if (wanted.empty() || contains(wanted, name)) {
            fmt::print("{}\n", name);
            run();
            ran = true;
        }
    }
    return ran && !missed ? 0 : 1;
}
