#include "core/text.hpp"
#include "drivers/survey.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"
#include "track/checks/checks.hpp"
#include "track/fingerprint.hpp"
#include "track/generate/generator.hpp"
#include "track/generate/short_cuts.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

namespace rally86 {

TEST_CASE("generated circuits pass with no warning, and differ") {
    std::set<std::string> different;
    for (Seed seed = 0; seed < 200; ++seed) {
        const SharedTrack track = generate_map(seed);
        REQUIRE(codes_of(check_track(track->draft).problems) == "");
        different.insert(fingerprint(*track));
    }
    CHECK(different.size() == 200);
}

TEST_CASE("a seed gives the same circuit for ever") {
    CHECK(fingerprint(*generate_map(1988)) == "39138e69614e940b");
    CHECK(generate_map(1988, {})->draft == generate_map(1988)->draft);
}

TEST_CASE("with any options, a seed gives the same map for ever, and it has no warning") {
    std::string made;
    for (const GeneratorOptions& options : all_generator_options()) {
        made +=
            fmt::format("{} {} {}", name_of(options.game), options.features ? "features" : "plain",
                        options.difficulty.value_or(0));
        for (Seed seed = 1; seed <= 4; ++seed) {
            const SharedTrack track = generate_map(seed, options);
            CHECK(track->draft.game == options.game);
            CHECK((track->layout.terrain.features != nullptr) == options.features);
            CHECK(codes_of(check_track(track->draft).problems) == "");
            made += " " + fingerprint(*track);
        }
        made += "\n";
    }
    CHECK(split_lines(made) == split_lines(contents_of(in_checkout("tests/data/generated.txt"))));
}

TEST_CASE("each step of difficulty gives the computer more trouble") {
    for (const Game game : all_of<Game>()) {
        int easier = 0;
        for (int level = difficulties.least; level <= difficulties.most; ++level) {
            int trouble = 0;
            for (Seed seed = 1; seed <= 4; ++seed) {
                trouble +=
                    survey_of(generate_map(seed, {.game = game, .difficulty = level})).trouble;
            }
            CHECK(trouble > easier);
            easier = trouble;
        }
    }
}

TEST_CASE("a short cut is a close call, whatever it is built of") {
    std::set<CellKind> built;
    for (Seed seed = 0; seed < 4; ++seed) {
        const SharedTrack plain = generate_map(seed);
        const std::vector<ShortCut> cuts = short_cuts_of(*plain);
        for (const CellKind kind :
             {CellKind::mud, CellKind::ice, CellKind::one_way, CellKind::tunnel}) {
            const auto cut = std::ranges::find_if(
                cuts, [&](const ShortCut& each) { return is_slightly_quicker(each, kind); });
            if (cut == cuts.end()) {
                continue;
            }
            TrackDraft draft = plain->draft;
            build(draft, *cut, kind);
            const SharedTrack track = check_track(draft).track;
            REQUIRE(track);
            const int gain = sure(plain->circuit).lap_length() - sure(track->circuit).lap_length();
            CAPTURE(gain);
            CHECK(Range{1, kind == CellKind::mud ? 6 : 16}.contains(gain));
            built.insert(kind);
        }
    }
    CHECK(built.size() == 4);
}

TEST_CASE("a generated arena is the same from each of its four starts") {
    for (Seed seed = 0; seed < 12; ++seed) {
        const Layout layout = generate_map(seed, {.game = Game::rally, .features = true})->layout;
        const Size size = layout.signs.size();
        CHECK(layout.extra_starts[CarId::third].has_value());
        CHECK(layout.extra_starts[CarId::fourth].has_value());
        CHECK(std::ranges::all_of(layout.terrain.open.cells(), [&](Point cell) {
            return layout.signs[cell] == layout.signs[{size.width - 1 - cell.x, cell.y}] &&
                   layout.signs[cell] == layout.signs[{cell.x, size.height - 1 - cell.y}];
        }));
    }
}

} // namespace rally86
