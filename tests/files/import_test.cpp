#include "core/text.hpp"
#include "files/import.hpp"
#include "files/tape.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// A tape of a 64×25 ring, with a title in its wall and with no starts or finish.
std::string ring_data() {
    std::string data(std::size_t{78} * 25, '\0');
    for (const Point cell : Rect{0, 0, 64, 25}) {
        const bool road = Rect{1, 2, 62, 21}.contains(cell) && !Rect{4, 5, 55, 16}.contains(cell);
        item(data, cell.y * 78 + cell.x) = road ? ' ' : 'X';
    }
    return data.replace(10, 9, "trek 1988").replace(70, 3, "abc");
}

std::string tape(const std::string& data, int start = 0x0500, std::size_t zeros = 2,
                 int checksum_error = 0) {
    const auto word = [](int value) {
        return std::string{static_cast<char>(value / 256), static_cast<char>(value % 256)};
    };
    return word(start) + word(start + count_of(data) - 1) + data + std::string(zeros, '\0') +
           '\xE6' + word(tape_checksum(data) ^ checksum_error);
}

} // namespace

TEST_CASE("a tape's checksum carries for every byte but the last") {
    CHECK(tape_checksum("\x01\x02\x03") == 0x0306);
    CHECK(tape_checksum("\xFF\x02\xFF") == 0x0200);
}

TEST_CASE("a tape becomes a track, with its text as labels and the places of 1988") {
    for (const std::string& bytes : {tape(ring_data()), '\xE6' + tape(ring_data(), 0x0500, 0),
                                     tape(ring_data(), 0x0500, 3) + "padding"}) {
        const auto [track, problems] = check_reading(import_tape(bytes));
        REQUIRE(codes_of(problems) == "");
        CHECK(track->draft.size() == Size{64, 25});
        CHECK(track->draft.labels == std::vector<Label>{{{10, 0}, "ТРЕК 1988"}});
        CHECK(track->draft.rows[0] == std::u32string(64, U'X'));
        CHECK(track->layout.starts == PerCar<Point>{{{{1, 5}, {1, 6}}}});
        CHECK(track->layout.finish.cells() == std::vector<Point>{{8, 21}, {8, 22}});
    }
}

TEST_CASE("a tape's own starts are kept, and those in its score row are text") {
    const TrackDraft draft = sure(
        import_tape(tape(ring_data().replace(0, 5, "$-00.").replace(78 * 3 + 20, 2, "$v"))).draft);
    CHECK(encode(draft.rows[3].substr(20, 2)) == "$Ж");
    CHECK(draft.rows[5][1] == sign::road);
    CHECK(draft.labels.front().text == "$-00.");
}

TEST_CASE("a bad tape is named for what it is") {
    CHECK(codes_of(import_tape(tape(ring_data(), 0x0500, 2, 1)).problems) == "wrong_checksum");
    CHECK(import_tape(tape(ring_data(), 0x0500, 2, 1)).draft);
    CHECK(codes_of(import_tape(tape(ring_data(), 0)).problems) == "tape_is_a_program");
    CHECK(codes_of(import_tape(tape(ring_data()).substr(0, 900)).problems) == "tape_cut_short");
    CHECK(codes_of(import_tape("ab").problems) == "not_a_tape");
}

TEST_CASE("a drawing gives the same track however it was saved") {
    for (const char* end : {"\n", "\r\n", "\r", "  \t\n"}) {
        std::string text = "\xEF\xBB\xBF";
        for (const std::string_view line : split_lines(oval)) {
            text += std::string{line} + end;
        }
        CHECK(import_drawing(text + end + '\x1A').draft == draft_of(oval));
    }
}

TEST_CASE("a drawing may have strokes for walls, and words") {
    const TrackDraft draft = sure(import_drawing("┌──EXIT──┐\n|$& PIT :|").draft);
    CHECK(draft.rows == std::vector<std::u32string>{U"XXXXXXXXXX", U"X$Ж     :X"});
    CHECK(draft.labels == std::vector<Label>{{{3, 0}, "EXIT"}, {{4, 1}, "PIT"}});
}

TEST_CASE("a drawing that cannot be read says why") {
    CHECK(codes_of(import_drawing("X$\xC6:X").problems) == "drawing_not_utf8");
    CHECK(codes_of(import_drawing("X$\t&:X").problems) == "tab");
    CHECK(codes_of(import_drawing("{}").problems) == "already_json");
    CHECK(codes_of(import_drawing("X$ &X").problems) == "taken_for_arena");
}

} // namespace rally86
