#pragma once

#include "ui/colour.hpp"

namespace rally86 {

enum class Theme : std::uint8_t { colour, original, green, amber, contrast };
constexpr auto names_of(Theme /*tag*/) {
    return names("colour", "1988", "green", "amber", "contrast");
}

/// One pixel, with its bytes in the order that textures and PNG files have.
struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend bool operator==(Rgba, Rgba) = default;
};

using Palette = EnumMap<Colour, Rgba>;

/// A theme's colours, from assets/themes.json.
const Palette& palette_of(Theme theme);

} // namespace rally86
