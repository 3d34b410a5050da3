#pragma once

#include "games/racing/series/series.hpp"
#include "games/racing/setup/choices.hpp"

namespace rally86 {

/// A cup or a championship that was left between two races.
struct SavedSeries {
    Choices choices;
    /// The `driver_ids` of those who were set up.
    std::vector<std::string> drivers;
    Progress progress;
};

/// There is one save for the cup, and one for each pack, at each venue. `pack_id` is empty for the
/// cup.
std::string save_name_for(std::string_view pack_id, Venue venue);

std::optional<SavedSeries> load_series(Store& store, const std::string& name, Event event);

/// The save of a pack, if the races that were run are still its first ones, and more are to come.
std::optional<SavedSeries> load_championship(Store& store, const Pack& pack, Venue venue);

/// Saves a series as it stands, if it has a name for that. One that is over is removed.
void save_series(const Series& series, Context& context);

/// Saves it as it will stand if the race that is beginning is never finished: with one more
/// restart.
void save_race_begun(const Series& series, Context& context);

/// The saved progress for a new line-up. The results follow their drivers, if these have changed
/// cars.
Progress progress_for(const SavedSeries& saved, const Match& match, const Context& context);

} // namespace rally86
