#pragma once

#include "core/names.hpp"
#include "core/rgba.hpp"
#include "core/text.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rally86 {

// How a map asks to look. None of it changes how the map races.

/// Each but `plain` is described in assets/sceneries.json.
enum class Scenery : std::uint8_t { plain, meadow, city, snow, desert, harbour, factory };

template <>
inline constexpr auto names_of<Scenery> =
    names("plain", "meadow", "city", "snow", "desert", "harbour", "factory");

/// What may cover a wall. The scenery says what that looks like: its trees may be palms or pines.
enum class Cover : std::uint8_t { ground, water, sand, paving, field, trees, houses, rocks, crowd };

template <>
inline constexpr auto names_of<Cover> =
    names("ground", "water", "sand", "paving", "field", "trees", "houses", "rocks", "crowd");

/// A cover's sign in "decor" is the first letter of its name.
constexpr char32_t sign_of(Cover cover) {
    return static_cast<char32_t>(name_of(cover).front());
}

/// The cover that a character of "decor" asks for, in either case. `~` is water too.
inline std::optional<Cover> cover_of(char32_t written) {
    for (const Cover cover : all_of<Cover>()) {
        if (sign_of(cover) == to_lower(written)) {
            return cover;
        }
    }
    return written == U'~' ? std::optional{Cover::water} : std::nullopt;
}

/// The colours of a scenery, which a map may override.
enum class Tint : std::uint8_t {
    road,
    floor,
    line,
    kerb,
    stripe,
    verge,
    ground,
    tuft,
    water,
    ripple,
    sand,
    paving,
    field,
    crop,
    leaves,
    sunlit,
    wood,
    stone,
    wall,
    window,
    roof,
    paint,
    trim,
    stand,
    shadow,
    obstacle,
    label
};

template <>
inline constexpr auto names_of<Tint> =
    names("road", "floor", "line", "kerb", "stripe", "verge", "ground", "tuft", "water", "ripple",
          "sand", "paving", "field", "crop", "leaves", "sunlit", "wood", "stone", "wall", "window",
          "roof", "paint", "trim", "stand", "shadow", "obstacle", "label");

/// Cars and flags are hard to see on a road whose `luminance` is above this.
inline constexpr double lightest_road = 0.04;

struct Looks {
    /// If this is not set, the scenery is chosen by the cells of the map.
    std::optional<Scenery> scenery = {};
    /// Rows like the map's. A cell that has no sign of a cover is left to the scenery.
    std::vector<std::u32string> decor = {};
    /// Tints and their colours as written. An unknown tint or a bad colour has no effect.
    std::map<std::string, std::string> colours = {};

    std::optional<Rgba> colour_of(Tint tint) const {
        for (const auto& [name, hex] : colours) {
            if (to_lower(name) == name_of(tint)) {
                return rgba_from_hex(hex);
            }
        }
        return std::nullopt;
    }

    std::optional<Cover> cover_at(Point cell) const { return cover_of(cell_in(decor, cell, U' ')); }

    bool operator==(const Looks&) const = default;
};

} // namespace rally86
