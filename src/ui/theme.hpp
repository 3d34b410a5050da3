#pragma once

#include "core/rgba.hpp"
#include "ui/colour.hpp"

namespace rally86 {

enum class Theme : std::uint8_t { colour, original, green, amber, contrast };
constexpr auto names_of(Theme /*tag*/) {
    return names("colour", "1988", "green", "amber", "contrast");
}

using Palette = EnumMap<Colour, Rgba>;

/// A theme's colours, from assets/themes.json.
const Palette& palette_of(Theme theme);

} // namespace rally86
