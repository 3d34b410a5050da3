#pragma once

#include "files/disk.hpp"

namespace rally86 {

/// A name for a track's file that every system takes: "Bob's Ring 2" gives "bobs-ring-2.json".
Path file_name_for(std::string_view track_name);

} // namespace rally86
