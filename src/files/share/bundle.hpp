#pragma once

#include "files/disk.hpp"

#include <functional>
#include <map>

namespace rally86 {

/// Some files that are held in memory, such as those of a zip.
struct Bundle {
    /// The bytes of each file, by its relative path in UTF-8, with `/` between the parts.
    std::map<std::string, std::string> files;
    /// True if a zip's names were not UTF-8, so that their letters had to be guessed.
    bool has_guessed_names = false;

    bool operator==(const Bundle&) const = default;
};

inline constexpr std::size_t most_bundle_bytes = 16 * mebibyte;
inline constexpr std::size_t most_bundle_files = 500;

/// Reads and writes the bytes of a zip. The platform supplies it. Both throw a `Failure`.
struct ZipCodec {
    /// Refuses the whole zip if it is over the limits, or has a link or a path that leads out.
    std::function<Bundle(std::string_view bytes)> unzip;
    std::function<std::string(const Bundle&)> zip;
};

} // namespace rally86
