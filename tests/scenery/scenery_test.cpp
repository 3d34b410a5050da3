#include "files/formats/track_file.hpp"
#include "scenery/dress.hpp"
#include "scenery/land_use.hpp"
#include "scenery/tile.hpp"
#include "screen/car_sprite.hpp"
#include "screen/livery.hpp"
#include "screen/widgets/thumbnail.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <set>
#include <span>

namespace rally86 {

namespace {

constexpr auto all_sceneries = all_of<Scenery>();
constexpr std::span six_sceneries = std::span{all_sceneries}.subspan(1);

TrackDraft riverside_in(Scenery scenery) {
    TrackDraft draft = sure(load_track(in_checkout("tracks/03-riverside.json")).draft);
    draft.looks = {.scenery = scenery};
    return draft;
}

Canvas picture_of(const TrackDraft& draft, Look look = Look::scenic,
                  const Language& language = english()) {
    Canvas canvas;
    draw_map(canvas, {}, draft, signs_of(draft), look, language);
    return canvas;
}

Rgba shown_colour(Paint paint) {
    return paint.in(default_theme().palette);
}

Rgba pixel_of(const Cell& cell, Point pixel) {
    return shown_colour(cell.glyph.pattern().has(pixel) ? cell.ink : cell.paper);
}

double mean_luminance(const Cell& cell) {
    constexpr double pixels = cell_size.width * cell_size.height;
    const double inked = std::popcount(cell.glyph.pattern().bits) / pixels;
    return inked * luminance(shown_colour(cell.ink)) +
           (1 - inked) * luminance(shown_colour(cell.paper));
}

} // namespace

TEST_CASE("cars, the flag and crates stand out in every scenery, and outshine it") {
    constexpr std::array bright{Colour::first,  Colour::second, Colour::third,
                                Colour::fourth, Colour::flag,   Colour::good};
    for (const Scenery scenery : six_sceneries) {
        CAPTURE(name_of(scenery));
        const Tints& tints = design_of(scenery).tints;
        const Canvas canvas = picture_of(riverside_in(scenery));
        // A patch of three cells by two, since one lit window or cap of snow distracts nobody.
        double brightest_patch = 0;
        for (const Point corner : Rect{0, 0, screen_size.width - 2, 20}) {
            double sum = 0;
            for (const Point at : Rect{corner.x, corner.y, 3, 2}) {
                sum += mean_luminance(canvas[at]);
            }
            brightest_patch = std::max(brightest_patch, sum / 6);
        }
        CAPTURE(brightest_patch);
        for (const Tint road : {Tint::road, Tint::floor}) {
            CHECK(luminance(tints[road]) <= lightest_road);
            CHECK(contrast(tints[Tint::obstacle], tints[road]) >= 3);
            for (const Colour colour : bright) {
                CHECK(contrast(shown_colour(colour), tints[road]) >= 4);
            }
        }
        for (const Colour colour : bright) {
            for (const Tint wide : {Tint::verge, Tint::ground, Tint::water, Tint::sand,
                                    Tint::paving, Tint::field, Tint::stand, Tint::obstacle}) {
                CAPTURE(name_of(wide));
                CHECK(luminance(shown_colour(colour)) > luminance(tints[wide]));
            }
        }
        CHECK(brightest_patch < luminance(shown_colour(Colour::first)));
        for (const CarId id : all_cars) {
            const Texel roof = sign_bitmap(id, Bodywork::solid)[{0, 3}];
            CHECK(brightest_patch <
                  luminance(mix(roof.colour, shown_colour(colour_of(id)), roof.tint)));
        }
    }
}

TEST_CASE("the road is bare to its very edge, and the wall beyond it is another colour") {
    for (const Scenery scenery : six_sceneries) {
        CAPTURE(name_of(scenery));
        const TrackDraft draft = riverside_in(scenery);
        const Site site = site_of(draft, signs_of(draft), {});
        const Canvas canvas = picture_of(draft);
        const Rgba road = design_of(scenery).tints[Tint::road];
        int misdrawn = 0;
        double faintest_edge = 21;
        for (const Point at : whole_screen) {
            const bool bare = canvas[at] == Cell{.paper = road};
            misdrawn += bare != (site.signs[at] == sign::road) ? 1 : 0;
            for (const Point step : straight_steps) {
                if (site.is_wall(at) && !site.is_wall(at + step)) {
                    const Point nearest{(step.x + 1) * (cell_size.width - 1) / 2,
                                        (step.y + 1) * (cell_size.height - 1) / 2};
                    faintest_edge =
                        std::min(faintest_edge, contrast(pixel_of(canvas[at], nearest), road));
                }
            }
        }
        CHECK(misdrawn == 0);
        CHECK(faintest_edge >= 1.9);
    }
}

TEST_CASE("a scenery has kerbs on bends, a line on straights, and a crowd by the finish") {
    const TrackDraft draft = riverside_in(Scenery::meadow);
    const Design& meadow = design_of(Scenery::meadow);
    const Canvas canvas = picture_of(draft);
    CHECK(pixel_of(canvas[{45, 26}], {0, 0}) == meadow.tints[Tint::line]);
    CHECK(pixel_of(canvas[{8, 25}], {0, 0}) == meadow.tints[Tint::stripe]);
    CHECK(pixel_of(canvas[{7, 25}], {0, 0}) == meadow.tints[Tint::kerb]);
    const LandUse use = plan_land_use(site_of(draft, signs_of(draft), {}), meadow);
    CHECK(use[{32, 20}] == Cover::crowd);
    for (const Cover cover : {Cover::water, Cover::trees, Cover::houses}) {
        CHECK(contains(use.values(), cover));
    }
}

TEST_CASE("every prop is whole cells in size") {
    for (const Scenery scenery : six_sceneries) {
        for (const CoverDesign& cover : design_of(scenery).covers.values) {
            for (const Prop prop : cover.props) {
                const Size cells = prop.art->cells();
                CHECK(prop.art->dots.size() ==
                      Size{cells.width * cell_size.width, cells.height * cell_size.height});
            }
        }
    }
}

TEST_CASE("a map without a scenery gets one by its cells") {
    TrackDraft draft = draft_of(oval);
    const Scenery own = scenery_of(draft);
    draft.name = "Another name";
    CHECK(scenery_of(draft) == own);
    CHECK(scenery_of(oval_with({{{10, 1}, sign::ice}})) == Scenery::snow);

    std::set<Scenery> given;
    for (std::size_t more = 0; more < 40; ++more) {
        draft.rows.front() += sign::wall;
        given.insert(scenery_of(draft));
    }
    CHECK(given == std::set(six_sceneries.begin(), six_sceneries.end()));
}

TEST_CASE("decor and colours change the picture, in the colour theme only") {
    TrackDraft draft = draft_of(oval);
    draft.looks.scenery = Scenery::desert;
    const TrackDraft undecorated = draft;
    draft.looks.decor.assign(6, std::u32string(24, U'w'));
    draft.looks.colours = {{"Water", "#102060"}, {"road", "#111"}};
    const Canvas canvas = picture_of(draft);
    CHECK(canvas[{10, 4}].paper == Rgba{0x10, 0x20, 0x60});
    CHECK(canvas[{10, 1}] == Cell{.paper = Rgba{0x11, 0x11, 0x11}});
    for (const Look look : {Look::plain, Look::original}) {
        CHECK(picture_of(draft, look) == picture_of(undecorated, look));
    }
    draft.looks.scenery = Scenery::plain;
    CHECK(picture_of(draft) == picture_of(undecorated, Look::plain));
}

TEST_CASE("a road that is too light gets a warning, and the colour that it offers gets none") {
    const auto codes_for = [](const std::string& colour) {
        TrackDraft draft = draft_of(oval);
        draft.looks.colours = {{"road", colour}};
        return codes_of(parse_track(track_text(draft)).problems);
    };
    CHECK(codes_for("#808080") == "light_road");
    CHECK(codes_for("#383838").empty());
}

TEST_CASE("a checkpoint is a gate with its digit on the posts") {
    const Canvas canvas =
        picture_of(oval_with({{{19, 5}, U'1'}, {{20, 5}, U'1'}, {{21, 5}, U'1'}, {{22, 5}, U'1'}}));
    CHECK(mentions(canvas.text(), "1▒▒▒▒1"));
}

TEST_CASE("each kind of cell has a look of its own, in every theme") {
    for (const Look look : {Look::scenic, Look::plain, Look::original}) {
        std::vector<Glyph> seen;
        for (const char32_t mark : std::u32string_view{U" +*?F~_!=<>^vABCD"}) {
            const Glyph glyph = picture_of(oval_with({{{10, 1}, mark}}), look)[{10, 1}].glyph;
            CHECK_FALSE(contains(seen, glyph));
            seen.push_back(glyph);
        }
    }
}

TEST_CASE("a label is in the player's language, and hides no obstacle") {
    TrackDraft draft = oval_with({{{10, 1}, sign::obstacle}});
    draft.labels = {{{6, 5}, "PITS", {{"ru", "БОКСЫ"}}}, {{8, 1}, "SLOW"}};
    for (const Look look : {Look::scenic, Look::plain, Look::original}) {
        CHECK(mentions(picture_of(draft, look).text(), "PITS"));
        CHECK(mentions(picture_of(draft, look, russian()).text(), "БОКСЫ"));
        CHECK(picture_of(draft, look)[{10, 1}].glyph != Glyph{U'O'});
    }
}

TEST_CASE("a tile keeps the two colours that matter most") {
    constexpr Rgba grass{0, 100, 0};
    constexpr Rgba white{255, 255, 255};
    Tile tile{grass};
    tile[{1, 0}] = tile[{2, 0}] = {0, 104, 0};
    tile[{0, 0}] = white;
    CHECK(tile.in_two_colours() == Cell{Pattern{Pattern::bit({0, 0})}, white, grass});
}

TEST_CASE("a thumbnail loses no road, however narrow, and no one-way street") {
    const TrackDraft narrow = draft_of("XXXXXXX\nX $ : X\nX XXX X\nX XXXЖX\nX <<  X\nXXXXXXX\n");
    for (const TrackDraft& draft : {narrow, riverside_in(Scenery::factory)}) {
        for (const Look look : {Look::scenic, Look::plain}) {
            Canvas canvas;
            draw_thumbnail(canvas, {0, 0, thumbnail_size.width, thumbnail_size.height}, draft,
                           look);
            const Grid<char32_t> signs = signs_of(draft);
            const auto colour_at = [&](Point cell) {
                const Point at = centred_origin(signs.size()) + cell;
                return pixel_of(canvas[{at.x / 2, at.y / 2}], {at.x % 2 * 5, at.y % 2 * 9});
            };
            int lost = 0;
            for (const Point cell : signs.area()) {
                const bool is_road = signs[cell] == sign::road || signs[cell] == U'<';
                lost += is_road && luminance(colour_at(cell)) > lightest_road ? 1 : 0;
            }
            CHECK(lost == 0);
        }
    }
}

} // namespace rally86
