#include "audio/listening.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

Soundscape loudest_race() {
    Soundscape soundscape = race_soundscape({EngineLoad::boosting}, Tune::desert);
    soundscape.music_volume = volumes.most;
    soundscape.effects_volume = volumes.most;
    return soundscape;
}

void check_clean_take(const Take& take) {
    for (const Mono& channel : {take.left, take.right}) {
        CHECK(peak_level(channel) < 0.9);
        CHECK(largest_click(channel) < faintest_click);
    }
}

/// Changes the loudest race in the middle of a cue, and changes it back. It does so twice, since a
/// wave that is cut as it crosses zero hardly clicks.
void check_clean_change(void (*change)(Soundscape&)) {
    Soundscape changed = loudest_race();
    change(changed);
    Mixer mixer;
    Take take;
    for (const int milliseconds : {37, 211}) {
        mixer.follow(loudest_race());
        mixer.play({Cue::go});
        take.record(mixer, 101);
        mixer.follow(changed);
        take.record(mixer, milliseconds);
    }
    mixer.follow(loudest_race());
    take.record(mixer, 50);
    check_clean_take(take);
}

} // namespace

TEST_CASE("the click detector finds a small cut under the loudest race") {
    const Mono race = take_of(loudest_race(), 200, {{Cue::crash}, {Cue::skid, Voice::top}}).left;
    Mono engines = take_of(race_soundscape({.is_rival = true}), 200).left;
    const auto crest = std::ranges::max_element(engines);
    const double height = *crest;
    std::fill(crest + 1, engines.end(), 0);
    std::ranges::transform(engines, race, engines.begin(), std::plus{});
    CHECK(largest_click(race) < faintest_click);
    CHECK(largest_click(engines) > faintest_click);
    CHECK(largest_click(engines) == doctest::Approx(height).epsilon(0.2).scale(0));
}

TEST_CASE("a dozen cues at full volume over four boosting engines neither clip nor click") {
    const auto cues = all_of<Cue>();
    std::vector<Sound> all_different;
    all_different.reserve(cues.size());
    for (const Cue cue : cues) {
        all_different.push_back({cue, Voice::high});
    }
    for (const auto& sounds : {all_different, std::vector<Sound>(Mixer::most_cues, {Cue::go})}) {
        const Take take = take_of(loudest_race(), 800, sounds);
        CHECK(peak_level(take.left) > 0.85);
        check_clean_take(take);
    }
}

TEST_CASE("the limiter holds any peak under its ceiling, and leaves softer sound as it is") {
    Limiter limiter;
    const auto limited = [&limiter](double right) {
        StereoFrame frame{0, right};
        limiter.process(frame);
        return frame.right;
    };
    Random random{1};
    Mono heard;
    for (int index = 0; index < sample_rate; ++index) {
        const double spike = random.below(500) == 0 ? random.within({-100, 100}) / 10.0 : 0.5;
        heard.push_back(limited(spike));
    }
    CHECK(peak_level(heard) == doctest::Approx(Limiter::ceiling));
    for (int index = 0; index < sample_rate / 2; ++index) {
        limited(0.5);
    }
    CHECK(limited(0) == doctest::Approx(0.5));
}

TEST_CASE("no change of the soundscape clicks") {
    SUBCASE("a pause") {
        check_clean_change([](Soundscape& heard) { heard.is_paused = true; });
    }
    SUBCASE("mute") {
        check_clean_change(
            [](Soundscape& heard) { heard.music_volume = heard.effects_volume = 0; });
    }
    SUBCASE("lower volumes") {
        check_clean_change(
            [](Soundscape& heard) { heard.music_volume = heard.effects_volume = 6; });
    }
    SUBCASE("another tune") {
        check_clean_change([](Soundscape& heard) { heard.tune = Tune::city; });
    }
    SUBCASE("no tune") {
        check_clean_change([](Soundscape& heard) { heard.tune.reset(); });
    }
    SUBCASE("a hurry") {
        check_clean_change([](Soundscape& heard) { heard.is_hurried = true; });
    }
    SUBCASE("no engines") {
        check_clean_change([](Soundscape& heard) { heard.engines = {}; });
    }
    SUBCASE("other engines in another place") {
        check_clean_change([](Soundscape& heard) {
            heard.engines.values.fill(Engine{EngineLoad::standing, -100, true});
        });
    }
}

TEST_CASE("at the usual volumes neither a tune nor an engine drowns the other") {
    Soundscape one_car = quiet_soundscape;
    one_car.engines[Voice::low] = Engine{EngineLoad::driving};
    const double one = decibels_of(take_of(one_car, 500).left);
    const double four = decibels_of(take_of(race_soundscape({EngineLoad::driving}), 500).left);
    for (const Tune tune : all_of<Tune>()) {
        CAPTURE(name_of(tune));
        const double music = decibels_of(take_of(tune_soundscape(tune), 2000).left);
        CHECK(music > -32);
        CHECK(music > four - 4);
        CHECK(music < one + 7);
    }
}

TEST_CASE("each volume rules its own sounds, by its square") {
    const auto level = [](Soundscape soundscape, int music, int effects,
                          const std::vector<Sound>& sounds = {}) {
        soundscape.music_volume = music;
        soundscape.effects_volume = effects;
        return peak_level(take_of(soundscape, 200, sounds).left);
    };
    const auto quarter_of = [](double full) { return doctest::Approx(full / 4).epsilon(0.001); };
    const Soundscape tune = tune_soundscape(Tune::snow);
    const Soundscape engines = race_soundscape({EngineLoad::driving});
    CHECK(level(tune, 5, 0) == quarter_of(level(tune, 10, 10)));
    CHECK(level(engines, 0, 5) == quarter_of(level(engines, 10, 10)));
    CHECK(level({}, 0, 5, {{Cue::go}}) == quarter_of(level({}, 10, 10, {{Cue::go}})));
    CHECK(level(tune, 0, 10) == 0);
    CHECK(level(engines, 10, 0, {{Cue::go}}) == 0);
    CHECK(level(tune, 1, 0) > 0);
}

TEST_CASE("mute soon brings exact silence, and the mixer says so") {
    Mixer mixer;
    CHECK(mixer.is_silent());
    Soundscape soundscape = loudest_race();
    mixer.follow(soundscape);
    CHECK_FALSE(mixer.is_silent());
    mixer.play({Cue::win});
    take_of(mixer, 100);

    soundscape.music_volume = soundscape.effects_volume = 0;
    mixer.follow(soundscape);
    take_of(mixer, 160);
    mixer.play({Cue::crash});
    CHECK(mixer.is_silent());
    CHECK(peak_level(take_of(mixer, 100).left) == 0);
}

TEST_CASE("a pause silences the tune and the engines, but not the cues") {
    Mixer mixer;
    Soundscape soundscape = race_soundscape({EngineLoad::driving}, Tune::city);
    mixer.follow(soundscape);
    take_of(mixer, 100);
    soundscape.is_paused = true;
    mixer.follow(soundscape);
    take_of(mixer, 160);
    CHECK(mixer.is_silent());

    mixer.play({Cue::choose});
    CHECK_FALSE(mixer.is_silent());
    CHECK(take_of(mixer, 200) == take_of(quiet_soundscape, 200, {{Cue::choose}}));
    CHECK(mixer.is_silent());
}

TEST_CASE("the samples are the same in blocks of any size") {
    const auto render_in = [](std::size_t block_frames) {
        constexpr std::size_t samples_of_a_scene = std::size_t{9000} * channel_count;
        Mixer mixer;
        std::vector<std::int16_t> samples;
        for (const Soundscape& scene : {loudest_race(), tune_soundscape(Tune::harbour)}) {
            mixer.follow(scene);
            mixer.play({Cue::flag});
            samples.resize(samples.size() + samples_of_a_scene);
            for (SampleSpan to_do = SampleSpan{samples}.last(samples_of_a_scene); !to_do.empty();) {
                const std::size_t size = std::min(block_frames * channel_count, to_do.size());
                mixer.render(to_do.first(size));
                to_do = to_do.subspan(size);
            }
        }
        return samples;
    };
    const std::vector<std::int16_t> at_once = render_in(9000);
    CHECK(render_in(1) == at_once);
    CHECK(render_in(128) == at_once);
    CHECK(render_in(777) == at_once);
}

} // namespace rally86
