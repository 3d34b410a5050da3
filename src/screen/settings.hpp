#pragma once

#include "audio/soundscape.hpp"
#include "files/store/store.hpp"
#include "input/bindings.hpp"
#include "input/stick.hpp"
#include "race/setup/race_setup.hpp"
#include "screen/drop_ins/drop_ins.hpp"
#include "ui/placement.hpp"
#include "ui/strings.hpp"
#include "ui/theme.hpp"

namespace rally86 {

inline constexpr Range diagonal_times{0, 12};

inline constexpr int longest_name = 12;

/// What to call the person in a seat who has not given a name.
inline Message default_name(Seat seat) {
    return Message{"name.default", static_cast<int>(seat) + 1};
}

struct Settings {
    Language language = english();
    Theme theme = default_theme();
    bool fullscreen = false;
    Scaling scaling = Scaling::fill;
    bool effects = true;
    /// In a scenery, cars glide from cell to cell. Otherwise they step.
    bool gliding = true;
    bool scanlines = false;
    bool glow = false;
    bool muted = false;
    int music_volume = 5;
    int effects_volume = 8;

    Bindings bindings = with_preset({}, Preset::standard);
    /// The car goes on in its last direction when the keys are let go.
    bool keep_going = false;
    /// The longest time between two presses that still make one diagonal.
    Ticks diagonal_time = 4;
    int dead_zone = default_dead_zone;
    bool rumble = true;
    /// The names that records are signed with. Empty until someone types one.
    PerSeat<std::string> names = {};
    /// The number of the rival that "my match" is just now.
    int my_match = 3;

    bool operator==(const Settings&) const = default;
};

/// The stored settings. Any that is missing or bad takes its value from `defaults`.
Settings load_settings(Store& store, const Settings& defaults, const DropIns& drop_ins = {});

/// Stores only what differs between the two. So a command-line flag is never saved, and neither
/// another running copy's changes nor a newer version's keys are lost.
void save_settings(Store& store, const Settings& before, const Settings& after);

} // namespace rally86
