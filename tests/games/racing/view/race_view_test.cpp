#include "games/racing/results/celebration.hpp"
#include "games/racing/view/race_view.hpp"
#include "support/session.hpp"

namespace rally86 {

namespace {

/// A race of one car on the oval, as the screen shows it.
class Viewing {
public:
    void hold(std::string_view keys, int turns) {
        session_.set_source(CarId::first,
                            [held = input(keys)](const Race& /*race*/) { return held; });
        const int end = race().turns() + turns;
        session_.run_while(
            [end](const Race& race) { return race.turns() < end; },
            [this](const Race& race, const CarTurn& car_turn) { view_.update(race, car_turn); });
    }

    const Race& race() const { return session_.race(); }
    Settings& settings() { return app_.context().settings; }
    Point car() { return origin_of(race(), app_.context()) + race().car(CarId::first).at; }

    Canvas drawn() {
        Canvas canvas;
        view_.draw_field(canvas, race(), app_.context());
        view_.draw_cars(canvas, race(), app_.context());
        return canvas;
    }

private:
    static RaceSetup setup() {
        TrackDraft draft = draft_of(oval);
        draft.looks.scenery = Scenery::meadow;
        return {.game = Game::track,
                .track = admit_track(draft, LapRule::full_circuit).track,
                .cars = 1};
    }

    Session app_;
    RaceSession session_{setup()};
    RaceView view_{session_.race()};
};

double light_at(const Canvas& canvas, Point at) {
    return luminance(canvas[at].paper.in(default_theme().palette));
}

} // namespace

TEST_CASE("a car has a nose and a pool of light on the side that it is heading for") {
    Viewing viewing;
    viewing.hold("U", 4);
    viewing.hold("R", 8);
    const Point car = viewing.car();
    const Canvas canvas = viewing.drawn();
    const Cell& nose = canvas[car + Point{1, 0}];
    CHECK(nose.ink == Colour::first);
    CHECK(nose.glyph.pattern().has({3, 5}));
    CHECK(canvas[car - Point{1, 0}].glyph.pattern().has({5, 0}));
    CHECK_FALSE(canvas[car - Point{1, 0}].glyph.pattern().has({2, 5}));
    CHECK(light_at(canvas, car + Point{3, 0}) > light_at(canvas, car - Point{3, 0}));

    viewing.settings().theme = theme_called("green");
    CHECK(viewing.drawn()[car + Point{1, 0}] == Cell{});
}

TEST_CASE("a swerve at speed leaves skid marks, which last") {
    Viewing viewing;
    viewing.hold("U", 4);
    viewing.hold("R", 7);
    const Point swerve = viewing.car();
    viewing.hold("UR", 1);
    viewing.hold("R", 10);
    viewing.hold("", 300);
    const Cell marked = viewing.drawn()[swerve];
    CHECK(marked.glyph.pattern().bits != 0);
    CHECK(luminance(marked.ink.exact()) < luminance(marked.paper.exact()));
    CHECK(is_bare_road(viewing.drawn()[swerve - Point{2, 0}]));

    viewing.settings().effects = false;
    CHECK(is_bare_road(viewing.drawn()[swerve]));
}

TEST_CASE("a celebration moves, leaves the winner in sight, and comes to an end") {
    Viewing viewing;
    const Canvas finish = viewing.drawn();
    const auto at_age = [&](Ticks age) {
        Canvas canvas = finish;
        draw_celebration(canvas, {0, 1, 40, 28}, viewing.car(), Colour::first, age);
        return canvas;
    };
    CHECK(at_age(ticks_per_second) != at_age(2 * ticks_per_second));
    CHECK(at_age(ticks_per_second)[viewing.car()] == finish[viewing.car()]);
    CHECK(light_at(at_age(ticks_per_second), {70, 20}) < light_at(finish, {70, 20}));
    CHECK(at_age(celebration_length) == finish);
}

} // namespace rally86
