#include "games/racing/play/demo_race.hpp"

#include "core/assets.hpp"
#include "drivers/driver.hpp"
#include "files/formats/track_file.hpp"

namespace rally86 {

namespace {

RaceSetup demo_setup(Seed seed) {
    static const SharedTrack circuit = check_reading(parse_track(asset("title.json"))).track;
    constexpr std::array sceneries{Scenery::meadow, Scenery::harbour, Scenery::snow,
                                   Scenery::desert, Scenery::city,    Scenery::factory};
    Track track = *circuit;
    track.draft.looks.scenery = sceneries.at(seed % sceneries.size());
    return {.game = Game::track,
            .track = std::make_shared<const Track>(std::move(track)),
            .goal = circuit->draft.laps,
            .seed = seed,
            .cars = count_of(all_cars)};
}

} // namespace

DemoRace::DemoRace(Seed seed) : session_(demo_setup(seed)), view_(session_.race(), OwnCars{}) {
    for (const CarId car : session_.race().cars()) {
        set_driver(session_, car, Level::normal);
    }
}

void DemoRace::tick(const Settings& settings) {
    if (session_.race().winner()) {
        *this = DemoRace{session_.race().setup().seed + 1};
    }
    session_.tick(
        [this](const Race& race, const CarTurn& car_turn) { view_.add_turn(race, car_turn); });
    view_.tick(session_.race(), settings);
}

void DemoRace::draw(Canvas& canvas, const Context& context) const {
    view_.draw_field(canvas, context);
    view_.draw_cars(canvas, context);
}

} // namespace rally86
