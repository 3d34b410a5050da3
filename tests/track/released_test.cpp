// The first release wrote tests/data/released/. Players' records, ghosts and replays rely on it.

#include "core/text.hpp"
#include "files/formats/track_file.hpp"
#include "support/maps.hpp"
#include "support/odd_maps.hpp"
#include "support/sandbox.hpp"
#include "track/fingerprint.hpp"
#include "track/generate/generator.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <map>

namespace rally86 {

namespace {

std::vector<std::string> released_lines(const std::string& name) {
    const std::string text = contents_of(in_checkout("tests/data/released/" + name));
    const std::vector<std::string_view> lines = split_lines(text);
    return {lines.begin(), lines.end()};
}

std::string first_word(const std::string& line) {
    return line.substr(0, line.find(' '));
}

/// The way over the line, the side of it that the cars start on, and the moves in a lap.
std::string lap_facts(const Circuit& circuit) {
    const std::map<Point, std::string_view> ways{
        {{1, 0}, "right"}, {{-1, 0}, "left"}, {{0, 1}, "down"}, {{0, -1}, "up"}};
    return fmt::format("{} {} {}", ways.at(circuit.course.forward),
                       circuit.starts_behind ? "behind" : "past", circuit.lap_length());
}

} // namespace

TEST_CASE("a seed gives the circuit that it gave in the first release, cell for cell") {
    constexpr int lines_each = 29;
    const std::vector<std::string> lines = released_lines("circuits.txt");
    REQUIRE(count_of(lines) == 100 * lines_each);
    for (auto heading = lines.begin(); heading != lines.end(); heading += lines_each) {
        CAPTURE(*heading);
        const Seed seed = std::stoull(heading->substr(heading->find(' ')));
        const SharedTrack track = generate_map(seed);
        std::vector<std::string> made{fmt::format(
            "seed {} {} {}", seed, name_of(track->draft.direction), fingerprint(*track))};
        for (const std::u32string& row : track->draft.rows) {
            made.push_back(encode(row));
        }
        CHECK(made == std::vector(heading, heading + lines_each));
    }
}

TEST_CASE("the first release's maps keep their paths, fingerprints and laps") {
    const std::vector<std::string> lines = released_lines("maps.txt");
    REQUIRE(lines.size() == 16);
    for (const std::string& line : lines) {
        const std::string file = first_word(line);
        const SharedTrack track = check_reading(load_track(in_checkout("tracks/" + file))).track;
        REQUIRE_MESSAGE(track, file);
        const std::string lap = track->circuit ? ' ' + lap_facts(*track->circuit) : "";
        CHECK(fmt::format("{} {}{}", file, fingerprint(*track), lap) == line);
    }
}

TEST_CASE("a replay's map is admitted, and raced the same way round, as in the first release") {
    const std::vector<std::string> lines = released_lines("odd-laps.txt");
    REQUIRE(lines.size() == 1000);
    for (Seed seed = 0; seed < lines.size(); ++seed) {
        const SharedTrack track =
            admit_track(odd_map(seed, Game::track), LapRule::full_circuit).track;
        const std::string lap = track ? lap_facts(sure(track->circuit)) : "refused";
        CHECK(fmt::format("{} {}", seed, lap) == item(lines, static_cast<int>(seed)));
    }
}

} // namespace rally86
