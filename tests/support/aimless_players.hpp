#pragma once

#include "core/names.hpp"
#include "drivers/skill.hpp"
#include "race/race.hpp"

#include <cstdint>

namespace rally86 {

/// Ways to play Rally without driving to the flag. None of them should win.
enum class Aimless : std::uint8_t {
    no_keys,
    action_held,
    action_tapped,
    /// It presses the action key only for a flag that a whole tow could reach.
    action_timed,
    /// Any direction or none, and maybe the action key, anew on each turn.
    random_keys,
    /// The same, but each direction is held for up to 12 turns.
    random_keys_held,
    /// This and the rest tap the action key. It holds the direction that the seed gives.
    one_key_held,
    /// It drives to the middle of the arena, and back there after a tow.
    parked_in_the_middle,
    /// It drives to the nearest crate, and then off it and onto it again.
    parked_by_a_crate,
    /// It turns by 45° after each few cells, as many as the seed gives.
    circling,
    /// It drives straight on, and takes any other free direction when that is blocked.
    bouncing,
    /// It waits, and drives only to a flag that is a few moves away.
    waiting_for_the_flag,
    /// It stays by a crate for its tows, and drives only the few moves that a tow leaves.
    living_on_tows
};

template <>
inline constexpr auto names_of<Aimless> =
    names("no keys", "action held", "action tapped", "action timed", "random keys",
          "random keys held", "one key held", "parked in the middle", "parked by a crate",
          "circling", "bouncing", "waiting for the flag", "living on tows");

/// True for the ways that do steer to a flag, if it is close. They earn a few flags by that.
constexpr bool steers_to_near_flags(Aimless way) {
    return way >= Aimless::waiting_for_the_flag;
}

/// The first car plays in such a way, and a rival drives the second. The ways up to `one_key_held`
/// suit any kind of race.
Race aimless_race(const RaceSetup& setup, Aimless way, Level rival);

} // namespace rally86
