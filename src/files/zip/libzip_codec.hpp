#pragma once

#include "files/share/bundle.hpp"

namespace rally86 {

/// A `ZipCodec` on libzip, which works in memory only. It reads stored and deflated files. It
/// writes the same bytes for the same bundle, and refuses a bundle that it would not read back.
ZipCodec libzip_codec();

} // namespace rally86
