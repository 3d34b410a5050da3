#include "bench/thousand_races.hpp"
#include "files/json.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

/// Runs web/bench with one word, and returns what it prints.
std::string run_page_bench(const char* step) {
    using namespace std::chrono_literals;
    const Outcome outcome = Process{{in_checkout("web/bench"), step}}.wait(30min);
    if (outcome.status != 0) {
        throw std::runtime_error{outcome.errors};
    }
    return outcome.out;
}

} // namespace

void bench_page() {
    run_page_bench("build");
    const double native_frame = native_first_frame();
    const Json page = parse_json(run_page_bench("measure"));
    const double native_races =
        std::min({time_thousand_races(), time_thousand_races(), time_thousand_races()});
    const auto figure = [&page](const char* key) { return page.at(key).get<double>(); };

    report("everything that the page loads, gzipped", figure("bytes") / 1e6, "MB", 1.5);
    report("the native game's first frame, median", native_frame, "ms");
    report("the page's first frame, against that", figure("firstFrame") / native_frame, "×", 5);
    report("from opening a link to its race's countdown, median", figure("link"), "ms");
    report("1,000 races in the native game", native_races / 1000, "s");
    report("the same in the browser, against that", figure("races") / native_races, "×", 2);
}

} // namespace rally86
