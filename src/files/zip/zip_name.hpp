#pragma once

#include <string>
#include <string_view>

namespace rally86 {

/// What a zip says about the name of an entry.
struct ZipName {
    /// As it is stored, or from the field for a Unicode path if there is one.
    std::string_view bytes;
    /// As the format's specification reads it: in code page 437, unless it is marked as UTF-8.
    std::string_view by_specification;
    bool is_from_windows = false;
};

struct DecodedName {
    std::string text;
    bool is_guessed = false;
};

/// The name in UTF-8. macOS writes UTF-8 without marking it. Windows writes the DOS code page of
/// its language without saying which, so that name is guessed to be Russian or Western.
DecodedName decode_name(const ZipName& name);

} // namespace rally86
