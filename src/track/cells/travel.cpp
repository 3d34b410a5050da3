#include "track/cells/travel.hpp"

#include "core/range.hpp"

namespace rally86 {

namespace {

Feature feature_at(const Ground& ground, Point cell) {
    const bool has_one = ground.features != nullptr && ground.features->cells().contains(cell);
    return has_one ? ground.features->at(cell) : Feature{};
}

/// The cell that a car comes out on, unless it enters no tunnel or only moves along a mouth.
std::optional<Point> tunnel_exit(const Ground& ground, Point from, Point to) {
    const Feature entered = feature_at(ground, to);
    if (entered.surface != Surface::tunnel) {
        return std::nullopt;
    }
    const Feature left = feature_at(ground, from);
    const bool same_mouth = left.surface == Surface::tunnel && left.mouth == entered.mouth;
    return same_mouth ? std::nullopt : std::optional{entered.exit};
}

/// Whether a car may roll or land on a cell.
bool has_room(const Ground& ground, Point from, Point to) {
    if (!ground.open.contains(to) || contains(ground.cars, to)) {
        return false;
    }
    const bool against_arrow = dot(to - from, feature_at(ground, to).arrow) < 0;
    const auto exit = tunnel_exit(ground, from, to);
    return !against_arrow && !(exit && contains(ground.cars, *exit));
}

} // namespace

bool Ground::lets_in(Point from, Point step) const {
    return has_room(*this, from, from + step);
}

std::optional<Point> Ground::car_in_way(Point from, Point step) const {
    const Point next = from + step;
    const Point cell = contains(cars, next) ? next : tunnel_exit(*this, from, next).value_or(next);
    return contains(cars, cell) ? std::optional{cell} : std::nullopt;
}

std::optional<Point> Ground::graze(Point from, Point step) const {
    const auto [one, other] = steps_beside(step);
    const bool one_is_free = lets_in(from, one);
    if (one_is_free == lets_in(from, other)) {
        return std::nullopt;
    }
    return one_is_free ? one : other;
}

// The car keeps to one line, and a tunnel ends its travel, so no map can carry it for ever.
TravelEnd Ground::travel(Point from, Point step, std::vector<Hop>& path) const {
    Point at = from;
    Surface surface = Surface::open;
    for (int cells_left = 1; cells_left > 0 || surface == Surface::ramp;) {
        const bool jumps = surface == Surface::ramp;
        const int length = jumps ? jump_length : 1;
        const Point to = at + step * length;
        if (!has_room(*this, at, to)) {
            return jumps ? TravelEnd::no_landing : TravelEnd::blocked;
        }
        const auto exit = tunnel_exit(*this, at, to);
        for (; at != to; at = at + step) {
            path.push_back(
                {at, at + step, at + step == to ? Hop::Manner::rolling : Hop::Manner::flying});
        }
        if (exit) {
            path.push_back({at, *exit, Hop::Manner::tunnel});
            return TravelEnd::free;
        }
        surface = feature_at(*this, at).surface;
        if (surface == Surface::mud) {
            return TravelEnd::in_mud;
        }
        cells_left = surface == Surface::dash ? dash_length : cells_left - length;
    }
    return surface == Surface::ice ? TravelEnd::sliding : TravelEnd::free;
}

} // namespace rally86
