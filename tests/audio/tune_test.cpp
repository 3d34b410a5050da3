#include "audio/listening.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <set>

namespace rally86 {

namespace {

/// After how many rows the tune repeats, which may be before its end.
std::size_t rows_before_repeat(const std::vector<TuneRow>& rows) {
    std::size_t period = 1;
    while (
        rows.size() % period != 0 ||
        !std::equal(rows.begin() + static_cast<std::ptrdiff_t>(period), rows.end(), rows.begin())) {
        ++period;
    }
    return period;
}

std::set<int> pitches_in_part(const TuneSheet& sheet, TunePart part) {
    std::set<int> pitches;
    for (const TuneRow& row : sheet.rows) {
        if (row.steps[part].action == NoteAction::start) {
            pitches.insert(row.steps[part].pitch);
        }
    }
    return pitches;
}

/// The left channel.
Mono tune_samples(TunePlayer& player, int milliseconds) {
    Mono samples(static_cast<std::size_t>(frames_in(milliseconds)));
    for (double& sample : samples) {
        StereoFrame frame;
        player.add_to(frame, loudest_player_gain);
        sample = frame.left;
    }
    return samples;
}

} // namespace

TEST_CASE("each scenery's tune lasts 45 s even in a hurry, and has a melody, a bass and drums") {
    std::set<int> tempos;
    for (const Tune tune : all_of<Tune>()) {
        CAPTURE(name_of(tune));
        const TuneSheet& sheet = sheet_of(tune);
        const auto rows = static_cast<double>(rows_before_repeat(sheet.rows));
        CHECK(rows / sheet.rows_per_second() / hurried_pace >= (tune == Tune::menu ? 30 : 45));

        const std::set<int> melody = pitches_in_part(sheet, TunePart::melody);
        const std::set<int> bass = pitches_in_part(sheet, TunePart::bass);
        REQUIRE(melody.size() >= 8);
        REQUIRE(bass.size() >= 5);
        CHECK(*bass.rbegin() < *melody.begin());
        const auto has_drum = [](const TuneRow& row) { return row.drum.has_value(); };
        CHECK(std::ranges::count_if(sheet.rows, has_drum) > count_of(sheet.rows) / 4);
        tempos.insert(sheet.beats_per_minute * sheet.rows_per_beat);
    }
    CHECK(tempos.size() == names_of<Tune>.size());
}

TEST_CASE("no tune clicks where its end joins its top") {
    for (const Tune tune : all_of<Tune>()) {
        CAPTURE(name_of(tune));
        TuneSheet seam = sheet_of(tune);
        seam.rows.erase(seam.rows.begin() + 2, seam.rows.end() - 3);
        TunePlayer player{seam};
        const Mono samples = tune_samples(player, 1400);
        CHECK(peak_level(excerpt_of(samples, 1200, 1400)) > 0.1);
        CHECK(largest_click(samples) < faintest_click);
    }
}

TEST_CASE("every instrument's note dies away without a click, however short it is") {
    for (const Instrument instrument : all_of<Instrument>()) {
        for (const int held_frames : {50, frames_in(101)}) {
            CAPTURE(name_of(instrument));
            NotePlayer note{instrument, 72};
            Mono samples(static_cast<std::size_t>(frames_in(500)));
            for (int frame = 0; frame < count_of(samples) && !note.is_over(); ++frame) {
                if (frame == held_frames) {
                    note.release();
                }
                item(samples, frame) = note.next() * loudest_player_gain;
            }
            CHECK(note.is_over());
            CHECK(peak_level(samples) > 0);
            CHECK(largest_click(samples) < faintest_click);
        }
    }
}

TEST_CASE("every drum's stroke begins and ends in silence") {
    for (const Drum drum : all_of<Drum>()) {
        CAPTURE(name_of(drum));
        Mono samples{stroke_of(drum).begin(), stroke_of(drum).end()};
        CHECK(peak_level(samples) > 0.3);
        CHECK(peak_level(excerpt_of(samples, 0, 1)) < peak_level(samples) * 0.7);
        CHECK(samples.front() == 0);
        CHECK(std::abs(samples.back()) < 1e-6);
    }
}

TEST_CASE("a hurried tune quickens gradually, and skips nothing") {
    const TuneSheet ticking{
        .beats_per_minute = 150, .rows_per_beat = 2, .rows = {{.drum = Drum::hat}}};
    TunePlayer player{ticking};
    Mono samples = tune_samples(player, 300);
    player.set_hurried(true);
    const Mono hurried = tune_samples(player, 1600);
    samples.insert(samples.end(), hurried.begin(), hurried.end());

    std::vector<int> onsets;
    for (int frame = 1; frame < count_of(samples); ++frame) {
        if (item(samples, frame - 1) == 0 && item(samples, frame) != 0 &&
            (onsets.empty() || frame > onsets.back() + frames_in(100))) {
            onsets.push_back(frame);
        }
    }
    REQUIRE(onsets.size() >= 9);
    double pace = 1;
    for (std::size_t index = 1; index < onsets.size(); ++index) {
        const double next_pace = double{frames_in(200)} / (onsets[index] - onsets[index - 1]);
        CHECK(next_pace > pace - 0.001);
        CHECK(next_pace < pace + 0.04);
        pace = next_pace;
    }
    CHECK(pace == doctest::Approx(hurried_pace).epsilon(0.001));

    Soundscape last_lap = tune_soundscape(Tune::city);
    last_lap.is_hurried = true;
    CHECK(take_of(last_lap, 500) != take_of(tune_soundscape(Tune::city), 500));
}

TEST_CASE("a paused tune goes on from where it faded out") {
    Soundscape soundscape = tune_soundscape(Tune::meadow);
    const Mono unbroken = take_of(soundscape, 1000).left;
    Mixer mixer;
    mixer.follow(soundscape);
    take_of(mixer, 350);
    soundscape.is_paused = true;
    mixer.follow(soundscape);
    take_of(mixer, 700);
    soundscape.is_paused = false;
    mixer.follow(soundscape);
    // It played on for the 150 ms of its fade.
    CHECK(excerpt_of(take_of(mixer, 500).left, 200, 500) == excerpt_of(unbroken, 700, 1000));
}

TEST_CASE("another tune starts from its top, once the old one has faded") {
    const Mono from_top = take_of(tune_soundscape(Tune::snow), 300).left;
    Mixer mixer;
    mixer.follow(tune_soundscape(Tune::menu));
    take_of(mixer, 200);
    mixer.follow(tune_soundscape(Tune::snow));
    CHECK(excerpt_of(take_of(mixer, 450).left, 160, 450) == excerpt_of(from_top, 10, 300));

    SUBCASE("so does the same tune after none, even if nothing was rendered in between") {
        Soundscape paused = tune_soundscape(Tune::snow);
        paused.is_paused = true;
        mixer.follow(paused);
        take_of(mixer, 200);
        mixer.follow(quiet_soundscape);
        mixer.follow(tune_soundscape(Tune::snow));
        CHECK(take_of(mixer, 300).left == from_top);
    }
}

} // namespace rally86
