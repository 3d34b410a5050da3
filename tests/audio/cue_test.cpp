#include "audio/listening.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

Mono cue_samples(Sound sound) {
    Mono samples;
    for (CuePlayer player{sound}; !player.is_over();) {
        samples.push_back(player.next() * loudest_player_gain);
    }
    return samples;
}

} // namespace

TEST_CASE("every cue swells and dies without a click") {
    for (const Cue cue : all_of<Cue>()) {
        for (const Voice voice : {Voice::low, Voice::top}) {
            CAPTURE(name_of(cue));
            Mono samples = cue_samples({cue, voice});
            samples.resize(samples.size() + 100);
            CHECK(peak_level(samples) > 0.2);
            CHECK(largest_click(samples) < faintest_click);
        }
    }
}

TEST_CASE("the countdown's beep is 440 Hz, and the other voices make a chord above it") {
    const auto waves_in_a_tenth = [](Voice voice) {
        const Mono samples = excerpt_of(cue_samples({Cue::count, voice}), 0, 100);
        int count = 0;
        for (std::size_t index = 1; index < samples.size(); ++index) {
            count += samples[index - 1] > 0 && samples[index] <= 0 ? 1 : 0;
        }
        return count;
    };
    CHECK(waves_in_a_tenth(Voice::low) == 44);
    CHECK(waves_in_a_tenth(Voice::middle) == 55);
    CHECK(waves_in_a_tenth(Voice::high) == 66);
    CHECK(waves_in_a_tenth(Voice::top) == 88);
}

TEST_CASE("every cue stands out over any tune with four engines") {
    double background = -100;
    for (const Tune tune : all_of<Tune>()) {
        const Take race = take_of(race_soundscape({EngineLoad::driving}, tune), 1000);
        background = std::max(background, decibels_of(race.left));
    }
    for (const Cue cue : all_of<Cue>()) {
        CAPTURE(name_of(cue));
        const Take alone = take_of(quiet_soundscape, 25, {{cue}});
        CHECK(decibels_of(excerpt_of(alone.left, 5, 25)) > background + 5);
    }
}

TEST_CASE("the tune and the engines duck under a cue, and come back") {
    const Soundscape race = race_soundscape({EngineLoad::driving}, Tune::meadow);
    const Mono plain = take_of(race, 800).left;
    const Mono cue = take_of(quiet_soundscape, 800, {{Cue::go}}).left;
    Mono under_cue = take_of(race, 800, {{Cue::go}}).left;
    for (std::size_t index = 0; index < cue.size(); ++index) {
        under_cue[index] -= cue[index];
    }
    const auto change = [&](int from, int to) {
        return decibels_of(excerpt_of(under_cue, from, to)) -
               decibels_of(excerpt_of(plain, from, to));
    };
    CHECK(change(100, 300) == doctest::Approx(-2.5).epsilon(0.05));
    CHECK(change(700, 800) == doctest::Approx(0));
}

} // namespace rally86
