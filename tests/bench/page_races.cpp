// Built as WebAssembly, with the page's own libraries. web/tests/bench.ts runs it in a browser.

#include "bench/thousand_races.hpp"

#include <iostream>

int main() try { std::cout << rally86::time_thousand_races() << '\n'; } catch (...) {
    return 1;
}
