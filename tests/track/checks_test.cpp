#include "files/formats/track_file.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"
#include "track/checks/checks.hpp"
#include "track/fingerprint.hpp"
#include "ui/strings.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace rally86 {

namespace {
std::string findings(const TrackDraft& draft) {
    return codes_of(check_track(draft).problems);
}
} // namespace

TEST_CASE("each fault of a circuit has its own error") {
    CHECK(findings(oval_with({})) == "");
    CHECK(findings({}) == "empty_map");
    CHECK(findings({{std::u32string(79, U'X')}}) == "map_too_large");
    CHECK(findings(oval_with({{{5, 1}, U'q'}})) == "unknown_character");
    CHECK(findings(oval_with({{{5, 1}, U'\t'}})) == "tab");
    CHECK(findings(oval_with({{{2, 6}, U' '}})) == "missing_start");
    CHECK(findings(oval_with({{{5, 1}, U'&'}})) == "doubled_start");
    CHECK(findings(oval_with({{{10, 4}, U'1'}})) == "unreachable_checkpoint");
    CHECK(findings(oval_with({{{2, 6}, U' '}, {{10, 4}, U'$'}})) == "unreachable_finish");
    CHECK(findings(oval_with({{{2, 6}, U' '}, {{2, 5}, U'$'}})) == "start_on_line");
    CHECK(findings(oval_with({{{2, 6}, U' '}, {{2, 3}, U'$'}})) == "starts_on_two_sides");
    CHECK(findings(oval_with({{{9, 1}, U'+'}, {{9, 2}, U'*'}})) == "no_way_round");
    CHECK(findings(oval_with({{{3, 5}, U'X'}, {{4, 5}, U' '}})) == "short_lap");
}

TEST_CASE("a crooked line is marked at the cell that is off it") {
    const Problems problems = check_track(oval_with({{{1, 2}, U':'}})).problems;
    CHECK(codes_of(problems) == "crooked_finish");
    CHECK(problems.front().cell == Point{1, 2});
}

TEST_CASE("each fault of an arena has its own error") {
    CHECK(findings(draft_of("$ Ж", Game::rally)) == "small_arena");
    CHECK(findings(draft_of("$XЖ", Game::rally)) == "cars_cannot_meet");
    CHECK(findings(draft_of(oval, Game::rally)) == "lap_marks_in_arena");
}

TEST_CASE("a warning leaves the track fit to race") {
    const CheckedTrack gap = check_track(oval_with({{{9, 1}, U'X'}, {{10, 2}, U'X'}}));
    CHECK(codes_of(gap.problems) == "diagonal_gap");
    CHECK(gap.track);
    CHECK(findings(oval_with({{{2, 6}, U' '}, {{2, 8}, U'$'}})) == "unfair_start");
    CHECK(findings(oval_with({{{2, 6}, U' '}, {{2, 7}, U'$'}})) == "");
    CHECK(findings(oval_with({{{10, 2}, U'2'}})) == "skipped_checkpoint");
}

TEST_CASE("a gap that the shortest lap does not need is no warning") {
    CHECK(findings(oval_with({{{2, 3}, U'+'}, {{3, 2}, U'+'}})) == "");
}

TEST_CASE("what lies beyond a short row is solid") {
    TrackDraft draft = draft_of(oval);
    draft.rows[4].resize(19);
    CHECK(findings(draft) == "no_way_round");
}

TEST_CASE("a replay's track needs only what its rules need") {
    CHECK(admit_track(oval_with({{{3, 5}, U'X'}, {{4, 5}, U' '}}), LapRule::full_circuit).track);
    CHECK(admit_track(draft_of("$Ж :"), LapRule::any_finish_cell).track);
    CHECK_FALSE(admit_track(draft_of("$Ж :"), LapRule::full_circuit).track);
}

TEST_CASE("a fingerprint follows the racing, not the name or the spelling") {
    const auto of = [](const TrackDraft& draft) { return fingerprint(*check_track(draft).track); };
    TrackDraft dressed = oval_with({{{0, 0}, U'#'}, {{5, 1}, U'.'}});
    dressed.name = "Other";
    dressed.labels = {{{6, 4}, "PITS"}};
    CHECK(of(dressed) == of(draft_of(oval)));
    CHECK(of(oval_with({{{5, 1}, U'+'}})) != of(dressed));
    dressed.direction = Direction::counterclockwise;
    CHECK(of(dressed) != of(draft_of(oval)));
    // Stored records and ghosts are filed under it.
    CHECK(of(draft_of(oval)) == "54f5483a7346dc23");
}

namespace {

/// Each problem's severity, code and cell.
std::string faults_of(const TrackDraft& draft) {
    std::string text;
    for (const Problem& problem : check_track(draft).problems) {
        const Point cell = problem.cell.value_or(Point{-1, -1});
        text += fmt::format("{}{} {} {},{}", text.empty() ? "" : "; ", name_of(problem.severity),
                            problem.code(), cell.x, cell.y);
    }
    return text;
}

TrackDraft sample(const std::string& name) {
    return sure(load_track(in_checkout("tests/data/samples/" + name)).draft);
}

} // namespace

TEST_CASE("a tunnel needs two straight mouths of one length") {
    CHECK(faults_of(oval_with({{{8, 1}, U'A'}})) == "error one_mouth 8,1");
    CHECK(faults_of(oval_with({{{8, 1}, U'B'}, {{10, 1}, U'B'}, {{12, 1}, U'B'}})) ==
          "error third_mouth 12,1");
    CHECK(faults_of(oval_with({{{8, 1}, U'C'}, {{12, 1}, U'C'}, {{12, 2}, U'C'}})) ==
          "error unequal_mouths 12,1");
    CHECK(faults_of(oval_with({{{8, 1}, U'D'}, {{8, 2}, U'D'}, {{9, 2}, U'D'}, {{14, 1}, U'D'}})) ==
          "error crooked_mouth 9,2");
    CHECK(faults_of(oval_with({{{8, 1}, U'A'}, {{12, 1}, U'\u0410'}})) == "");
}

TEST_CASE("a misplaced feature is an error at its cell") {
    CHECK(faults_of(oval_with({{{10, 3}, U'v'}, {{10, 4}, U' '}, {{10, 5}, U' '}})) ==
          "error trap 10,4");
    CHECK(faults_of(oval_with({{{10, 3}, U' '}, {{10, 4}, U'='}, {{10, 9}, U'X'}})) ==
          "error no_landing 10,4");
    CHECK(faults_of(oval_with({{{10, 5}, U'?'}})) == "error unreachable_spot 10,5");
    CHECK(faults_of(oval_with({{{10, 1}, U'F'}})) == "warning flag_spot_on_circuit 10,1");
    CHECK(
        faults_of(oval_with({{{8, 1}, U'>'}, {{8, 2}, U'>'}, {{14, 1}, U'<'}, {{14, 2}, U'<'}})) ==
        "error blocking_arrow 14,2");
}

TEST_CASE("a ramp that falls short of the far side is blamed for the missing lap") {
    const auto gap_after_ramps_at = [](int x) {
        TrackDraft draft = oval_with({{{x, 1}, U'='}, {{x, 2}, U'='}});
        for (const Point cell : Rect{13, 1, 4, 2}) {
            item(item(draft.rows, cell.y), cell.x) = sign::wall;
        }
        return draft;
    };
    CHECK(faults_of(gap_after_ramps_at(12)) == "");
    CHECK(faults_of(gap_after_ramps_at(11)) == "error short_jump 11,1");
}

TEST_CASE("a small letter is told its capital, and decor that covers no wall gets a warning") {
    const Problems problems = check_track(oval_with({{{8, 1}, U'a'}})).problems;
    CHECK(mentions(translate(problems.at(0).message, english()), "a capital A"));
    TrackDraft draft = oval_with({{{8, 1}, U'~'}});
    draft.looks.decor = draft.rows;
    CHECK(findings(draft) == "");
    draft.looks.decor = {U"", U"    ttt"};
    CHECK(findings(draft) == "decor_misses");
    draft.looks.decor = {U"    ttt", U"    ttt"};
    CHECK(findings(draft) == "");
}

TEST_CASE("no tunnel or ramp may make a lap of a loop round the line") {
    TrackDraft draft = shipped(Game::track).front()->draft;
    const Point line = shipped(Game::track).front()->layout.finish.nth(0);
    item(item(draft.rows, line.y), line.x + 9) = item(item(draft.rows, line.y), line.x - 9) = U'A';
    CHECK(codes_of(check_track(draft).problems) == "leap_skips_road");
    CHECK(faults_of(oval_with({{{3, 3}, U'='}})) == "error leap_skips_road 3,3");
}

TEST_CASE("a map that can be raced, but not as it was meant, gets a warning at a cell") {
    TrackDraft pits = sample("pit-lane.json");
    const Problems problems = check_track(pits).problems;
    REQUIRE(codes_of(problems) == "road_left_out");
    const Point cure = sure(problems[0].cell);
    item(item(pits.rows, cure.y), cure.x) = U'1';
    CHECK(faults_of(pits) == "");

    CHECK(faults_of(sample("u-turn.json")) == "warning turn_at_checkpoint 14,7");
    CHECK(faults_of(sample("label-hides.json")) == "warning label_covers 6,5");
    TrackDraft painted = draft_of(oval);
    painted.looks.decor = painted.rows;
    CHECK(faults_of(painted) == "");
    painted.looks.decor[2][3] = U'q';
    CHECK(faults_of(painted) == "warning unknown_decor -1,-1");
}

TEST_CASE("road under the top or the bottom row gets a warning") {
    const auto faults = [](std::size_t height, std::size_t open_row) {
        TrackDraft draft{.rows = {height, U"X        X"}, .game = Game::rally};
        draft.rows.front() = draft.rows.back() = U"XXXXXXXXXX";
        draft.rows[5] = U"X$      ЖX";
        draft.rows[open_row][4] = U' ';
        return faults_of(draft);
    };
    CHECK(faults(30, 1) == "");
    CHECK(faults(30, 0) == "warning road_under_scores 4,0");
    CHECK(faults(30, 29) == "warning road_under_scores 4,29");
    CHECK(faults(29, 0) == "");
    CHECK(faults(29, 28) == "warning road_under_scores 4,28");
    CHECK(faults(28, 27) == "");
}

} // namespace rally86
