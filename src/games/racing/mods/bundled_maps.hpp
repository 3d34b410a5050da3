#pragma once

#include "games/racing/mods/mod.hpp"

namespace rally86 {

/// Where a bundle has come from. A folder with one map is a pack, but a zip with one is a track.
enum class Packing : std::uint8_t { folder, zip };

/// Finds the one pack or track in a bundle, at any depth, and checks it. The result has the source
/// of `mod`, and its name too unless the bundle has a better one. Throws a `Failure` if there is
/// nothing to find, or more than one pack.
Mod mod_in_bundle(Mod mod, const Bundle& bundle, Packing packing, const Context& context);

/// Checks the one file of a mod as a track, and notes what that finds in the mod.
void check_as_track(Mod& mod, const Context& context);

} // namespace rally86
