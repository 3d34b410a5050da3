#pragma once

#include "audio/oscillator.hpp"
#include "audio/slew.hpp"
#include "core/names.hpp"

namespace rally86 {

enum class Instrument : std::uint8_t {
    flute,
    reed,
    brass,
    accordion,
    chip,
    bell,
    pluck,
    strings,
    upright,
    slap,
    buzz
};
template <>
inline constexpr auto names_of<Instrument> =
    names("flute", "reed", "brass", "accordion", "chip", "bell", "pluck", "strings", "upright",
          "slap", "buzz");

/// From C1 to B6. No instrument has over ten harmonics, so none of these notes can alias.
inline constexpr Range note_pitches{24, 95};

struct Timbre;

/// Plays one note of a tune. It begins and ends in silence.
class NotePlayer {
public:
    NotePlayer(Instrument instrument, int pitch);

    /// Lets the note die away.
    void release();
    double next();
    bool is_over() const { return gate_.is_off(); }

private:
    const Timbre* timbre_;
    double hertz_;
    Oscillator oscillator_;
    Oscillator vibrato_;
    Slew gate_;
    /// Falls from 1 towards 0 as the note settles: it grows softer and duller, and gains vibrato.
    double freshness_ = 1;
    double decay_per_frame_;
};

} // namespace rally86
