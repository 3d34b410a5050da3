#pragma once

#include "core/date.hpp"
#include "core/random.hpp"
#include "track/track.hpp"

namespace rally86 {

struct GeneratorOptions {
    /// Rally gives an arena.
    Game game = Game::track;
    /// Adds the mud, ice, ramps and so on that suit one scenery.
    bool features = false;
    /// One of `difficulties`. It narrows and winds a circuit's road, and crowds an arena.
    std::optional<int> difficulty = {};

    bool operator==(const GeneratorOptions&) const = default;
};

/// A random map. A seed and options give the same one in every version.
SharedTrack generate_map(Seed seed, const GeneratorOptions& options = {});

/// The circuit of a day, named by its date. It is the same for everyone, in every version.
SharedTrack daily_circuit(Date date);

} // namespace rally86
