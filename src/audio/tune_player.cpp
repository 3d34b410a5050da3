#include "audio/tune_player.hpp"

namespace rally86 {

namespace {

/// The gains of the left and the right channel. The melody and the harmony stand a little apart.
constexpr EnumMap<TunePart, StereoFrame> part_gains{{{{1.0, 0.85}, {0.35, 0.55}, {0.8, 0.8}}}};
constexpr StereoFrame drum_gains{1.4, 1.4};

} // namespace

TunePlayer::TunePlayer(const TuneSheet& sheet)
    : sheet_(&sheet), rows_per_frame_(sheet.rows_per_second() / sample_rate) {}

void TunePlayer::set_hurried(bool is_hurried) {
    constexpr int quickening_milliseconds = 1000;
    pace_.move_to(is_hurried ? hurried_pace : 1, quickening_milliseconds);
}

void TunePlayer::add_to(StereoFrame& mix, double gain) {
    if (row_left_ <= 0) {
        play_row(sheet_->rows[next_row_]);
        next_row_ = (next_row_ + 1) % sheet_->rows.size();
        row_left_ += 1;
    }
    row_left_ -= pace_.next() * rows_per_frame_;

    StereoFrame frame;
    for (const TunePart part : all_of<TunePart>()) {
        for (NotePlayer& note : notes_[part]) {
            if (!note.is_over()) {
                frame += part_gains[part] * note.next();
            }
        }
    }
    for (std::span<const double>& stroke : strokes_) {
        if (!stroke.empty()) {
            frame += drum_gains * stroke.front();
            stroke = stroke.subspan(1);
        }
    }
    mix += frame * gain;
}

void TunePlayer::play_row(const TuneRow& row) {
    for (const TunePart part : all_of<TunePart>()) {
        std::vector<NotePlayer>& notes = notes_[part];
        const TuneStep step = row.steps[part];
        if (step.action != NoteAction::hold && !notes.empty()) {
            notes.back().release();
        }
        std::erase_if(notes, [](const NotePlayer& note) { return note.is_over(); });
        if (step.action == NoteAction::start) {
            notes.emplace_back(sheet_->instruments[part], step.pitch);
        }
    }
    std::erase_if(strokes_, [](std::span<const double> stroke) { return stroke.empty(); });
    if (row.drum) {
        strokes_.push_back(stroke_of(*row.drum));
    }
}

} // namespace rally86
