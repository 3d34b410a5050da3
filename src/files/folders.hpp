#pragma once

#include "files/disk.hpp"

#include <vector>

namespace rally86 {

/// Where the game's files live.
struct Folders {
    Path config;
    Path data;
    Path shipped_tracks;
    /// The folders named with `--tracks`.
    std::vector<Path> extra_tracks = {};

    Path user_tracks() const { return data / "tracks"; }
    Path replays() const { return data / "replays"; }
    Path saves() const { return data / "saves"; }
    Path languages() const { return data / "languages"; }
    Path themes() const { return data / "themes"; }
    /// What updates have replaced.
    Path backups() const { return data / "backups"; }
    /// The zips that the game has made for the player to send.
    Path shared() const { return data / "shared"; }
};

/// The folders of this user and this copy of the program.
Folders standard_folders();

} // namespace rally86
