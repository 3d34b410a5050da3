#pragma once

#include "core/date.hpp"
#include "core/message.hpp"
#include "files/system.hpp"

#include <cerrno>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace rally86 {

using Path = std::filesystem::path;

Path to_path(std::string_view utf8);
std::string to_utf8(const Path& path);
/// The same with `/` between its parts on every system, as in a zip.
std::string to_generic_utf8(const Path& path);
/// A path as it is safe to show.
std::string shown(const Path& path);
/// The extension in lower case, with its dot.
std::string extension_of(const Path& path);

/// True if `path` is `folder` or lies below it, going by their names alone.
bool lies_in(const Path& path, const Path& folder);

/// The real path of the folder that a file lies in.
inline Path folder_of(const Path& file) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file).parent_path());
}

/// The error that the last call of the C library has left in `errno`.
inline std::error_code last_error() {
    return {errno, std::generic_category()};
}
/// The message for a system error, such as "the disk is full".
Message reason_for(std::error_code error);

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// A whole file. Throws a `Failure` if it cannot be read or is over `limit` bytes.
std::string read_file(const Path& path, std::size_t limit);

/// Both are false if the system cannot tell.
bool file_exists(const Path& path);
bool is_folder(const Path& path);

/// The JSON files that lie in a folder itself, in no order.
std::vector<Path> json_files_in(const Path& folder);

/// What changes when a file does: its time and its size.
using FileStamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
FileStamp stamp_of(const Path& path);

/// Today, by the system's clock and time zone.
Date local_date();

/// The local date and time at which a file was last written, such as "1988-05-01 18:30".
std::string date_of(const Path& path);

/// Makes a folder and those above it. As the XDG specification asks, each that is new is private.
/// A failure is left for the write that follows to report.
void make_private_folder(const Path& folder);

/// Locks a folder against other copies of the game until the result is closed. A failure is left
/// for the write that follows to report.
File lock_folder(const Path& folder);

/// `path` if nothing is there, or else the first free one of "name-2.ext", "name-3.ext" and so on.
Path unused_path(const Path& path);

} // namespace rally86
