#pragma once

#include "audio/drums.hpp"
#include "audio/note_player.hpp"
#include "audio/soundscape.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace rally86 {

/// The parts of a tune that play notes, in the order of their columns. The drums come after them.
enum class TunePart : std::uint8_t { melody, harmony, bass };
template <>
inline constexpr auto names_of<TunePart> = names("melody", "harmony", "bass");

enum class NoteAction : std::uint8_t { stop, hold, start };

/// What one part does in one row.
struct TuneStep {
    NoteAction action = NoteAction::stop;
    /// Of a note that starts.
    int pitch = 0;

    bool operator==(const TuneStep&) const = default;
};

struct TuneRow {
    EnumMap<TunePart, TuneStep> steps = {};
    std::optional<Drum> drum = {};

    bool operator==(const TuneRow&) const = default;
};

/// A tune as it is written down.
struct TuneSheet {
    int beats_per_minute = 0;
    int rows_per_beat = 0;
    EnumMap<TunePart, Instrument> instruments = {};
    /// The rows of the patterns, in the order in which they are played. There is at least one.
    std::vector<TuneRow> rows = {};

    double rows_per_second() const { return beats_per_minute * rows_per_beat / 60.0; }
};

/// Reads the notation that docs/sound.md describes. For a fault it throws `std::invalid_argument`,
/// whose text gives the file's name, the line and the reason.
TuneSheet parse_tune(std::string_view file_name, std::string_view text);

/// The tune's file in assets/tunes/, which is read only once.
const TuneSheet& sheet_of(Tune tune);

} // namespace rally86
