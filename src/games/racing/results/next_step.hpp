#pragma once

#include <cstdint>
#include <functional>

namespace rally86 {

/// What the players can choose between races. A screen reports it, and the flow carries it out.
enum class NextStep : std::uint8_t {
    rematch,
    next_map,
    standings,
    /// From the standings: the race that they announce, or the same series from its start.
    race,
    new_series,
    /// Opens the seats, so that people can join or leave.
    drivers,
    /// A race against the computer, in the place of those who did not steer.
    computer,
    /// A guest tells the host that it is ready for the next race.
    ready,
    set_up,
    lobby,
    back,
    title,
    quit,
    watch,
    copy_result,
    keep_map
};

using ReportStep = std::function<void(NextStep)>;

} // namespace rally86
