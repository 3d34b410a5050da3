#pragma once

#include "core/point.hpp"

#include <cstdint>
#include <vector>

namespace rally86 {

/// The car turns for which a crash stops a car.
inline constexpr int crash_stall = 9;

/// The smallest piece of a car's path: to the next cell, or through a tunnel.
struct Hop {
    enum class Manner : std::uint8_t {
        rolling,
        /// It is in the air over `to`, and touches nothing there.
        flying,
        tunnel
    };

    Point from;
    Point to;
    Manner manner = Manner::rolling;

    bool touches_ground() const { return manner != Manner::flying; }
    /// A tunnel leads in no direction.
    Point step() const { return manner == Manner::tunnel ? Point{} : to - from; }

    friend bool operator==(Hop, Hop) = default;
};

/// All that follows from a step onto a feature, such as a ramp, until the car's keys count again.
struct Passage {
    Point from;
    Point to;
    /// The turns that it takes, including any lost to mud, a graze or a crash.
    int turns = 0;
    bool crashes = false;
    std::vector<Hop> hops = {};
};

/// Where one step of the keys takes a car that has the map to itself.
struct Move {
    Point from;
    Point to;
    /// Null for a step onto plain road. It lives as long as the terrain.
    const Passage* passage = nullptr;

    static Move through(const Passage& passage) { return {passage.from, passage.to, &passage}; }

    int turns() const { return passage != nullptr ? passage->turns : 1; }

    void for_each_hop(const auto& visit) const {
        if (passage == nullptr) {
            visit(Hop{from, to});
            return;
        }
        for (const Hop hop : passage->hops) {
            visit(hop);
        }
    }

    friend bool operator==(Move, Move) = default;
};

} // namespace rally86
