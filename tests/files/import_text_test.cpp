#include "core/text.hpp"
#include "files/import/import.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"
#include "ui/strings.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

std::string sample_text(const char* name) {
    return contents_of(in_checkout("tests/data/samples") / name);
}

std::string lines_of_rows(const std::vector<std::u32string>& rows, std::string_view indent = {}) {
    std::string text;
    for (const std::u32string& row : rows) {
        text += std::string{indent} + encode(row) + '\n';
    }
    return text;
}

std::string first_fault_of(std::string_view json) {
    return translate(parse_track(json).problems.at(0).in_full(), english());
}

} // namespace

TEST_CASE("text of the game's own cells imports cell for cell") {
    const std::string text = sample_text("drawing-cells.txt");
    for (const std::string& sent : {text, "Look:\n```\n" + text + "```\nNice?"}) {
        const TrackReading reading = import_text(sent);
        CHECK(signs_of(sure(reading.draft)) == signs_of(draft_of(text)));
        CHECK(sure(reading.draft).labels.empty());
        CHECK(codes_of(check_reading(reading).problems) == "");
    }
    std::vector<std::u32string> padded = draft_of(text).rows;
    for (std::u32string& row : padded) {
        row += U"  ";
    }
    CHECK(import_text(lines_of_rows(padded)).draft == import_text(text).draft);
    const TrackDraft indented = sure(import_text(lines_of_rows(draft_of(text).rows, "  ")).draft);
    CHECK(indented.rows[5] == U"XX" + draft_of(text).rows[5]);
}

TEST_CASE("the rows of every shipped map import as that map's cells") {
    for (const Game game : {Game::track, Game::rally}) {
        for (const SharedTrack& track : shipped(game)) {
            CAPTURE(track->draft.name);
            const TrackDraft imported = sure(import_text(lines_of_rows(track->draft.rows)).draft);
            CHECK(signs_of(imported) == signs_of(track->draft));
            CHECK(imported.game == game);
        }
    }
}

TEST_CASE("a copied map keeps road that runs along its edge, and runs the way of its arrows") {
    const std::string text = "  : $  ~~  <      \n"
                             "  : &  ~~  <      \n"
                             "  XXXXXXXXXXXXXX  \n"
                             "       !!       ? \n";
    const TrackReading reading = import_text(text);
    CHECK(signs_of(sure(reading.draft)) == signs_of(draft_of(text)));
    CHECK(sure(reading.draft).direction == Direction::counterclockwise);
}

TEST_CASE("the signs of later cells stay strokes and words in a drawing") {
    const TrackDraft stroked = sure(import_text("#=======#\n#$&     #\n#_______#").draft);
    CHECK(stroked.rows.front() + stroked.rows.back() == std::u32string(18, sign::wall));
    CHECK(sure(import_text("BAD\n######\n#$& :#\n######").draft).labels.at(0).text == "BAD");
    CHECK(codes_of(import_text("+-------+\n|$&: ~~ |\n+-------+").problems) ==
          "cells_taken_for_label");
}

TEST_CASE("marks and words across an upright road have road under them") {
    for (const std::string marks : {"^^^^^", "vvvvv", "START", "↑↑↑↑↑", "~~~~~"}) {
        CAPTURE(marks);
        std::string text = sample_text("arrow-line.txt");
        const TrackDraft draft = sure(import_text(text.replace(text.find('^'), 5, marks)).draft);
        CHECK(draft.rows[3] == draft.rows[2]);
        CHECK(draft.labels == std::vector<Label>{{{1, 3}, marks}});
    }
    const TrackDraft two_rows = sure(import_text("#########\n"
                                                 "#       #\n"
                                                 "#^^###  #\n"
                                                 "#^^###  #\n"
                                                 "#       #\n"
                                                 "#########\n")
                                         .draft);
    CHECK(two_rows.rows[2] + two_rows.rows[3] == U"X  XXX  XX  XXX  X");
}

TEST_CASE("a word or an arrow in a wall between two roads leaves the wall whole") {
    for (const std::string wall : {"|  --PITS--  |", "|  --->----  |", "|PITS------  |"}) {
        CAPTURE(wall);
        const TrackDraft draft = sure(import_text("+------------+\n|$&  :       |\n" + wall +
                                                  "\n|            |\n+------------+")
                                          .draft);
        CHECK(draft.rows[2].substr(3, 8) == U"XXXXXXXX");
    }
}

TEST_CASE("a road that is open to the edge of a drawing ends there") {
    const std::string text = sample_text("open-edge.txt");
    CHECK(signs_of(sure(import_text(text).draft)) == signs_of(draft_of(text)));
    CHECK(sure(import_text("..........\n..######..\n..........").draft).game == Game::track);
    CHECK(codes_of(import_text("Fix the box\nof six mixed taxis\nby next week").problems) ==
          "not_a_drawing");
}

TEST_CASE("a track file from a chat imports as that track") {
    const std::string fenced = sample_text("fenced.txt");
    const std::size_t begin = fenced.find('{');
    const std::string file = fenced.substr(begin, fenced.rfind('}') + 1 - begin);
    const TrackDraft track = sure(parse_track(file).draft);
    CHECK(import_file(in_checkout("tests/data/samples/fenced.txt"), {}).draft == track);
    for (const std::string& text : {"My track:\n" + fenced + "Have fun", "My track: " + file,
                                    '`' + file + '`', fenced.substr(0, fenced.rfind("```"))}) {
        CHECK(import_text(text).draft == track);
    }
    CHECK(sure(import_text(sample_text("nbsp.json")).draft).name == track.name);
    CHECK(sure(import_text("  \"X$&:X\",\n  \"X~~~X\"\n").draft).rows.at(1) == U"X~~~X");
    CHECK(codes_of(import_text(file).problems) == "already_json");
    CHECK(codes_of(import_text("```json\n{\"map\": 3 4}\n```").problems) == "syntax");
}

TEST_CASE("what a chat has done to a track file is named, with its line") {
    CHECK(
        mentions(first_fault_of(sample_text("nbsp.json")), "line 2, column 1: This is a no-break"));
    for (const std::string odd : {"\u200B", "\u2003", "\u202F", "\u3000", "\uFEFF"}) {
        CHECK(codes_of(parse_track("{\"laps\":" + odd + "3}").problems) == "odd_space");
    }
    CHECK(codes_of(parse_track(sample_text("fenced.txt")).problems) == "code_fence");
    CHECK(mentions(first_fault_of("{}\n```"), "line 2, column 1: The marks ```"));
}

TEST_CASE("a doubled key and too deep a nesting are named with their line") {
    CHECK(mentions(first_fault_of("{\"laps\": 1,\n\n\"laps\": 2}"), "line 3: The key \"laps\""));
    CHECK(mentions(first_fault_of("\n" + std::string(40, '[')), "line 2: "));
}

} // namespace rally86
