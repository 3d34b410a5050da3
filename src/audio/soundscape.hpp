#pragma once

#include "audio/sound.hpp"

#include <optional>

namespace rally86 {

/// The tunes of assets/tunes/: one for the menus, and one for each scenery.
enum class Tune : std::uint8_t { menu, meadow, city, snow, desert, harbour, factory };
template <>
inline constexpr auto names_of<Tune> =
    names("menu", "meadow", "city", "snow", "desert", "harbour", "factory");

/// What a car is doing, as far as its engine tells.
enum class EngineLoad : std::uint8_t { standing, in_mud, driving, boosting, in_the_air };
template <>
inline constexpr auto names_of<EngineLoad> =
    names("standing", "in_mud", "driving", "boosting", "in_the_air");

struct Engine {
    EngineLoad load = EngineLoad::standing;
    /// From -100 at the left edge of the screen to 100 at the right.
    int pan = 0;
    /// Nobody at this machine drives the car, so it is faint.
    bool is_rival = false;

    bool operator==(const Engine&) const = default;
};

inline constexpr Range volumes{0, 10};

/// All that is to be heard just now, but for the short sounds of events.
struct Soundscape {
    std::optional<Tune> tune = {};
    /// The tune quickens, for the last lap or the match point.
    bool is_hurried = false;
    /// The tune and the engines fall silent, and the tune keeps its place. Events still sound.
    bool is_paused = false;
    EnumMap<Voice, std::optional<Engine>> engines = {};
    /// These two are within `volumes`. The engines count as effects.
    int music_volume = 0;
    int effects_volume = 0;

    bool operator==(const Soundscape&) const = default;
};

} // namespace rally86
