#pragma once

#include "games/racing/mods/mod.hpp"

namespace rally86 {

/// Where in the data folder a mod goes, and what is there now.
struct Destination {
    /// What the mod finds: a free place, another version of itself, or the very same files.
    enum class Finds : std::uint8_t { nothing, other_version, same_files };

    Path path;
    Finds finds = Finds::nothing;
    /// The version of the pack that is there, if it states one.
    std::string old_version = {};
};

/// "Install" or "Update".
inline Message action_at(const Destination& destination) {
    return Message{destination.finds == Destination::Finds::nothing ? "install.install"
                                                                    : "install.update"};
}

/// A pack or a track takes the place of the player's own one of the same name and author, and a
/// language or a theme that of the file of the same name. The mod must be usable.
Destination destination_of(const Mod& mod, const Context& context);

/// True for a mod that was read from one of the game's own folders, so that it needs no installing.
bool is_in_place(const Mod& mod, const Folders& folders);

/// Copies a mod into the data folder. What it replaces is first copied to the backups, and that
/// copy is returned. Throws a `Failure`, and leaves things as they were, if it cannot.
std::optional<Path> install_mod(const Mod& mod, const Destination& destination, Context& context);

/// Moves a file out of the game's sight, to the backups. Throws a `Failure`.
void move_to_backups(const Path& path, const Context& context);

/// What an update will do, or has done, to the pack's unfinished championship, if it has one.
std::optional<Message> news_of_save(const Mod& mod, const Destination& destination,
                                    Context& context);

} // namespace rally86
