#include "audio/listening.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace rally86 {

namespace {

Soundscape lone_engine(Engine engine, Voice voice = Voice::low) {
    Soundscape soundscape = quiet_soundscape;
    soundscape.engines[voice] = engine;
    return soundscape;
}

/// The root of the mean square frequency, which rises and falls with an engine's pitch.
double engine_brightness(const Mono& samples) {
    Mono slopes;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        slopes.push_back(samples[index] - samples[index - 1]);
    }
    return std::pow(10, (decibels_of(slopes) - decibels_of(samples)) / 20);
}

} // namespace

TEST_CASE("an engine's pitch rises from standing through mud, driving and boosting to a jump") {
    for (const Voice voice : all_of<Voice>()) {
        double lower = 0;
        for (const EngineLoad load : all_of<EngineLoad>()) {
            CAPTURE(name_of(load));
            const double pitch = engine_brightness(take_of(lone_engine({load}, voice), 400).left);
            CHECK(pitch > lower * 1.1);
            lower = pitch;
        }
    }
}

TEST_CASE("an engine revs up gradually") {
    Mixer mixer;
    mixer.follow(lone_engine({EngineLoad::standing}));
    double lower = engine_brightness(take_of(mixer, 300).left);
    mixer.follow(lone_engine({EngineLoad::in_the_air}));
    for (int part = 0; part < 4; ++part) {
        const double pitch = engine_brightness(take_of(mixer, 50).left);
        CHECK(pitch > lower * 1.05);
        CHECK(pitch < lower * 1.5);
        lower = pitch;
    }
}

TEST_CASE("an engine is panned by its place, and is as loud anywhere") {
    const Take middle = take_of(lone_engine({EngineLoad::driving, 0}), 200);
    CHECK(middle.left == middle.right);
    double leaning = -100;
    for (const int pan : {-100, -40, 0, 40, 100}) {
        const Take take = take_of(lone_engine({EngineLoad::driving, pan}), 200);
        const double to_the_right = decibels_of(take.right) - decibels_of(take.left);
        CHECK(to_the_right > leaning + 3);
        leaning = to_the_right;

        Mono both = take.left;
        both.insert(both.end(), take.right.begin(), take.right.end());
        CHECK(decibels_of(both) == doctest::Approx(decibels_of(middle.left)).epsilon(0.001));
    }
    CHECK(leaning > 9);
    CHECK(take_of(lone_engine({EngineLoad::driving, 500}), 100) ==
          take_of(lone_engine({EngineLoad::driving, 100}), 100));
}

TEST_CASE("three rivals together are fainter than a person's engine") {
    Soundscape rivals = race_soundscape({.load = EngineLoad::driving, .is_rival = true});
    rivals.engines[Voice::low].reset();
    const double own = decibels_of(take_of(lone_engine({EngineLoad::driving}), 500).left);
    const double others = decibels_of(take_of(rivals, 500).left);
    CHECK(others < own - 4);
    CHECK(others > own - 12);
}

TEST_CASE("four engines are a hum that a small speaker can play, and never a whine") {
    for (const EngineLoad load : all_of<EngineLoad>()) {
        CAPTURE(name_of(load));
        const Mono hum = take_of(race_soundscape({load}), 500).left;
        CHECK(power_share_above(hum, 150) > 0.4);
        CHECK(power_share_above(hum, 1000) < 0.1);
    }
}

TEST_CASE("no two engines cancel each other in a slow beat") {
    constexpr int milliseconds = 1000;
    constexpr int window = 200;
    EnumMap<Voice, EnumMap<EngineLoad, Mono>> engines;
    for (const Voice voice : all_of<Voice>()) {
        for (const EngineLoad load : all_of<EngineLoad>()) {
            engines[voice][load] = take_of(lone_engine({load}, voice), milliseconds).left;
        }
    }
    // Sounds that do not interfere add their powers. A beat would swell above that, and sink below.
    const auto check_pair = [&](const Mono& one, const Mono& other) {
        const auto power = [](const Mono& samples) {
            return std::pow(10, decibels_of(samples) / 10);
        };
        for (int from = window; from < milliseconds; from += window) {
            Mono sum = excerpt_of(one, from, from + window);
            const Mono added = excerpt_of(other, from, from + window);
            const double expected = 10 * std::log10(power(sum) + power(added));
            std::ranges::transform(sum, added, sum.begin(), std::plus{});
            CHECK(std::abs(decibels_of(sum) - expected) < 2);
        }
    };
    for (std::size_t first = 0; first < engines.values.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            for (const Mono& one : engines.values[first].values) {
                for (const Mono& other : engines.values[second].values) {
                    check_pair(one, other);
                }
            }
        }
    }
}

} // namespace rally86
