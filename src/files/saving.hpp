#pragma once

#include "files/disk.hpp"

#include <map>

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

/// Makes a folder of these files, by their relative paths, in place of any that is there. A kill
/// leaves the old folder or the new one. Throws a `Failure`, and keeps the old folder, if it
/// cannot.
void write_folder(const Path& path, const std::map<std::string, std::string>& files);

/// Copies a file or a folder to a path that is free. The copy appears whole or not at all. Throws a
/// `Failure` if it cannot.
void copy_whole(const Path& from, const Path& to);

/// Tidies up after a kill during one of the functions above, in a folder and below it.
void clear_abandoned_files(const Path& folder);

} // namespace rally86
