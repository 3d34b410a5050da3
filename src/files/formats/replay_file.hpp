#pragma once

#include "files/disk.hpp"
#include "files/json.hpp"
#include "race/session/replay.hpp"

namespace rally86 {

inline constexpr int replay_format = 1;
inline constexpr std::size_t replay_file_limit = 16 * mebibyte;

/// Throws a `Failure` that names the first fault.
Replay read_replay(const Json& document);
/// Throws a `Failure` that names the file and its first fault.
Replay load_replay(const Path& path);

/// Throws a `Failure` unless a recording may go to this path: it replaces nothing but a replay.
void check_recording_path(const Path& path);
/// Writes a recording, but never an empty one over an existing file. Throws a `Failure` if it
/// cannot.
void save_recording(const Path& path, const Replay& replay);

/// A replay as JSON that needs no other file.
std::string replay_text(const Replay& replay);

} // namespace rally86
