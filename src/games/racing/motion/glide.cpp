#include "games/racing/motion/glide.hpp"

#include "core/range.hpp"

#include <cmath>

namespace rally86 {

namespace {

constexpr int top_of_a_jump = 12;

bool has_manner(const std::vector<Hop>& path, int index, Hop::Manner manner) {
    return Range{0, count_of(path) - 1}.contains(index) && item(path, index).manner == manner;
}

/// The pixels that have been begun of a cell's width or height.
int pixels_begun(int size, double fraction) {
    constexpr double rounding_error = 1e-6;
    return std::min(static_cast<int>(fraction * size + rounding_error) + 1, size);
}

/// A jump is a parabola over its hops in the air and the hop that lands.
int height_at(const std::vector<Hop>& path, int index, double fraction) {
    int first = index;
    while (has_manner(path, first - 1, Hop::Manner::flying)) {
        --first;
    }
    int last = index;
    while (has_manner(path, last, Hop::Manner::flying)) {
        ++last;
    }
    const double flown = first == last ? 0 : (index - first + fraction) / (last - first + 1);
    return static_cast<int>(std::lround(4 * top_of_a_jump * flown * (1 - flown)));
}

Pose pose_on_hop(const std::vector<Hop>& path, int index, double fraction) {
    const Hop hop = item(path, index);
    const int faded_in = static_cast<int>(fraction * opaque);
    if (hop.manner == Hop::Manner::tunnel) {
        return {.pixel = middle_of_cell(hop.to),
                .heading = item(path, std::max(index - 1, 0)).step(),
                .opacity = faded_in};
    }
    const Point step = hop.step();
    const Point driven{step.x * pixels_begun(cell_size.width, fraction),
                       step.y * pixels_begun(cell_size.height, fraction)};
    const bool enters_tunnel = has_manner(path, index + 1, Hop::Manner::tunnel);
    return {middle_of_cell(hop.from) + driven, step, height_at(path, index, fraction),
            enters_tunnel ? opaque - faded_in : opaque};
}

} // namespace

Ticks Glide::time_after(int hops) const {
    return start + (length * hops + count_of(path) - 1) / count_of(path);
}

Pose Glide::pose_at(FineTicks time) const {
    if (time < start) {
        return {middle_of_cell(path.front().from), path.front().step()};
    }
    if (time >= end()) {
        return pose_on_hop(path, count_of(path) - 1, 1);
    }
    const double hops = (time - start) * count_of(path) / length;
    const int index = std::min(static_cast<int>(hops), count_of(path) - 1);
    return pose_on_hop(path, index, hops - index);
}

} // namespace rally86
