#include "audio/sound.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

namespace rally86 {

TEST_CASE("every sound swells and dies without a click") {
    std::vector<Samples> sounds{synthesise_tune()};
    for (const Cue cue : all_of<Cue>()) {
        sounds.insert(sounds.end(),
                      {synthesise({cue, Voice::low}), synthesise({cue, Voice::high})});
    }
    for (const Samples& samples : sounds) {
        const auto quiet = [](int sample) { return std::abs(sample) < 500; };
        CHECK(std::all_of(samples.begin(), samples.begin() + 10, quiet));
        CHECK(std::all_of(samples.end() - 10, samples.end(), quiet));
        CHECK(Range{3000, 8000}.contains(std::ranges::max(samples)));
    }
}

TEST_CASE("the countdown's beep is 440 Hz, and the high voice a fifth above") {
    const auto waves = [](const Samples& samples) {
        int count = 0;
        for (std::size_t index = 1; index <= sample_rate / 10; ++index) {
            count += samples[index - 1] > 0 && samples[index] <= 0 ? 1 : 0;
        }
        return count;
    };
    CHECK(waves(synthesise({Cue::count, Voice::low})) == 44);
    CHECK(waves(synthesise({Cue::count, Voice::high})) == 66);
}

} // namespace rally86
