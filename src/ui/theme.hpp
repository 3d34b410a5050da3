#pragma once

#include "core/rgba.hpp"
#include "ui/colour.hpp"

#include <string>
#include <vector>

namespace rally86 {

/// Whether maps are drawn in their scenery, in the theme's own few colours, or in bare characters
/// as in 1988.
enum class Look : std::uint8_t { scenic, plain, original };
template <>
inline constexpr auto names_of<Look> = names("scenic", "plain", "original");

using Palette = EnumMap<Colour, Rgba>;

struct Theme {
    /// The name of its file, in lower case and without the extension.
    std::string name;
    Look look = Look::plain;
    Palette palette = {};

    bool operator==(const Theme&) const = default;
};

/// The themes of assets/themes/, the default first.
const std::vector<Theme>& built_in_themes();

/// The sceneries' colours are chosen to suit this theme.
inline const Theme& default_theme() {
    return built_in_themes().front();
}

} // namespace rally86
