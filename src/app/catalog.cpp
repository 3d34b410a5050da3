#include "app/catalog.hpp"

#include "app/credits_screen.hpp"
#include "app/files_screen.hpp"
#include "app/trophy_room.hpp"
#include "games/chunks/chunks_title.hpp"
#include "games/editor/editor_screen.hpp"
#include "games/racing/flow/flows.hpp"
#include "games/racing/replays/records_screen.hpp"
#include "games/snake/snake_title.hpp"
#include "games/valves/valves_screen.hpp"
#include "screen/options/options_screen.hpp"

namespace rally86 {

namespace {

template <typename First>
std::shared_ptr<Screen> opens(Context& context, const Launch& /*launch*/) {
    return std::make_shared<First>(context);
}

template <typename First>
std::shared_ptr<Screen> launches(Context& context, const Launch& launch) {
    return std::make_shared<First>(context, launch);
}

std::shared_ptr<Screen> open_editor(Context& context, const Launch& launch) {
    return std::make_shared<EditorScreen>(context, launch.load, test_drive);
}

template <auto Open>
std::shared_ptr<Screen> calls(Context& context, const Launch& /*launch*/) {
    return Open(context);
}

template <Event Which>
std::shared_ptr<Screen> sets_up(Context& context, const Launch& /*launch*/) {
    return set_up_event(context, Which);
}

bool has_network(const Context& context) {
    return context.network != nullptr;
}

bool has_file_exchange(const Context& context) {
    return context.file_exchange.has_value();
}

constexpr std::array listings{
    CatalogEntry{"track", TitlePage::front, sets_up<Event::track>},
    CatalogEntry{"rally", TitlePage::front, sets_up<Event::rally>},
    CatalogEntry{"career", TitlePage::front, calls<set_up_career>},
    CatalogEntry{"party", TitlePage::front, sets_up<Event::party>},
    CatalogEntry{.name = name_of(TitlePage::network), .is_offered = has_network},
    CatalogEntry{.name = "files", .open = opens<FilesScreen>, .is_offered = has_file_exchange},
    CatalogEntry{name_of(TitlePage::collection)},
    CatalogEntry{"editor", TitlePage::front, open_editor},
    CatalogEntry{name_of(TitlePage::more_games)},
    CatalogEntry{"options", TitlePage::front, opens<OptionsScreen>},
    CatalogEntry{"trial", TitlePage::more_games, sets_up<Event::trial>},
    CatalogEntry{"daily", TitlePage::more_games, sets_up<Event::daily>},
    CatalogEntry{"cup", TitlePage::more_games, sets_up<Event::cup>},
    CatalogEntry{.name = "host",
                 .page = TitlePage::network,
                 .open = calls<open_lobby>,
                 .key = Key::h,
                 .is_offered = has_network},
    CatalogEntry{.name = "join",
                 .page = TitlePage::network,
                 .open = calls<choose_host>,
                 .key = Key::j,
                 .is_offered = has_network},
    CatalogEntry{"trophies", TitlePage::collection, opens<TrophyRoom>},
    CatalogEntry{"records", TitlePage::collection, opens<RecordsScreen>},
    CatalogEntry{"replays", TitlePage::collection, calls<choose_replay>},
    CatalogEntry{"credits", TitlePage::collection, opens<CreditsScreen>},
    CatalogEntry{.name = "snake",
                 .page = TitlePage::more_games,
                 .open = launches<SnakeTitle>,
                 .flags = {"--speed", "--seed"},
                 .best = BestOf{"snake/"}},
    CatalogEntry{.name = "chunks",
                 .page = TitlePage::more_games,
                 .open = launches<ChunksTitle>,
                 .flags = {"--seed"},
                 .best = BestOf{"chunks"}},
    CatalogEntry{.name = "valves",
                 .page = TitlePage::more_games,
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

int place_on_page(const CatalogEntry& entry, const Context& context) {
    return static_cast<int>(std::count_if(listings.data(), &entry, [&](const CatalogEntry& other) {
        return other.page == entry.page && other.is_offered(context);
    }));
}

} // namespace rally86
