#pragma once

#include "audio/tune_sheet.hpp"

namespace rally86 {

/// How much faster a tune goes when it is hurried.
inline constexpr double hurried_pace = 1.15;

/// Plays a tune from its top, round and round. Each note and each drum stroke dies away by itself
/// while the next begins, so the end of the tune joins its top like any other two rows.
class TunePlayer {
public:
    /// The sheet must outlive the player.
    explicit TunePlayer(const TuneSheet& sheet);

    /// The pace changes gradually, and the pitch not at all.
    void set_hurried(bool is_hurried);
    /// Moves on by a frame, and adds it to the mix.
    void add_to(StereoFrame& mix, double gain);

private:
    void play_row(const TuneRow& row);

    const TuneSheet* sheet_;
    double rows_per_frame_;
    std::size_t next_row_ = 0;
    /// The share of the present row that is still to come.
    double row_left_ = 0;
    Slew pace_{1};
    EnumMap<TunePart, std::vector<NotePlayer>> notes_;
    /// What is left of each drum stroke that still rings.
    std::vector<std::span<const double>> strokes_;
};

} // namespace rally86
