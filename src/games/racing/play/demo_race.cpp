#include "games/racing/play/demo_race.hpp"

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

DemoRace::DemoRace(const RaceSetup& setup)
    : race_(setup), view_(race_), drivers_{Driver{race_, CarId::first, Level::normal},
                                           Driver{race_, CarId::second, Level::normal}} {}

void DemoRace::tick() {
    if (race_.winner()) {
        RaceSetup next = race_.setup();
        ++next.seed;
        *this = DemoRace{next};
    }
    if (++since_half_turn_ == race_.ticks_until_due()) {
        since_half_turn_ = 0;
        view_.update(race_, race_.play(item(drivers_, static_cast<int>(race_.due())).drive(race_)));
    }
}

void DemoRace::draw(Canvas& canvas, const Context& context) const {
    view_.draw_field(canvas, race_, context);
    view_.draw_cars(canvas, race_, context);
}

} // namespace rally86
