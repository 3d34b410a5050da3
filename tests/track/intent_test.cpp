#include "files/formats/track_file.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// The codes that `check` gives for a ring whose upper road has these cells from column 12 on.
std::string codes_for_upper_road(std::u32string_view cells,
                                 Direction direction = Direction::clockwise) {
    TrackReading ring = load_track(in_checkout("tests/data/samples/checkpoint-under-ramp.json"));
    TrackDraft draft = sure(ring.draft);
    draft.direction = direction;
    for (const int y : {1, 2}) {
        item(draft.rows, y).replace(12, 3, U"   ").replace(12, cells.size(), cells);
    }
    return codes_of(check_reading({draft, {}}).problems);
}

} // namespace

TEST_CASE("a checkpoint anywhere under a jump gets a warning, and one beside it does not") {
    for (const auto* cells : {U"=1", U"= 1", U"=  1", U"=   1", U"1 =  2", U"=  1 _"}) {
        CHECK(codes_for_upper_road(cells) == "checkpoint_under_jump");
    }
    for (const auto* cells : {U"1=", U"=    1", U"=      1", U"! 1", U"__1__", U"~1~"}) {
        CHECK(codes_for_upper_road(cells) == "");
    }
}

TEST_CASE("a lap that turns back for a checkpoint gets a warning, whatever lies near it") {
    for (const char32_t near : {U' ', U'~', U'_', U'!'}) {
        TrackDraft draft =
            sure(load_track(in_checkout("tests/data/samples/checkpoint-under-ramp.json")).draft);
        draft.rows[1].replace(12, 3, U"   ");
        draft.rows[2].replace(12, 3, U"   ");
        for (const int y : {3, 4, 5, 6}) {
            item(draft.rows, y).replace(14, 2, y == 6 ? U"11" : U"  ");
        }
        draft.rows[4][15] = near;
        CHECK(codes_of(check_reading({draft, {}}).problems) == "turn_at_checkpoint");
    }
}

TEST_CASE("an arrow or a jump that overrules the stated direction gets a warning") {
    const Problems problems =
        check_reading(load_track(in_checkout("tests/data/samples/against-the-arrow.json")))
            .problems;
    REQUIRE(codes_of(problems) == "direction_overruled");
    CHECK(problems[0].severity == Severity::warning);
    CHECK(problems[0].cell == Point{10, 1});

    for (const auto* cells : {U">", U"> 1", U"=XXX"}) {
        CHECK(codes_for_upper_road(cells) == "");
        CHECK(mentions(codes_for_upper_road(cells, Direction::counterclockwise),
                       "direction_overruled"));
    }
}

TEST_CASE("an arrow overrules nothing in a file that states no direction") {
    std::string text = contents_of(in_checkout("tests/data/samples/against-the-arrow.json"));
    text.replace(text.find("direction"), 9, "author");
    CHECK(codes_of(check_reading(parse_track(text)).problems) == "");
}

} // namespace rally86
