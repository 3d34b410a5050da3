#pragma once

#include "files/disk.hpp"

#include <vector>

namespace rally86 {

/// The files and folders that a text names, one to a line, as file managers and terminals copy
/// them: bare, in quotes, with escaped spaces or as `file://` addresses. A line that names nothing
/// on this machine is left out.
std::vector<Path> pasted_paths(std::string_view text);

} // namespace rally86
