#include "games/racing/play/demo_race.hpp"

#include "drivers/driver.hpp"
#include "track/checks.hpp"

namespace rally86 {

namespace {

SharedTrack arena_round(Rect field, Rect island) {
    TrackDraft draft{.rows = {}, .game = Game::rally, .obstacles = 6, .obstacles_per_flag = 2};
    draft.rows.assign(screen_size.height, std::u32string(screen_size.width, sign::wall));
    for (const Point cell : field) {
        item(item(draft.rows, cell.y), cell.x) = island.contains(cell) ? sign::wall : sign::road;
    }
    std::u32string& middle = item(draft.rows, field.y + field.height / 2);
    item(middle, field.x + 2) = sign_of(CarId::first);
    item(middle, field.right() - 3) = sign_of(CarId::second);
    return check_track(draft).track;
}

} // namespace

DemoRace::DemoRace(Rect field, Rect island, Seed seed)
    : DemoRace({.track = arena_round(field, island), .goal = 9, .seed = seed}) {}

DemoRace::DemoRace(const RaceSetup& setup) : session_(setup), view_(session_.race()) {
    for (const CarId car : session_.race().cars()) {
        set_driver(session_, car, Level::normal);
    }
}

void DemoRace::tick() {
    if (session_.race().winner()) {
        RaceSetup next = session_.race().setup();
        ++next.seed;
        *this = DemoRace{next};
    }
    session_.tick(
        [this](const Race& race, const HalfTurn& half_turn) { view_.update(race, half_turn); });
}

void DemoRace::draw(Canvas& canvas, const Context& context) const {
    view_.draw_field(canvas, session_.race(), context);
    view_.draw_cars(canvas, session_.race(), context);
}

} // namespace rally86
