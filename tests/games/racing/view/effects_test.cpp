#include "drivers/driver.hpp"
#include "games/racing/view/effects.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// A race and its effects, in which `Ж` stands still.
class Stage {
public:
    explicit Stage(const RaceSetup& setup) : session_(setup), effects_(session_.race()) {
        session_.set_source(CarId::second, stand_still);
    }

    const Race& race() const { return session_.race(); }

    void hold(std::string_view keys, int turns) {
        session_.set_source(CarId::first,
                            [held = input(keys)](const Race& /*race*/) { return held; });
        const int end = race().turns() + turns;
        run_while([end](const Race& race) { return race.turns() < end; });
    }

    void drive_to_a_flag() {
        set_driver(session_, CarId::first, Level::hard);
        run_while([](const Race& race) { return race.car(CarId::first).score == 0; });
    }

    /// The effects alone, or over what is given.
    Canvas drawn(Canvas canvas = {}) const {
        effects_.draw(canvas, {});
        return canvas;
    }

private:
    void run_while(const std::function<bool(const Race&)>& goes_on) {
        session_.run_while(goes_on, [this](const Race& race, const CarTurn& car_turn) {
            effects_.advance(race, car_turn);
        });
    }

    RaceSession session_;
    Effects effects_;
};

RaceSetup on_the_oval(int cars) {
    return {.game = Game::track, .track = track_of(oval), .cars = cars};
}

bool shows(const Canvas& canvas, Point at, char32_t glyph, Colour ink) {
    Canvas expected;
    expected.put(at, glyph, {ink});
    return canvas[at] == expected[at];
}

constexpr Point start_cell{2, 6};

} // namespace

TEST_CASE("a trail thins and goes in the same time, with one car or two") {
    for (const int cars : {1, 2}) {
        CAPTURE(cars);
        Stage stage{on_the_oval(cars)};
        stage.hold("U", 1);
        CHECK(shows(stage.drawn(), start_cell, U'•', Colour::first_trail));
        stage.hold("", Trail::turns - 1);
        CHECK(shows(stage.drawn(), start_cell, U'·', Colour::first_trail));
        stage.hold("", 1);
        CHECK(stage.drawn().text() == Canvas{}.text());
    }
}

TEST_CASE("a boost leaves a bold trail on both of its cells") {
    Stage stage{on_the_oval(2)};
    stage.hold("UF", 1);
    CHECK(shows(stage.drawn(), start_cell, U'●', Colour::first));
    CHECK(shows(stage.drawn(), start_cell + Point{0, -1}, U'●', Colour::first));
}

TEST_CASE("a crash throws sparks outwards, and only onto empty road") {
    RaceSetup setup = on_the_oval(2);
    setup.revision = Revision::first; // Here a car can crash from a standstill.
    Stage stage{setup};
    stage.hold("R", 1); // Into Ж.
    CHECK(shows(stage.drawn(), start_cell + Point{1, 1}, U'×', Colour::flag));
    Canvas with_wall;
    with_wall.put(start_cell + Point{1, 1}, U'█', {Colour::text});
    CHECK(shows(stage.drawn(with_wall), start_cell + Point{1, 1}, U'█', Colour::text));

    stage.hold("", 2);
    CHECK(shows(stage.drawn(), start_cell + Point{2, 2}, U'·', Colour::danger));
    stage.hold("", 2);
    CHECK(stage.drawn().text() == Canvas{}.text());
}

TEST_CASE("a ring closes in on a new flag, and only the new obstacles fade in") {
    Stage stage{{.seed = 2}};
    const CellSet old_obstacles = stage.race().field().obstacles;
    stage.drive_to_a_flag();
    const Field& field = stage.race().field();
    const Point flag = sure(stage.race().flag());
    const Point inwards{flag.x < screen_size.width / 2 ? 1 : -1, 0};
    const Canvas canvas = stage.drawn();
    CHECK(shows(canvas, flag + inwards * 9, U'·', Colour::flag));
    REQUIRE(field.obstacles != old_obstacles);
    for (const Point cell : field.obstacles.cells()) {
        CHECK((canvas[cell].ink == Colour::obstacle) != old_obstacles.contains(cell));
    }

    stage.hold("", 3);
    CHECK_FALSE(shows(stage.drawn(), flag + inwards * 9, U'·', Colour::flag));
    CHECK(shows(stage.drawn(), flag + inwards * 4, U'·', Colour::flag));
}

} // namespace rally86
