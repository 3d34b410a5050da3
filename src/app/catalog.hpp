#pragma once

#include "screen/launch.hpp"
#include "screen/screen.hpp"

#include <span>

namespace rally86 {

/// Where the title screen offers a game.
enum class Shelf : std::uint8_t { front, network, more_games };

/// One row of the catalog. Its words are the strings "game.NAME" and "tagline.NAME".
struct CatalogEntry {
    std::string_view name;
    Shelf shelf = Shelf::front;
    /// May throw a `Failure` if what the launch asks for cannot be had.
    std::shared_ptr<Screen> (*open)(Context&, const Launch&) = nullptr;
    /// The flags of `rally86 play` that it takes.
    std::array<std::string_view, 2> flags = {};
    /// The key that opens it, on a shelf that has no digits.
    std::optional<Chord> key = {};
};

/// Everything that the title screen opens, in its order.
std::span<const CatalogEntry> catalog();

/// The row with this name, or null.
const CatalogEntry* catalog_entry(std::string_view name);

} // namespace rally86
