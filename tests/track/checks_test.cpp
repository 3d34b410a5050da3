#include "support/maps.hpp"
#include "track/checks.hpp"
#include "track/fingerprint.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {
std::string codes(const TrackDraft& draft) {
    return codes_of(check_track(draft).problems);
}
} // namespace

TEST_CASE("each fault of a circuit has its own error") {
    CHECK(codes(oval_with({})) == "");
    CHECK(codes({}) == "empty_map");
    CHECK(codes({{std::u32string(79, U'X')}}) == "map_too_large");
    CHECK(codes(oval_with({{{5, 1}, U'q'}})) == "unknown_character");
    CHECK(codes(oval_with({{{5, 1}, U'\t'}})) == "tab");
    CHECK(codes(oval_with({{{2, 6}, U' '}})) == "missing_start");
    CHECK(codes(oval_with({{{5, 1}, U'&'}})) == "doubled_start");
    CHECK(codes(oval_with({{{10, 4}, U'1'}})) == "unreachable_checkpoint");
    CHECK(codes(oval_with({{{2, 6}, U' '}, {{10, 4}, U'$'}})) == "unreachable_finish");
    CHECK(codes(oval_with({{{2, 6}, U' '}, {{2, 5}, U'$'}})) == "start_on_line");
    CHECK(codes(oval_with({{{2, 6}, U' '}, {{2, 3}, U'$'}})) == "starts_on_two_sides");
    CHECK(codes(oval_with({{{9, 1}, U'+'}, {{9, 2}, U'*'}})) == "no_way_round");
    CHECK(codes(oval_with({{{3, 5}, U'X'}, {{4, 5}, U' '}})) == "short_lap");
}

TEST_CASE("a crooked line is marked at the cell that is off it") {
    const Problems problems = check_track(oval_with({{{1, 2}, U':'}})).problems;
    CHECK(codes_of(problems) == "crooked_finish");
    CHECK(problems.front().cell == Point{1, 2});
}

TEST_CASE("each fault of an arena has its own error") {
    CHECK(codes(draft_of("$ Ж", Game::rally)) == "small_arena");
    CHECK(codes(draft_of("$XЖ", Game::rally)) == "cars_cannot_meet");
    CHECK(codes(draft_of(oval, Game::rally)) == "lap_marks_in_arena");
}

TEST_CASE("a warning leaves the track fit to race") {
    const CheckedTrack gap = check_track(oval_with({{{9, 1}, U'X'}, {{10, 2}, U'X'}}));
    CHECK(codes_of(gap.problems) == "diagonal_gap");
    CHECK(gap.track);
    CHECK(codes(oval_with({{{2, 6}, U' '}, {{2, 8}, U'$'}})) == "unfair_start");
    CHECK(codes(oval_with({{{2, 6}, U' '}, {{2, 7}, U'$'}})) == "");
    CHECK(codes(oval_with({{{10, 2}, U'2'}})) == "skipped_checkpoint");
}

TEST_CASE("a gap that the shortest lap does not need is no warning") {
    CHECK(codes(oval_with({{{2, 3}, U'+'}, {{3, 2}, U'+'}})) == "");
}

TEST_CASE("what lies beyond a short row is solid") {
    TrackDraft draft = draft_of(oval);
    draft.rows[4].resize(19);
    CHECK(codes(draft) == "no_way_round");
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

} // namespace rally86
