#pragma once

#include "core/random.hpp"
#include "files/disk.hpp"
#include "race/session/replay.hpp"

#include <functional>
#include <optional>

namespace rally86 {

/// The command-line options of a game that is not a race.
struct Launch {
    std::optional<Path> load = {};
    std::optional<Seed> seed = {};
    std::optional<int> speed = {};
    /// Play begins at once, over the game's own title screen.
    bool at_once = false;
};

/// Whether the editor's test drive has a rival.
enum class Company : std::uint8_t { alone, with_rival };

/// Receives the recording of a test drive that a person has won.
using FinishListener = std::function<void(const Replay&)>;

} // namespace rally86
