#include "core/random.hpp"
#include "files/import/import.hpp"
#include "files/import/outline.hpp"
#include "files/import/scaled_picture.hpp"
#include "support/maps.hpp"
#include "support/sketch.hpp"
#include "track/generate/brushes.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

CellSet traced_road(const TrackDraft& draft) {
    const Grid<char32_t> signs = signs_of(draft);
    return CellSet::where(signs.area(), [&](Point cell) { return !is_solid(signs[cell]); });
}

int pieces_of_wall(const TrackDraft& draft) {
    Grid<char32_t> signs = signs_of(draft);
    int pieces = 0;
    for (const Point start : signs.area()) {
        if (signs[start] == sign::wall) {
            ++pieces;
            for (const Point cell : joined_cells(signs, start)) {
                signs[cell] = sign::road;
            }
        }
    }
    return pieces;
}

/// Imports a picture, and checks all that any traced circuit promises.
SharedTrack traced_track(const Grid<Rgba>& pixels, int tunnels = 0) {
    const auto [track, problems] = check_reading(import_picture(pixels));
    REQUIRE(codes_of(problems) == "");
    const TrackDraft& draft = track->draft;
    CHECK(draft.size() == generated_size);
    const CellSet road = traced_road(draft);
    const CellSet walls =
        CellSet::where(whole_screen, [&](Point at) { return !road.contains(at); });
    CHECK((road - walls.grown()).grown() == road);
    CHECK(pieces_of_wall(draft) == (tunnels == 0 ? 2 : 1));
    const auto is_mouth = [](char32_t mark) { return kind_of(mark) == CellKind::tunnel; };
    CHECK(std::ranges::count_if(track->layout.signs.values(), is_mouth) == 6 * tunnels);
    CHECK(track->layout.extra_starts[CarId::fourth].has_value());
    return track;
}

/// Checks that a picture gives nearly the road that a plain drawing of the sample circuit does.
void check_gives_sample(const Grid<Rgba>& pixels) {
    static const CellSet plain =
        traced_road(traced_track(Sketch{}.loop(sample_circuit(), 1.5).pixels())->draft);
    const CellSet road = traced_road(traced_track(pixels)->draft);
    CHECK((road - plain.grown()).size() + (plain - road.grown()).size() < 20);
}

void check_is_scaled(const Grid<Rgba>& pixels) {
    CHECK(sure(import_picture(pixels).draft).rows ==
          rows_from(sure(scaled_to_cells(pixels)).signs));
}

void check_is_scaled(const Sketch& sketch) {
    check_is_scaled(sketch.pixels());
}

/// A map in black and white, with margins that put its cells out of step with the grid.
Grid<Rgba> picture_of_map(const TrackDraft& draft) {
    const CellSet road = traced_road(draft);
    Grid<Rgba> pixels{{490, 316}, black_ink};
    for (const Point at : Rect{0, 0, 468, 300}) {
        pixels[at + Point{11, 8}] = road.contains({at.x / 6, at.y / 10}) ? white_ink : black_ink;
    }
    return pixels;
}

std::string refusal_of(const Grid<Rgba>& pixels) {
    const TrackReading reading = import_picture(pixels);
    return reading.draft ? "not refused" : codes_of(reading.problems);
}

/// A picture in the middle of a dark screen, as a screenshot of a viewer has it.
Grid<Rgba> on_dark_screen(const Sketch& sketch, Size screen) {
    Grid<Rgba> pixels{screen, Rgba{14, 14, 14}};
    const Size size = sketch.pixels().size();
    const Point corner{(screen.width - size.width) / 2, (screen.height - size.height) / 2};
    for (const Point at : sketch.pixels().area()) {
        pixels[corner + at] = sketch.pixels()[at];
    }
    return pixels;
}

Curve box_round(Vec least, Vec most) {
    return {least, {most.x, least.y}, most, {least.x, most.y}};
}

Curve figure_of_eight() {
    return loop_round(
        {{8, 34}, {30, 30}, {62, 70}, {92, 66}, {92, 36}, {66, 32}, {28, 68}, {8, 64}});
}

Curve eight_sided_ring() {
    return {{30, 14}, {70, 14}, {86, 30}, {86, 70}, {70, 86}, {30, 86}, {14, 70}, {14, 30}};
}

} // namespace

TEST_CASE("a traced circuit keeps its shape, and the computer finishes it") {
    const Sketch sketch = Sketch{}.loop(sample_circuit(), 1.5);
    const SharedTrack track = traced_track(sketch.pixels());
    CHECK(import_picture(sketch.pixels()).draft == track->draft);

    // The finish is on the bottom straight, which has room to be wider than the least.
    const CellSet& finish = track->layout.finish;
    CHECK(Rect{28, 21, 22, 6}.contains(finish.nth(0)));
    CHECK(finish.size() == 4);
    // A mirror image would have the broad top on the right, and the hairpin on the left.
    const CellSet top = traced_road(track->draft) & cells_in({0, 0, 78, 5});
    CHECK((top & cells_in({0, 0, 44, 5})).size() > 2 * (top & cells_in({44, 0, 34, 5})).size());

    const RaceSetup setup{.game = Game::track, .track = track, .goal = 1};
    CHECK(simulate(setup, {{Level::normal, Level::normal}}).winner().has_value());
}

TEST_CASE("a line of any colour and width is traced, on any paper") {
    constexpr Rgba clear{90, 0, 0, 0};
    const Curve circuit = sample_circuit();
    check_gives_sample(Sketch{}.loop(circuit, 0.3).pixels());
    check_gives_sample(Sketch{}.loop(circuit, 4).pixels());
    check_gives_sample(Sketch{}.loop(circuit, 1.5, {255, 240, 0}).pixels());
    check_gives_sample(Sketch{}.loop(circuit, 1.5, {215, 215, 215}).pixels());
    check_gives_sample(Sketch{{20, 20, 30}}.loop(circuit, 1.5, {200, 0, 0}).pixels());
    check_gives_sample(Sketch{clear}.loop(circuit, 1.5).pixels());
    check_gives_sample(Sketch{clear}.loop(circuit, 1.5, white_ink).pixels());
    check_gives_sample(Sketch{}
                           .loop(circuit, 2, {255, 0, 0})
                           .line(std::span{circuit}.first(60), 2, {0, 170, 255})
                           .line(std::span{circuit}.last(60), 2, {255, 220, 0})
                           .pixels());
}

TEST_CASE("two outlines are traced, even with a start line across them") {
    Sketch sketch{white_ink, 600};
    check_gives_sample(sketch.outlines(sample_circuit(), 2).pixels());
    check_gives_sample(sketch.line(Curve{{50, 69}, {50, 75}}, 0.7).pixels());
}

TEST_CASE("margins and noise change no traced circuit") {
    Curve small = sample_circuit();
    for (Vec& place : small) {
        place = place * 0.3 + Vec{60, 5};
    }
    check_gives_sample(Sketch{white_ink, 900}.loop(small, 0.5).pixels());

    Grid<Rgba> noisy = Sketch{}.loop(sample_circuit(), 1.5).pixels();
    Random random{1};
    for (const Point at : noisy.area()) {
        noisy[at] = mix(noisy[at], {128, 128, 128}, random.below(30));
    }
    check_gives_sample(noisy);
}

TEST_CASE("a circuit on light paper is traced within dark margins of any width") {
    for (const Size screen : {Size{340, 340}, Size{300, 660}, Size{1200, 680}}) {
        CAPTURE(screen.width);
        check_gives_sample(on_dark_screen(Sketch{}.loop(sample_circuit(), 1), screen));
        check_gives_sample(on_dark_screen(Sketch{}.outlines(sample_circuit(), 2), screen));
        traced_track(on_dark_screen(Sketch{}.loop(eight_sided_ring(), 1), screen));
    }
}

TEST_CASE("what is drawn round a circuit or touches it is ignored") {
    Sketch sketch = Sketch{}.loop(sample_circuit(), 1.5);
    SUBCASE("letters") {
        for (const double left : {20, 30, 40, 50, 60}) {
            sketch.loop(box_round({left, 6}, {left + 6, 15}), 1);
        }
    }
    SUBCASE("a frame") {
        sketch.loop(box_round({2, 2}, {98, 98}), 1);
    }
    SUBCASE("a numbered disc, a tick and an arrow") {
        sketch.line(Curve{{34, 25}}, 5).line(Curve{{34, 24}, {34, 26}}, 0.8, white_ink);
        sketch.line(Curve{{50, 68}, {50, 76}}, 1);
        sketch.line(Curve{{60, 72}, {60, 80}, {70, 80}, {67, 78}, {70, 80}, {67, 82}}, 0.8);
    }
    SUBCASE("a pit lane") {
        sketch.line(Curve{{25, 72}, {30, 76}, {65, 76}, {70, 72}}, 0.7);
    }
    SUBCASE("a gap at the start") {
        sketch.line(Curve{{50, 69}, {50, 75}}, 1.5, white_ink);
    }
    check_gives_sample(sketch.pixels());
}

TEST_CASE("a crossing gets a tunnel and checkpoints, however it is drawn") {
    const Curve eight = figure_of_eight();
    const Curve bridge{{38, 40}, {54, 60}};
    for (const Sketch& sketch :
         {Sketch{}.loop(eight, 1.5), Sketch{white_ink, 600}.outlines(eight, 2),
          Sketch{}
              .loop(eight, 1.5)
              .line(Curve{{43, 46.3}, {49, 53.8}}, 4, white_ink)
              .line(bridge, 1.5)}) {
        const SharedTrack track = traced_track(sketch.pixels(), 1);
        CHECK(sure(track->circuit).course.checkpoints == U"123");
        const RaceSetup setup{.game = Game::track, .track = track, .goal = 1};
        CHECK(simulate(setup, {{Level::normal, Level::normal}}).winner().has_value());
    }
}

TEST_CASE("stretches that touch in the picture are parted, and do not cross") {
    const Curve waisted = loop_round({{8, 30},
                                      {30, 30},
                                      {42, 49},
                                      {58, 49},
                                      {70, 30},
                                      {92, 30},
                                      {92, 70},
                                      {70, 70},
                                      {58, 51},
                                      {42, 51},
                                      {30, 70},
                                      {8, 70}});
    const SharedTrack track = traced_track(Sketch{}.loop(waisted, 3).pixels());
    CHECK(sure(track->circuit).lap_length() > 130);
}

TEST_CASE("a picture that shows a wide road or an arena is scaled, and not traced") {
    const Curve ring = eight_sided_ring();
    check_is_scaled(Sketch{black_ink}.loop(ring, 12, white_ink));
    check_is_scaled(Sketch{}.outlines(ring, 14));
    check_is_scaled(Sketch{}.loop(box_round({10, 20}, {90, 80}), 1));
    check_is_scaled(Sketch{}.loop(ring, 1).line(Curve{{40, 50}}, 16));
    check_is_scaled(Sketch{}.loop(ring, 1).line(Curve{{28, 50}, {72, 50}}, 1));
    check_is_scaled(Sketch{}.loop(box_round({2, 2}, {98, 98}), 1).loop(ring, 1));
    check_is_scaled(Sketch{black_ink}.line(Curve{{45, 50}, {55, 50}}, 80, white_ink));
    check_is_scaled(Sketch{}.line(Curve{{30, 30}}, 20).line(Curve{{70, 70}}, 20));
    check_is_scaled(
        Sketch{}
            .loop(box_round({2, 2}, {98, 98}), 1)
            .loop({{12, 20}, {50, 20}, {50, 50}, {88, 50}, {88, 80}, {40, 80}, {40, 45}, {12, 45}},
                  1));
    // A line down the middle of a road, and a ring on an arena's floor.
    check_is_scaled(Sketch{black_ink}.loop(ring, 12, white_ink).loop(ring, 0.5));
    check_is_scaled(Sketch{black_ink}
                        .line(Curve{{50, 50}}, 96, white_ink)
                        .line(Curve{{50, 50}}, 30)
                        .line(Curve{{50, 50}}, 29, white_ink));
    // An arena in outlines, with narrow obstacles.
    check_is_scaled(Sketch{}.loop(ring, 0.5).loop(box_round({45, 41}, {51, 55}), 0.5));
    // A road with a gap to jump.
    check_is_scaled(Sketch{black_ink}.loop(ring, 12, white_ink).line(Curve{{50, 5}, {50, 25}}, 2));
    // Three pieces of road, for tunnels to join.
    check_is_scaled(Sketch{}
                        .outlines({{14, 14}, {60, 14}}, 20)
                        .outlines({{14, 50}, {86, 50}}, 22)
                        .outlines({{40, 86}, {86, 86}}, 20));
    // With nothing in it, a rounded line is an oval to race on.
    traced_track(Sketch{}.loop(ring, 1).pixels());
}

TEST_CASE("a picture of any shipped map is scaled, and not traced" * doctest::test_suite("bulk")) {
    for (const Game game : all_of<Game>()) {
        for (const SharedTrack& track : shipped(game)) {
            CAPTURE(track->draft.name);
            check_is_scaled(picture_of_map(track->draft));
        }
    }
}

TEST_CASE("a picture that cannot be made a circuit says why") {
    const Curve circuit = sample_circuit();
    const auto most = std::span{circuit}.first(160);
    CHECK(refusal_of(Sketch{}.line(most, 1).pixels()) == "picture_open_line");
    CHECK(refusal_of(Sketch{black_ink}.line(most, 1, white_ink).pixels()) == "picture_open_line");
    CHECK(refusal_of(Sketch{}.pixels()) == "blank_picture");
    CHECK(refusal_of({}) == "blank_picture");
    CHECK(refusal_of(Sketch{}.line(Curve{{40, 40}, {50, 40}}, 1).pixels()) == "blank_picture");

    Random random{1};
    Curve scribble(30);
    for (Vec& place : scribble) {
        place = centre_of_square({5 + random.below(90), 5 + random.below(90)});
    }
    CHECK(refusal_of(Sketch{}.loop(scribble, 0.5).pixels()) == "picture_tangled");

    Curve comb{{95, 90}, {5, 90}};
    for (int tooth = 0; tooth < 13; ++tooth) {
        const double left = 5 + 7 * tooth;
        comb.insert(comb.end(), {{left, 10}, {left + 3.5, 10}, {left + 3.5, 70}, {left + 7, 70}});
    }
    CHECK(refusal_of(Sketch{black_ink, 600}.loop(comb, 0.4, white_ink).pixels()) ==
          "picture_too_winding");

    Grid<Rgba> photo{{200, 200}};
    for (const Point at : photo.area()) {
        photo[at] = mix({20, 60, 10}, {200, 220, 255}, (at.x + at.y) / 5 + random.below(20));
    }
    CHECK(refusal_of(photo) == "picture_is_photo");
}

} // namespace rally86
