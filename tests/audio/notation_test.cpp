#include "audio/tune_sheet.hpp"

#include <doctest/doctest.h>

#include <stdexcept>
#include <string>

namespace rally86 {

namespace {

constexpr std::string_view sample_notation = R"(# A comment.
tempo 120
rows 2
melody flute
harmony pluck
bass upright
order tune end tune

pattern tune
A4   F#4  Bb2  kick
|    .    |    .
pattern end
B6	.	C1	hat
)";

/// The reason that the sample is refused for, with one piece of it replaced.
std::string notation_fault(std::string_view piece, std::string_view replacement) {
    std::string text{sample_notation};
    text.replace(text.find(piece), piece.size(), replacement);
    try {
        parse_tune("a.txt", text);
    } catch (const std::invalid_argument& fault) {
        return fault.what();
    }
    return "none";
}

} // namespace

TEST_CASE("a tune's patterns are laid out in its order") {
    const TuneSheet sheet = parse_tune("a.txt", sample_notation);
    CHECK(sheet.rows_per_second() == 4);
    CHECK(sheet.instruments[TunePart::harmony] == Instrument::pluck);

    using enum NoteAction;
    const TuneRow first{{{{{start, 69}, {start, 66}, {start, 46}}}}, Drum::kick};
    const TuneRow second{{{{{hold}, {stop}, {hold}}}}};
    const TuneRow last{{{{{start, 95}, {stop}, {start, 24}}}}, Drum::hat};
    CHECK(sheet.rows == std::vector{first, second, last, first, second});
}

TEST_CASE("a fault in a tune's settings is told with its line") {
    CHECK(notation_fault("120", "12o") == "a.txt:2: '12o' is not a number from 30 to 300");
    CHECK(notation_fault("rows 2", "rows 0") == "a.txt:3: '0' is not a number from 1 to 8");
    CHECK(notation_fault("120", "99999999999").starts_with("a.txt:2: '99999999999' is not a"));
    CHECK(notation_fault("120", "") == "a.txt:2: 'tempo' needs one word after it");
    CHECK(notation_fault("rows 2", "tempo 90") == "a.txt:3: 'tempo' is set twice");
    CHECK(notation_fault("tempo", "speed") ==
          "a.txt:2: 'speed' is not a setting, and no pattern has begun");
    CHECK(notation_fault("flute", "kazoo").starts_with("a.txt:4: 'kazoo' is not one of: flute "));
    CHECK(notation_fault("bass upright", "") ==
          "a.txt:9: 'bass' must be set before the first pattern");
    CHECK(notation_fault(sample_notation, "#") ==
          "a.txt:1: 'tempo' must be set before the first pattern");
    CHECK(notation_fault("tune end tune", "") == "a.txt:7: the order names no pattern");
    CHECK(notation_fault("end tune", "coda") == "a.txt:7: the pattern 'coda' is missing or empty");
}

TEST_CASE("a fault in a tune's pattern is told with its line") {
    CHECK(notation_fault("kick", "") ==
          "a.txt:10: a row needs four columns: melody, harmony, bass and drums");
    CHECK(notation_fault("kick", "gong") ==
          "a.txt:10: 'gong' is not one of: kick snare hat tom clank");
    for (const std::string note : {"H4", "A", "4", "a4", "A#", "Ax4", "A##4", "A10"}) {
        CHECK(notation_fault("A4", note) ==
              "a.txt:10: '" + note + "' is not a note such as C4, F#5 or Bb2, nor '|' or '.'");
    }
    CHECK(notation_fault("A4", "C7") == "a.txt:10: 'C7' is not between C1 and B6");
    CHECK(notation_fault("pattern end", "pattern tune") ==
          "a.txt:12: there is already a pattern 'tune'");
    CHECK(notation_fault("B6", "# B6") == "a.txt:7: the pattern 'end' is missing or empty");
}

} // namespace rally86
