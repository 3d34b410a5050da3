#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace rally86 {

/// One pixel, with its bytes in the order that textures and PNG files have.
struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend bool operator==(Rgba, Rgba) = default;
};

/// Reads "#3D7A2E" or "#4A2", with or without the "#".
std::optional<Rgba> rgba_from_hex(std::string_view text);

/// A blend of two colours, with `percent` of `to` in it.
constexpr Rgba mix(Rgba from, Rgba to, int percent) {
    const auto part = [percent](int one, int other) {
        return static_cast<std::uint8_t>(one + (other - one) * percent / 100);
    };
    return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue)};
}

/// How bright a colour looks, from 0 to 1.
double luminance(Rgba colour);

/// The contrast between two colours, from 1 to 21, as WCAG defines it.
double contrast(Rgba one, Rgba two);

/// The least contrast that WCAG allows for text.
inline constexpr double readable_contrast = 4.5;

} // namespace rally86
