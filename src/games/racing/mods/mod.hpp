#pragma once

#include "games/racing/maps/pack.hpp"

namespace rally86 {

enum class ModKind : std::uint8_t { track, pack, language, theme };
template <>
inline constexpr auto names_of<ModKind> = names("track", "pack", "language", "theme");

/// Something that one player sends to another. It has been read into memory and checked.
struct Mod {
    /// The file or the folder that it was read from.
    Path source;
    ModKind kind = ModKind::pack;
    /// The name of its file, or for a pack the name of its folder.
    Path name = {};
    /// True for a pack that states no name of its own.
    bool is_named_by_folder = false;
    /// What is to be installed or sent: a pack's files, or else the one file `name`.
    Bundle bundle = {};
    Problems problems = {};
    /// Each is set for its own kind, unless the mod is too broken to tell what it is.
    std::optional<Pack> pack = {};
    SharedTrack track = {};

    bool usable() const { return first_error(problems) == nullptr; }
};

/// Reads a track, a language, a theme, a pack's folder or its `pack.json`, or a zip of a track or
/// a pack. It writes nothing, and whatever is wrong is among the mod's problems. The context's
/// tracks must have been listed, since a pack may race on shipped maps.
Mod read_mod(const Path& path, const Context& context);

/// What to call a mod, such as "Grand Tour 1.2".
std::string title_of(const Mod& mod, const Language& language);

/// Warnings of what a pack's author may have forgotten, which matter only when it is sent.
Problems oversights_in(const Mod& mod);

/// The bytes of a zip of a track or a pack. Throws a `Failure` if it could not be installed.
std::string zip_of(const Mod& mod, const ZipCodec& codec);

} // namespace rally86
