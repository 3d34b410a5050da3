#include "core/text.hpp"
#include "games/racing/series/packs.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/storage/unfinished.hpp"
#include "support/pilot.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

std::vector<RivalDraft> rivals_from(const std::string& value) {
    const PackDraft pack = parse_pack(R"({"races": [{"track": "a", "rivals": )" + value + "}]}");
    return sure(pack.races.at(0).rivals);
}

} // namespace

TEST_CASE("a rival is a level, one of the game's names in either language, or a name and a level") {
    for (const Language& language : built_in_languages()) {
        for (const Level level : all_of<Level>()) {
            const std::string name = translate(message_for("rival", level), language);
            CHECK(rivals_from(in_quotes(name)) ==
                  std::vector{RivalDraft{static_cast<int>(level) + 1}});
        }
    }
    CHECK(rivals_from(R"([" FOX ", "ЛИСА", "еж"])") == std::vector<RivalDraft>{{5}, {5}, {2}});
    CHECK(rivals_from(R"([{"level": 8}, {"name": "Fox"}, {"name": "fox", "level": 5}])") ==
          std::vector<RivalDraft>{{8}, {5}, {5}});
    CHECK(rivals_from(R"([{"name": " Ayrton ", "level": "8"}, {"name": "Fox", "level": 9},
        {"name": 27, "level": "Goat"}])") ==
          std::vector<RivalDraft>{{8, "Ayrton"}, {9, "Fox"}, {4, "27"}});

    const PackDraft wordy = parse_pack(R"({"rivals": {"name": "The Very Fast One", "level": 1}})");
    CHECK(codes_of(wordy.problems) == "long_rival_name");
    CHECK(width_of(sure(wordy.defaults.rivals).at(0).name) == longest_name);
}

TEST_CASE("a named rival keeps its points at any level and through a save, and shares them with "
          "no other") {
    Session session;
    Context& context = session.context();
    const SharedPack pack = own_pack(session, "tour", R"({"races": [
        {"track": "Oval", "rivals": [{"name": "Ayrton", "level": 8}, {"name": "Alain", "level": 8}, 8]},
        {"track": "Oval", "rivals": [{"name": "AYRTON", "level": 2}]},
        {"track": "Oval", "rivals": [{"name": "Alain", "level": 9}, {"name": "Ayrton", "level": 3}]},
        "Oval"]})");
    Series series = series_for(pack, {.setup = {.cars = 1}});
    series.save_in({});
    series = after_races(series, {{4, 3, 2, 1}, {2, 1}}, context);
    CHECK(series.match().entrants[CarId::second] == Entrant{Rival{Level::two, "AYRTON"}});
    CHECK(table_of(series, context) == "1 Ayrton 20, 2 Player 1 7, 3 Alain 6, 4 Cheetah 3");

    save_series(series, context.store);
    const Progress saved =
        sure(unfinished_series(Event::championship, pack.get(), Venue::home, context).fitting)
            .progress;
    CHECK(saved.legs == series.legs());
    CHECK(level_of(saved.roster.holder_of(CarId::second)->control, context.settings) == Level::two);
    series = after_races(
        series_for(pack, {.setup = {.cars = 1}}, saved, holders_of_cars(saved.roster, 1)),
        {{3, 2, 1}}, context);
    CHECK(level_of(series.match().entrants[CarId::second], context.settings) == Level::three);
    CHECK(table_of(series, context) == "1 Ayrton 26, 2 Alain 16, 3 Player 1 10, 4 Cheetah 3");
}

TEST_CASE("a named rival has its name on every screen, and is not the game's rival of its level") {
    Session session;
    own_pack(session, "tour", R"({"laps": 1, "rivals": [{"name": "Ayrton Senna", "level": 1}],
        "races": ["Oval", "Oval"]})");
    open_own_pack(session);
    CHECK_SHOWS(session, "Ayrton Senna");
    session.choose("Start");
    CHECK(mentions(session.top_row(), "Ayrton Senna"));
    drive_on_screen(session);
    CHECK_SHOWS(session, "Ayrton Senna");
    CHECK_FALSE(session.shows("Tortoise"));
    session.press(Key::enter);
    CHECK_SHOWS(session, "Ayrton Senna 6");

    Context& context = session.context();
    CHECK(mentions(contents_of(stored_replays(context.store).at(0).path), "Ayrton Senna"));
    CHECK(tallies_text(context) == "Player 1 1, Ayrton Senna 0, ");
    CHECK(earlier_names(context).empty());
    CHECK(load_winnings(context.store, context.tracks).rivals_beaten.empty());
}

} // namespace rally86
