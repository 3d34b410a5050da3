#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace rally86 {

/// A part of a string: words as they stand, a blank such as `{0}`, or a blank with plural forms
/// such as `{0|lap|laps}`.
struct StringPart {
    std::string_view words = {};
    /// The number of the argument that a blank stands for.
    std::optional<int> blank = {};
    /// If there are any, the one that suits the argument is shown in its place.
    std::vector<std::string_view> forms = {};
};

/// Splits a string at its blanks. A doubled brace is one brace. Returns nullopt if any other brace
/// is no part of a blank.
std::optional<std::vector<StringPart>> parts_of(std::string_view text);

} // namespace rally86
