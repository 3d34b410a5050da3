#pragma once

#include "files/share/bundle.hpp"

namespace rally86 {

/// True for a file such as "README.md" or "LICENSE", which goes wherever its pack goes.
bool is_readme_name(const Path& path);

/// The files of a folder that may be a part of a pack: all that a `TrackFinder` finds but for
/// archives, and the readme files. Throws a `Failure` if they are over the limits of a zip, or if
/// one cannot be read.
Bundle gather_folder(const Path& folder);

/// True for a file that is named as a zip or begins as one.
bool is_zip_file(const Path& path);

/// The files of a zip, without the hidden ones. Throws a `Failure`.
Bundle gather_zip(const Path& path, const ZipCodec& codec);

} // namespace rally86
