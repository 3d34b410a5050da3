#include "files/saving.hpp"
#include "games/racing/play/race_screen.hpp"
#include "games/racing/series/packs.hpp"
#include "games/racing/storage/newcomers.hpp"
#include "games/racing/storage/unfinished.hpp"
#include "support/pilot.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

/// A pack of two races with this first one, in a folder.
SharedPack tour_with(Session& session, const std::string& first_race,
                     const std::string& folder = "tour", const std::string& author = "Anna") {
    return own_pack(
        session, folder,
        fmt::format(R"({{"name": "Tour", "author": "{}", "races": [{}, "Oval", "Oval"]}})", author,
                    first_race));
}

/// Saves a championship of one person after some races.
Series saved_after(const SharedPack& pack, const std::vector<std::vector<int>>& races,
                   Context& context) {
    Series series = series_for(pack, {.setup = {.cars = 1}});
    series.save_in({});
    series = after_races(series, races, context);
    save_series(series, context.store);
    return series;
}

/// "fits", "none", or the reason that a pack's save does not fit.
std::string state_of_save(const SharedPack& pack, Context& context) {
    const auto [fitting, unfit] =
        unfinished_series(Event::championship, pack.get(), Venue::home, context);
    if (fitting) {
        return "fits";
    }
    return unfit ? context.text(unfit->reason) : "none";
}

} // namespace

TEST_CASE("a save whose race has changed is kept, says why it does not fit, and fits again") {
    Session session;
    Context& context = session.context();
    drop_oval(session, "tour/1.json");
    const std::string race = R"({"track": "1", "rivals": [1, 2, 9]})";
    saved_after(tour_with(session, race), {{2, 3, 4, 1}}, context);
    const auto state_with = [&](const std::string& first_race) {
        return state_of_save(tour_with(session, first_race), context);
    };
    CHECK(state_with(R"({"track": "1", "rivals": [1]})").ends_with("race 1 now has other rivals."));
    CHECK(state_with(R"({"track": "1", "rivals": [1, 2, 8]})").ends_with("other rivals."));
    CHECK(state_with(R"({"track": "Oval", "laps": 1, "rivals": [1, 2, 9]})")
              .ends_with("another map."));
    CHECK(
        state_with(R"({"track": "1", "laps": 2, "rivals": [1, 2, 9]})").ends_with("another goal."));
    CHECK(state_with(R"({"track": "1", "rules": "party", "rivals": [1, 2, 9]})")
              .ends_with("other rules."));
    open_own_pack(session);
    CHECK_SHOWS(session, "Saved: does not fit");
    CHECK(state_with(race) == "fits");

    const Path folder = session.sandbox().folders().user_tracks() / "tour";
    std::filesystem::rename(folder / "1.json", folder / "ring.json");
    CHECK(state_with(R"({"track": "ring", "rivals": [9, 2, 1]})") == "fits");
}

TEST_CASE("an update keeps a save going unless it changes a race that has been run") {
    Session session;
    Context& context = session.context();
    const auto tour = [&session](const std::string& top, const std::string& last = "") {
        return own_pack(session, "tour",
                        '{' + top + R"(, "races": ["Oval", {"track": "Oval")" + last + "}]}");
    };
    const std::string ayrton = R"("rivals": [{"name": "Ayrton", "level": 8}])";
    const std::string keys = ayrton + R"(, "house": {"stall": 4})";
    saved_after(tour(keys + R"(, "version": 1)"), {{1, 2}}, context);
    CHECK(state_of_save(tour(keys + R"(, "version": "2b", "speed": 3)"), context) == "fits");
    CHECK(state_of_save(tour(keys, R"(, "house": {}, "rivals": 1)"), context) == "fits");
    CHECK(state_of_save(tour(ayrton), context).ends_with("race 1 now has other house rules."));
    CHECK(state_of_save(tour(keys + R"(, "laps": 9)"), context).ends_with("another goal."));
    CHECK(state_of_save(tour(R"("rivals": 8, "house": {"stall": 4})"), context)
              .ends_with("other rivals."));
}

TEST_CASE("a save of the second release fits a pack whose defaults that release passed over") {
    Session session;
    Context& context = session.context();
    saved_after(own_pack(session, "tour", R"({"races": ["Oval", "Oval", "Oval"]})"), {{1, 2}},
                context);
    const SharedPack pack = own_pack(session, "tour", R"({"laps": 9, "rivals": [3, 4],
        "races": [{"track": "Oval", "house": {"stall": 4}}, "Oval", "Oval"]})");
    CHECK(state_of_save(pack, context).ends_with("another goal."));

    const Path file = session.sandbox().folders().saves() / "series.json";
    Json saves = parse_json(contents_of(file));
    REQUIRE(saves["series"]["1"]["races"][0]["terms"].erase("house") == 1);
    write_file(file, saves.dump());
    CHECK(state_of_save(pack, context) == "fits");
    // An update is judged by its own races, while the old pack is still on disk.
    const SharedPack update =
        own_pack(session, "tour", R"({"laps": 9, "races": ["Snail", "Oval"]})");
    own_pack(session, "tour", R"({"races": ["Oval", "Oval"]})");
    CHECK(state_of_save(update, context).ends_with("another map."));
}

TEST_CASE("a save that has gone is not continued") {
    Session session;
    saved_after(tour_with(session, R"("Oval")"), {{1, 2}}, session.context());
    open_own_pack(session);
    CHECK_SHOWS(session, "Continue: race 2");
    std::filesystem::remove(session.sandbox().folders().saves() / "series.json");
    session.press(Key::enter);
    CHECK_SHOWS(session, "The saved standings have gone");
}

TEST_CASE("packs of one name neither continue nor overwrite each other's saves") {
    for (const std::string author : {"Boris", "Anna"}) {
        Session session;
        Context& context = session.context();
        const SharedPack one = tour_with(session, R"({"track": "Oval", "rivals": [1]})");
        const SharedPack other =
            tour_with(session, R"({"track": "Oval", "rivals": [1]})", "copy", author);
        saved_after(one, {{1, 2}}, context);
        CHECK(state_of_save(other, context) == "none");
        saved_after(other, {{2, 1}, {2, 1}}, context);
        const auto races_run = [&](const SharedPack& pack) {
            return sure(unfinished_series(Event::championship, pack.get(), Venue::home, context)
                            .fitting)
                .progress.legs.size();
        };
        CHECK(races_run(one) == 1);
        CHECK(races_run(other) == 2);
    }
}

TEST_CASE("of two copies that continue one championship, the slower does not roll it back") {
    Session session;
    Context& context = session.context();
    const SharedPack pack = tour_with(session, R"("Oval")");
    Series slower = saved_after(pack, {{1, 2}}, context);
    Series faster = after_races(slower, {{1, 2}}, context);
    save_series(faster, context.store);
    save_race_begun(slower, context.store);
    CHECK(sure(unfinished_series(Event::championship, pack.get(), Venue::home, context).fitting)
              .progress.legs.size() == 2);

    faster = after_races(faster, {{1, 2}}, context);
    save_series(faster, context.store);
    slower = after_races(slower, {{2, 1}}, context);
    save_series(slower, context.store);
    CHECK(state_of_save(pack, context) == "none");
}

TEST_CASE("a cup that is quit in mid-race goes on with the same race") {
    for (Seed seed = 1; seed < 4; ++seed) {
        Session session{english(), seed};
        session.open("cup");
        session.choose("Driver of Ж", Key::right);
        session.choose("Start");
        session.wait_for("1 Standings");
        session.press({Key::enter, Key::enter});
        const auto setup_on_screen = [&session] {
            return dynamic_cast<const RaceScreen&>(session.app().top()).race().setup();
        };
        const RaceSetup left = setup_on_screen();
        session.wait_for("0:02");
        session.restart();
        session.open("cup");
        session.choose("Continue: race 2");
        session.press(Key::enter);
        CHECK(setup_on_screen() == left);
    }
}

TEST_CASE("swapping seats, joining, leaving and continuing never move points") {
    const std::vector<std::string> people{"Anna", "Boris", "C++", "Дима", "Player 2", "Fox"};
    Session session;
    Context& context = session.context();
    const SharedPack pack = own_pack(session, "tour", R"({"races": [
        {"track": "Oval", "rivals": [1, 9]}, {"track": "Oval", "rivals": [9, 2, 3]},
        {"track": "Oval", "rivals": [3]}, {"track": "Oval", "rivals": [1, 2, 9]},
        {"track": "Oval", "rivals": [5, 9]}, {"track": "Oval", "rivals": [1]}, "Oval"]})");
    for (Seed seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        std::map<Identity, int> earned;
        std::optional<FittingSave> saved;
        for (int race = 0; race < 6; ++race) {
            Match line_up{.setup = {.cars = random.within({1, 4})}};
            std::vector<std::string> absent = people;
            for (const CarId car : first_cars(line_up.setup.cars)) {
                const std::string name = random.pick(absent);
                std::erase(absent, name);
                const Seat seat = item(all_seats, static_cast<int>(car));
                context.settings.names[seat] = name;
                line_up.entrants[car] =
                    random.chance(50) ? Entrant{seat} : Remote{PersonName{name}};
            }
            const Progress progress = saved ? saved->progress : Progress{};
            Series series =
                series_for(pack, line_up, progress, recognise(progress, line_up, context.settings));
            series.save_in({.own = saved ? std::optional{saved->id} : std::nullopt});
            series = series.next(context);

            const Match& match = series.match();
            std::vector<int> scores(static_cast<std::size_t>(match.setup.cars));
            std::ranges::generate(scores, [&] { return random.below(3); });
            std::vector<int> places;
            for (const CarId car : first_cars(match.setup.cars)) {
                const int own = item(scores, static_cast<int>(car));
                places.push_back(1 + static_cast<int>(std::ranges::count_if(
                                         scores, [own](int score) { return score > own; })));
                earned[identity_of(match.entrants[car], context.settings)] +=
                    item(points_for_places, places.back() - 1);
            }
            series.add_result(in_places(places), "Oval");
            save_series(series, context.store);
            saved = sure(
                unfinished_series(Event::championship, pack.get(), Venue::home, context).fitting);

            std::map<Identity, int> stored;
            for (const Standing& row : standings_of(saved->progress)) {
                REQUIRE(
                    stored.emplace(saved->progress.roster.at(row.competitor).identity, row.points)
                        .second);
            }
            REQUIRE(stored == earned);
        }
        delete_save(context.store, sure(saved).id);
    }
}

} // namespace rally86
