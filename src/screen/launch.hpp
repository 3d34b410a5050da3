#pragma once

#include "core/random.hpp"
#include "files/disk.hpp"
#include "race/session/replay.hpp"

#include <functional>
#include <optional>

namespace rally86 {

/// What the command line can say to a game that has no race options.
struct Launch {
    std::optional<Path> load = {};
    std::optional<Seed> seed = {};
    std::optional<int> speed = {};
    /// Play begins at once, over the game's own title screen.
    bool at_once = false;
};

/// How the editor asks the racing game to start a test drive.
enum class Company : std::uint8_t { alone, with_rival };

/// Is given the recording of a test drive that a person has won.
using FinishListener = std::function<void(const Replay&)>;

} // namespace rally86
