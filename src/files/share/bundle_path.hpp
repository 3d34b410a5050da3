#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rally86 {

/// The path in a `Bundle` for a name in UTF-8: printable, with `/` between its parts, and with no
/// part that is empty or ".". Gives nothing for a folder's name, or for a file that a system has
/// made for itself, such as ".DS_Store". Throws a `Failure` if the path leads out of the bundle.
std::optional<std::string> bundle_path(std::string_view name);

/// Throws a `Failure` unless all these files can lie side by side on every system. Windows and
/// macOS take names that differ only in case for one, and no file can also be a folder.
void check_paths_differ(const std::vector<std::string>& paths);

} // namespace rally86
