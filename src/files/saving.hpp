#pragma once

#include "files/disk.hpp"

namespace rally86 {

/// Where a link leads, even if nothing is there. Any other path is returned as it is.
Path resolve_links(Path path);

/// True for a file that exists and is marked read-only, or that this user may not write to.
bool is_write_protected(const Path& path);
/// Throws a `Failure` if the path names a folder or a write-protected file.
void check_writable(const Path& path);

/// Replaces a file in one step, making its folder if need be: a kill or a power cut leaves the old
/// file or the new one. The file keeps its permissions, and a link to it stays a link. Throws a
/// `Failure`, and keeps the old file, if it cannot.
void write_file(const Path& path, std::string_view bytes);

/// Deletes the temporary files that a kill during `write_file` has left in a folder or below it.
void clear_abandoned_files(const Path& folder);

} // namespace rally86
