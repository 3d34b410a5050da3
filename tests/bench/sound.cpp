#include "audio/mixer.hpp"
#include "bench/bench.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// The mixer's share of a core over a minute of sound, in percent. As in play, it is told of the
/// soundscape in every tick. `cues` are started then too, if there is room for them.
double mixer_percent(Soundscape soundscape, int cues) {
    constexpr int seconds = 60;
    constexpr int ticks_a_second = 120;
    constexpr std::size_t frames_a_tick = sample_rate / ticks_a_second;
    const double milliseconds = least_milliseconds_of([&] {
        Mixer mixer;
        Random random{1};
        std::vector<std::int16_t> samples(frames_a_tick * channel_count);
        for (int tick = 0; tick < seconds * ticks_a_second; ++tick) {
            soundscape.engines[random.pick(all_of<Voice>())] =
                Engine{random.pick(all_of<EngineLoad>()), random.within({-100, 100})};
            mixer.follow(soundscape);
            for (int cue = 0; cue < cues; ++cue) {
                mixer.play({random.pick(all_of<Cue>()), random.pick(all_of<Voice>())});
            }
            mixer.render(samples);
        }
    });
    return 100 * milliseconds / (seconds * 1000);
}

} // namespace

void bench_sound() {
    double without_cues = 0;
    double busiest = 0;
    for (const Tune tune : all_of<Tune>()) {
        const Soundscape soundscape{.tune = tune,
                                    .is_hurried = true,
                                    .music_volume = volumes.most,
                                    .effects_volume = volumes.most};
        without_cues = std::max(without_cues, mixer_percent(soundscape, 0));
        busiest = std::max(busiest, mixer_percent(soundscape, Mixer::most_cues));
    }
    report("the mixer, with the costliest tune and four engines", without_cues, "%");
    report(fmt::format("the same, with {} cues all the time", Mixer::most_cues), busiest, "%", 1);
}

} // namespace rally86
