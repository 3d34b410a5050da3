#pragma once

#include "files/disk.hpp"
#include "race/session/replaying.hpp"

#include <map>
#include <span>

namespace rally86 {

/// What a list shows of a replay's file.
struct ReplaySummary {
    enum class State : std::uint8_t { unreadable, too_large, playing_out, whole };

    State state = State::unreadable;
    /// Known unless it is unreadable or too large.
    RaceSetup setup = {};
    PerCar<std::string> names = {};
    StandIns stand_ins = {};
    /// Known once it is whole.
    RaceResults results = {};
    Ticks time = 0;
};

/// Works out summaries a little in each tick. A replay holds only keys, so its result is known only
/// once it has been played to its end.
class ReplaySummaries {
public:
    /// Null until the file has been looked at.
    const ReplaySummary* find(const Path& path) const;
    /// Does a tick's work on these files: first their set-ups, and then the long ones' results.
    void work_on(std::span<const Path> paths);

private:
    struct PlayOut {
        Path path;
        SharedReplay replay;
        RaceSession session;
    };

    void begin(const Path& path);
    void play_on();

    std::map<Path, ReplaySummary> summaries_;
    std::optional<PlayOut> play_out_;
};

} // namespace rally86
