#pragma once

#include "games/racing/mods/mod.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// How files have come. A link may come from anyone, so it may hold nothing but a track.
enum class FileOrigin : std::uint8_t { chosen, linked };
template <>
inline constexpr auto names_of<FileOrigin> = names("chosen", "linked");

/// Takes in files from outside the game's folders. A track, a replay, a language or a theme is
/// stored with the player's own. Then the first file is opened: a track is raced, a replay is
/// shown, a picture, a drawing or a tape goes to the editor, and a pack or a zip is offered for
/// installing. A file that cannot be used is not stored, and gets a box that says why.
void receive_files(std::span<const Path> files, FileOrigin origin, Context& context);

/// The same for what the clipboard holds: a track's text, or the paths of files.
void receive_clipboard(Context& context);

/// Opens a mod that lies at `place`: a pack's set-up, a race on a track, or the list of languages
/// and themes.
std::shared_ptr<Screen> screen_for_mod(const Mod& mod, const Path& place, Context& context);

/// A box that says why something cannot be opened, and offers `items` besides going back.
std::shared_ptr<Screen> refusal_box(const Message& reason, Context& context, MenuItems items = {});

} // namespace rally86
