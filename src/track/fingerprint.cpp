#include "track/fingerprint.hpp"

#include "core/checksum.hpp"

#include <fmt/format.h>

namespace rally86 {

std::string fingerprint(const Track& track) {
    Checksum sum;
    sum.add(track.layout.signs.size().width);
    for (const char32_t mark : track.layout.signs.values()) {
        sum.add(mark);
    }
    // Starts that the game works out for more cars follow from the rest, and must stay out.
    for (const CarId car : marked_cars) {
        sum.add(track.layout.starts[car]);
    }
    if (track.circuit) {
        sum.add(track.circuit->course.forward);
    } else {
        sum.add_all(track.draft.obstacles, track.draft.obstacles_per_flag);
    }
    return fmt::format("{:016x}", sum.value());
}

} // namespace rally86
