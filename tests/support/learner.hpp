#pragma once

#include "games/racing/series/championship.hpp"
#include "games/racing/series/cup.hpp"
#include "games/racing/storage/winnings.hpp"
#include "support/late_player.hpp"

namespace rally86 {

using SharedPack = std::shared_ptr<const Pack>;

/// A championship of the pack, or a cup if that is null.
inline Series series_for(const SharedPack& pack, const Match& first, Progress progress = {},
                         const KnownDrivers& known = {}) {
    const auto schedule = pack ? SharedSchedule{std::make_shared<Championship>(*pack)}
                               : std::make_shared<Cup>(Event::cup, CupPlan{}, first.setup.rules);
    return {pack ? Event::championship : Event::cup, schedule, first, std::move(progress), known};
}

/// The timing of a scripted player after so many minutes of play. It improves evenly between the
/// rows of a table, and no more after the last.
Timing timing_after(int minutes);

/// The minutes of those rows.
std::vector<int> stages_of_practice();

/// One go at a championship.
struct Attempt {
    std::optional<Medal> trophy;
    /// Its place in each race.
    std::vector<int> places;
    /// The time played when each race was over, with a quarter of a minute for the screens before
    /// it.
    std::vector<Ticks> ends;
};

/// Races a whole pack alone against its rivals, as the screens would.
Attempt attempt_pack(const SharedPack& pack, const Timing& timing, Context& context);

/// The packs of the career, in order.
std::vector<SharedPack> career_packs(Context& context);

} // namespace rally86
