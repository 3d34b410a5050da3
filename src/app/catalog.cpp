#include "app/catalog.hpp"

#include "app/credits_screen.hpp"
#include "app/trophy_room.hpp"
#include "games/chunks/chunks_title.hpp"
#include "games/editor/editor_screen.hpp"
#include "games/racing/online/host_screen.hpp"
#include "games/racing/online/join_screen.hpp"
#include "games/racing/play/race_screen.hpp"
#include "games/racing/replays/records_screen.hpp"
#include "games/racing/replays/replay_list.hpp"
#include "games/racing/setup/pack_list.hpp"
#include "games/racing/setup/setup_screen.hpp"
#include "games/snake/snake_title.hpp"
#include "games/valves/valves_screen.hpp"
#include "screen/options/options_screen.hpp"

namespace rally86 {

namespace {

template <typename First, auto... Arguments>
std::shared_ptr<Screen> opens(Context& context, const Launch& /*launch*/) {
    return std::make_shared<First>(context, Arguments...);
}

template <typename First>
std::shared_ptr<Screen> launches(Context& context, const Launch& launch) {
    return std::make_shared<First>(context, launch);
}

std::shared_ptr<Screen> open_editor(Context& context, const Launch& launch) {
    return std::make_shared<EditorScreen>(context, launch.load, test_drive);
}

std::shared_ptr<Screen> open_lobby(Context& context, const Launch& /*launch*/) {
    return open_host(context);
}

constexpr std::array listings{
    CatalogEntry{"track", Shelf::front, opens<SetupScreen, Event::track>},
    CatalogEntry{"rally", Shelf::front, opens<SetupScreen, Event::rally>},
    CatalogEntry{"career", Shelf::front, opens<PackList>},
    CatalogEntry{name_of(Shelf::more_races)},
    CatalogEntry{name_of(Shelf::network)},
    CatalogEntry{name_of(Shelf::collection)},
    CatalogEntry{"editor", Shelf::front, open_editor},
    CatalogEntry{name_of(Shelf::more_games)},
    CatalogEntry{"options", Shelf::front, opens<OptionsScreen>},
    CatalogEntry{"trial", Shelf::more_races, opens<SetupScreen, Event::trial>},
    CatalogEntry{"daily", Shelf::more_races, opens<SetupScreen, Event::daily>},
    CatalogEntry{"cup", Shelf::more_races, opens<SetupScreen, Event::cup>},
    CatalogEntry{.name = "host", .shelf = Shelf::network, .open = open_lobby, .key = Key::h},
    CatalogEntry{.name = "join", .shelf = Shelf::network, .open = opens<JoinScreen>, .key = Key::j},
    CatalogEntry{"trophies", Shelf::collection, opens<TrophyRoom>},
    CatalogEntry{"records", Shelf::collection, opens<RecordsScreen>},
    CatalogEntry{"replays", Shelf::collection, opens<ReplayList>},
    CatalogEntry{"credits", Shelf::front, opens<CreditsScreen>},
    CatalogEntry{.name = "snake",
                 .shelf = Shelf::more_games,
                 .open = launches<SnakeTitle>,
                 .flags = {"--speed", "--seed"},
                 .best = BestOf{"snake/"}},
    CatalogEntry{.name = "chunks",
                 .shelf = Shelf::more_games,
                 .open = launches<ChunksTitle>,
                 .flags = {"--seed"},
                 .best = BestOf{"chunks"}},
    CatalogEntry{.name = "valves",
                 .shelf = Shelf::more_games,
                 .open = launches<ValvesScreen>,
                 .flags = {"--load"},
                 .best = BestOf{"valves/4", Best::lowest}},
};

} // namespace

std::span<const CatalogEntry> catalog() {
    return listings;
}

const CatalogEntry* catalog_entry(std::string_view name) {
    const auto found = std::ranges::find(catalog(), name, &CatalogEntry::name);
    return found != catalog().end() ? &*found : nullptr;
}

int place_on_shelf(const CatalogEntry& entry) {
    return static_cast<int>(
        std::ranges::count(listings.data(), &entry, entry.shelf, &CatalogEntry::shelf));
}

} // namespace rally86
