#pragma once

#include "files/store/records.hpp"
#include "screen/launch.hpp"
#include "screen/screen.hpp"

#include <span>

namespace rally86 {

/// A menu of the title screen. The row that leads to one has its name.
enum class TitlePage : std::uint8_t { front, network, collection, more_games };
template <>
inline constexpr auto names_of<TitlePage> = names("front", "network", "collection", "more_games");

/// The best record among the tables whose ids begin alike. The string "best.NAME" words it.
struct BestOf {
    std::string_view tables;
    /// The lowest is a time.
    Best best = Best::highest;
};

/// One row of the catalog. Its words are the strings "game.NAME" and "tagline.NAME".
struct CatalogEntry {
    std::string_view name;
    TitlePage page = TitlePage::front;
    /// Null for a row that leads to another page. It throws a `Failure` if it cannot do what the
    /// launch asks for.
    std::shared_ptr<Screen> (*open)(Context&, const Launch&) = nullptr;
    /// The flags of `rally86 play` that it takes.
    std::array<std::string_view, 2> flags = {};
    /// A key that opens it from any page.
    std::optional<Chord> key = {};
    /// For a small game: which of its records the trophy room shows.
    std::optional<BestOf> best = {};
    /// Whether the platform lends what it needs.
    bool (*is_offered)(const Context&) = [](const Context& /*context*/) { return true; };

    bool is_small_game() const { return best.has_value(); }
};

/// Everything that the title screen opens, in its order.
std::span<const CatalogEntry> catalog();

/// The row with this name, or null.
const CatalogEntry* catalog_entry(std::string_view name);

/// An entry's row among those that its page offers, from 0.
int place_on_page(const CatalogEntry& entry, const Context& context);

} // namespace rally86
