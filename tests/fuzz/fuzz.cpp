// libFuzzer's entry. RALLY86_READER names the reader; docs/testing.md has the commands.

#include "support/readers.hpp"

#include <cstddef>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace rally86;
    static const char* const name = std::getenv("RALLY86_READER");
    feed(from_name<Reader>(name != nullptr ? name : "track").value(), {data, size});
    return 0;
}
