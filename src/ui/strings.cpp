#include "ui/strings.hpp"

#include <fmt/format.h>

namespace rally86 {

std::string time_text(Ticks time, Precision precision) {
    const int seconds = time / ticks_per_second;
    const std::string whole = fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return precision == Precision::seconds
               ? whole
               : fmt::format("{}.{:02}", whole, time % ticks_per_second * 100 / ticks_per_second);
}

} // namespace rally86
