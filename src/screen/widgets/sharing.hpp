#pragma once

#include "screen/widgets/menu.hpp"

namespace rally86 {

// How a player gets at files: in their folders, or through the platform's `FileExchange`.

/// The rows that download a track and copy its link. Without an exchange there are none.
MenuItems sharing_items(const TrackDraft& draft, Context& context);

/// Says where some files lie: the string `topic`, and under it each path in two rows. With an
/// exchange the paths are of no use, so it shows only the string "TOPIC.no_folders".
void draw_file_places(Canvas& canvas, int row, std::string_view topic,
                      const std::vector<Path>& paths, const Context& context);

/// Writes a note about files at the foot of a list. It names no folder.
void draw_note(Canvas& canvas, std::string_view key, const Context& context);

/// A page of help with a folder's path under it, for a player who can reach that folder.
Help help_with_folder(std::string_view topic, const Path& folder, const Context& context);

} // namespace rally86
