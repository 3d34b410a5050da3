#include "core/text.hpp"
#include "files/import/import.hpp"
#include "files/import/tape.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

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

TrackReading imported_sample(const char* name) {
    return import_file(in_checkout("tests/data/samples") / name, {});
}

/// The labels' texts, each with a bar after it.
std::string label_texts(const TrackDraft& draft) {
    std::string texts;
    for (const Label& label : draft.labels) {
        texts += label.text + '|';
    }
    return texts;
}

int count_in(const TrackDraft& draft, char32_t mark) {
    return static_cast<int>(std::ranges::count(signs_of(draft).values(), mark));
}

constexpr Rgba black_pixel{0, 0, 0};
constexpr Rgba white_pixel{255, 255, 255};

/// A picture of a ring of road, as it looks on screen at one pixel to a pixel.
Grid<Rgba> ring_picture(Rgba road, Rgba wall) {
    Grid<Rgba> pixels{{468, 300}, wall};
    for (const Point at : Rect{12, 20, 444, 260}) {
        pixels[at] = Rect{60, 60, 348, 180}.contains(at) ? wall : road;
    }
    return pixels;
}

std::vector<std::u32string> ring_rows() {
    std::vector<std::u32string> rows(30, std::u32string(78, sign::wall));
    for (const Point cell : Rect{2, 2, 74, 26}) {
        item(item(rows, cell.y), cell.x) =
            Rect{10, 6, 58, 18}.contains(cell) ? sign::wall : sign::road;
    }
    return rows;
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
        CHECK(import_text(text + end + '\x1A').draft == draft_of(oval));
    }
}

TEST_CASE("a drawing may have strokes for walls, and words") {
    const TrackDraft draft = sure(import_text("┌──EXIT──┐\n|$& PIT :|").draft);
    CHECK(draft.rows == std::vector<std::u32string>{U"XXXXXXXXXX", U"X$Ж     :X"});
    CHECK(draft.labels == std::vector<Label>{{{3, 0}, "EXIT"}, {{4, 1}, "PIT"}});
}

TEST_CASE("digits among words are labels, and a gate beside a word is still a checkpoint") {
    const TrackReading titled = imported_sample("titled.txt");
    CHECK(label_texts(sure(titled.draft)) == "My track by Bob, 3 laps|");
    CHECK(count_in(sure(titled.draft), U'3') == 0);
    CHECK(check_reading(titled).track);

    const TrackDraft draft = sure(import_text("1 2 go, Bob & Ann\n"
                                              "XXXXXXXXXXXXXXXXX\n"
                                              "X$ : PIT 1    2 X\n"
                                              "X& :     1      X\n"
                                              "XXXXXXXXXXXXXXXXX\n")
                                      .draft);
    CHECK(label_texts(draft) == "1 2 go, Bob & Ann|PIT|");
    CHECK(draft.rows[2] == U"X$ :     1    2 X");
}

TEST_CASE("a hyphen stays in its word, beside a digit or a letter of any alphabet") {
    for (const std::string title : {"Radio-86RK", "A 3-lap race", "Café-Bar", "Київ-Їжак"}) {
        CAPTURE(title);
        const TrackDraft draft = sure(import_text("|$& :  " + title + "  |").draft);
        CHECK(label_texts(draft) == title + "|");
    }
}

TEST_CASE("a line of words above or below a drawing is text, whatever signs it has") {
    const std::string map = contents_of(in_checkout("tests/data/samples/drawing.txt"));
    for (const std::string line : {"TAXI-BOX v1.0", "3 laps: start at $ or Ж, end at :"}) {
        CAPTURE(line);
        const TrackReading reading = import_text(fmt::format("{0}\n{1}  {0}\n", line, map));
        CHECK(label_texts(sure(reading.draft)) == fmt::format("{0}|PITS|{0}|", line));
        CHECK(check_reading(reading).track);
    }
}

TEST_CASE("unbreakable spaces, and accents stored apart from their letters, move nothing") {
    CHECK(sure(import_text("\u00A0\nX$\u00A0Su\u0308d\u00A01 :X\u00A0").draft) ==
          sure(import_text("X$ Süd 1 :X").draft));
}

TEST_CASE("an arrow on the road is a label, and one in a wall leaves the wall whole") {
    const TrackReading box = imported_sample("box.txt");
    CHECK(label_texts(sure(box.draft)) == "Turn 1 pits|◀────|");
    CHECK(sure(box.draft).rows[6] == U'X' + std::u32string(38, sign::road) + U'X');
    CHECK(check_reading(box).track);

    const TrackDraft draft = sure(import_text("+---->-- A --+\n"
                                              "|$& ==> ^    |\n"
                                              "| <-->  |    |\n"
                                              "|          --|\n"
                                              "+------------+\n")
                                      .draft);
    CHECK(label_texts(draft) == ">|A|==> ^|<-->|||");
    CHECK(draft.rows == draft_of("+XXXXXXXXXXXX+\n"
                                 "X$Ж          X\n"
                                 "X            X\n"
                                 "X          XXX\n"
                                 "+XXXXXXXXXXXX+\n")
                            .rows);
}

TEST_CASE("a drawing with slanting walls is sealed, and solid but for its road") {
    const TrackReading round = imported_sample("round.txt");
    CHECK(sure(round.draft).rows[0] == std::u32string(31, sign::wall));
    CHECK(sure(round.draft).rows[4] == U"XX     XXXXXXXXXXXXXXXX       X");
    CHECK(check_reading(round).track);

    const TrackDraft spit =
        sure(import_text("-------\n|$\\   |\n|& \\  |\n|     |\n-------").draft);
    CHECK(spit.rows[2] == U"XЖXX  X");
}

TEST_CASE("a drawing with no marks is a map to finish, and prose is none") {
    const TrackReading reading = imported_sample("no-marks.txt");
    CHECK(sure(reading.draft).game == Game::track);
    CHECK(sure(reading.draft).rows[4] == U"X     " + std::u32string(28, sign::wall) + U"     X");
    CHECK(mentions(codes_of(check_reading(reading).problems), "missing_start"));
    CHECK(sure(import_text("+------+\n|      |\n|      |\n+------+").draft).game == Game::rally);
    CHECK(codes_of(import_text("To do\n-----\n- buy milk and eggs\n").problems) == "not_a_drawing");
}

TEST_CASE("a picture's dark is wall and its light is road, whatever its shades") {
    constexpr Rgba clear{90, 90, 90, 0};
    for (const auto& [road, wall] :
         {std::pair{white_pixel, black_pixel}, std::pair{Rgba{110, 110, 110}, Rgba{10, 60, 10}},
          std::pair{white_pixel, Rgba{170, 170, 200}}, std::pair{white_pixel, clear},
          std::pair{clear, black_pixel}}) {
        const TrackDraft draft = sure(import_picture(ring_picture(road, wall)).draft);
        CHECK(draft.rows == ring_rows());
        CHECK(draft.game == Game::track);
    }
    CHECK(codes_of(import_picture(Grid<Rgba>{{9, 9}, white_pixel}).problems) == "blank_picture");
}

TEST_CASE("outlines in a fine pen on white paper give the road between them") {
    Grid<Rgba> pixels{{468, 300}, white_pixel};
    for (const Rect outline : {Rect{9, 15, 450, 270}, Rect{63, 65, 342, 170}}) {
        for (const Point at : outline) {
            pixels[at] = outline.inset(1, 1).contains(at) ? white_pixel : black_pixel;
        }
    }
    CHECK(sure(import_picture(pixels).draft).rows == ring_rows());
}

TEST_CASE("a picture keeps its shape, unless its pixels stand for cells") {
    const auto map_size = [](Size picture) {
        Grid<Rgba> pixels{picture, black_pixel};
        for (const Point at : pixels.area().inset(picture.width / 4, picture.height / 4)) {
            pixels[at] = white_pixel;
        }
        return sure(import_picture(pixels).draft).size();
    };
    CHECK(map_size({40, 12}) == Size{40, 12});
    CHECK(map_size({156, 60}) == Size{78, 30});
    CHECK(map_size({40, 40}) == Size{50, 30});
    CHECK(map_size({400, 100}) == Size{78, 12});
}

TEST_CASE("a file's kind goes by what it holds") {
    const Sandbox home;
    const std::string track = track_text(draft_of(oval));
    CHECK(kind_of_file(home.write("a.txt", "// Mine\n" + track)) == FileKind::track);
    CHECK(kind_of_file(home.write("b", "{broken")) == FileKind::track);
    CHECK(kind_of_file(home.write("c.json", oval)) == FileKind::track);
    CHECK(kind_of_file(home.write("d", oval)) == FileKind::to_import);
    CHECK(kind_of_file(home / "new.json") == FileKind::track);
    CHECK(kind_of_file(home / "missing.png") == FileKind::to_import);
    CHECK(kind_of_file(home / "missing.JPG") == FileKind::to_import);
    CHECK(kind_of_file(in_checkout("tests/data/classic/rally-wall.replay.json")) ==
          FileKind::replay);
}

TEST_CASE("a drawing that cannot be read says why") {
    CHECK(codes_of(import_text("X$\xC6:X").problems) == "drawing_not_utf8");
    CHECK(codes_of(import_text("X$\t&:X").problems) == "tab");
    CHECK(codes_of(import_text("{}").problems) == "already_json");
    CHECK(codes_of(import_text("X$ &X").problems) == "taken_for_arena");
}

} // namespace rally86
