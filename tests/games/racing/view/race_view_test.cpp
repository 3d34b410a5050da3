#include "games/racing/results/celebration.hpp"
#include "games/racing/viewing.hpp"
#include "screen/drop_ins/theme_file.hpp"
#include "support/pilot.hpp"
#include "track/checks/checks.hpp"
#include "ui/raster.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace rally86 {

namespace {

RaceSetup on_a_meadow(int cars = 1) {
    TrackDraft draft = draft_of(oval);
    draft.looks.scenery = Scenery::meadow;
    return {.game = Game::track,
            .track = admit_track(draft, LapRule::full_circuit).track,
            .cars = cars};
}

Grid<Rgba> pixels_of(const Canvas& canvas, const Theme& theme = default_theme()) {
    Raster raster;
    raster.paint(canvas, theme.palette);
    return raster.pixels();
}

double light_at(const Canvas& canvas, Point at) {
    return luminance(canvas[at].paper.in(default_theme().palette));
}

} // namespace

TEST_CASE("a car faces its way, lights the road ahead, and keeps its sign upright") {
    Viewing viewing{on_a_meadow()};
    CHECK(sprite_showing(viewing.drawn(), bitmap_named("car_n")));
    viewing.hold("U", 4);
    viewing.hold("R", 8);
    viewing.hold("", 20);
    const Point car = middle_of_cell(viewing.car());
    const Canvas canvas = viewing.drawn();
    CHECK(sprite_showing(canvas, bitmap_named("car_e")));
    CHECK(pixel_of_car(canvas, CarId::first) == car);
    const Grid<Rgba> pixels = pixels_of(canvas);
    CHECK(luminance(pixels[car + Point{20, 0}]) > luminance(pixels[car - Point{20, 0}]));
}

TEST_CASE("a car has eight headings, none over 13 pixels long or 9 wide") {
    std::set<const Bitmap*> bitmaps;
    for (const Point heading : all_steps) {
        const Bitmap& body = bitmap_named("car", heading);
        bitmaps.insert(&body);
        const auto [width, height] = body.size();
        CHECK(std::max(width, height) <= 13);
        CHECK((is_diagonal(heading) || (heading.x != 0 ? height : width) <= 9));
        CHECK(std::ranges::count_if(body.values(), [](Texel each) { return each.opacity > 0; }) <=
              13 * 9);
    }
    CHECK(bitmaps.size() == all_steps.size());
}

TEST_CASE("cars side by side both show their whole signs, and a hollow one keeps its colour") {
    for (const Bodywork bodywork : {Bodywork::solid, Bodywork::hollow}) {
        for (const Point heading : all_steps) {
            const CarSprite left{CarId::first, {20, 20}, heading, bodywork};
            const CarSprite right{CarId::second, {20 + cell_size.width, 20}, -heading};
            Canvas canvas;
            draw_car_sprites(canvas, std::array{left, right});
            const Grid<Rgba> pixels = pixels_of(canvas);
            const Bitmap& sign = sign_bitmap(CarId::first, Bodywork::solid);
            const Rgba body = default_theme().palette[Colour::first];
            for (const Point pixel : sign.area().inset(1, 0)) {
                const Rgba seen = pixels[Sprite::of(sign, left.pixel).area.corner() + pixel];
                if (sign[pixel].opacity > 0 && sign[pixel].tint < 50) {
                    CHECK(
                        (bodywork == Bodywork::hollow ? seen == body : contrast(seen, body) > 4.5));
                }
            }
        }
    }
}

TEST_CASE("a crash jolts a car, and it smokes until it can move") {
    Viewing viewing{on_a_meadow()};
    viewing.hold("U", 3);
    viewing.hold("L", 2);
    REQUIRE(viewing.race().car(CarId::first).wrecked);
    viewing.press("");
    std::set<Point> places;
    while (viewing.race().car(CarId::first).wrecked) {
        const Canvas canvas = viewing.drawn();
        places.insert(sure(pixel_of_car(canvas, CarId::first)));
        CHECK(sprite_showing(canvas, bitmap_named("puff_7")));
        viewing.tick();
    }
    CHECK(places.size() >= 3);
    CHECK(pixel_of_car(viewing.drawn(), CarId::first) == middle_of_cell(viewing.car()));
    CHECK_FALSE(sprite_showing(viewing.drawn(), bitmap_named("puff_7")));
}

TEST_CASE("the plain themes and that of 1988 have no sprites, whatever happens") {
    RaceSetup setup = on_first_circuit(2, 4);
    setup.rules = Rules::party;
    for (const char* theme : {"contrast", "1988"}) {
        Session session;
        session.context().settings.theme = theme_called(theme);
        open_race(session, {.setup = setup,
                            .entrants = {{Level::one, Level::four, Level::seven, Level::nine}}});
        while (!session.shows("Again")) {
            REQUIRE(session.canvas().sprites().empty());
            session.wait(ticks_per_second / 2);
        }
    }
}

TEST_CASE("a modder's scenic theme gives the cars its own colours") {
    Problems problems;
    Viewing viewing{on_a_meadow()};
    const Json file{{"format", 1}, {"look", "scenic"}, {"first", "#20E060"}};
    const Theme& theme = viewing.settings().theme = read_theme("mine", file, problems);
    CHECK(contains(pixels_of(viewing.drawn(), theme).values(), Rgba{0x20, 0xE0, 0x60}));
}

TEST_CASE("a swerve at speed leaves skid marks, which last") {
    Viewing viewing{on_a_meadow()};
    viewing.hold("U", 4);
    viewing.hold("R", 7);
    const Point swerve = viewing.car();
    viewing.hold("U", 1);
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
    Viewing viewing{on_a_meadow()};
    const Canvas finish = viewing.drawn();
    const auto at_age = [&](Ticks age) {
        Canvas canvas = finish;
        draw_celebration(canvas, {0, 1, 40, 28}, viewing.car(), Colour::first, age);
        return canvas;
    };
    CHECK(at_age(ticks_per_second) != at_age(2 * ticks_per_second));
    CHECK(pixel_of_car(at_age(ticks_per_second), CarId::first));
    CHECK(at_age(ticks_per_second)[viewing.car()] == finish[viewing.car()]);
    CHECK(light_at(at_age(ticks_per_second), {70, 20}) < light_at(finish, {70, 20}));
    CHECK(at_age(celebration_length) == finish);
}

} // namespace rally86
