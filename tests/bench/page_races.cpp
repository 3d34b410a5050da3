// Built as WebAssembly, with the page's own libraries. web/tests/bench.ts runs it in a browser.

#include "bench/thousand_races.hpp"

#include <fmt/format.h>

int main() {
    fmt::print("{}\n", rally86::time_thousand_races());
}
