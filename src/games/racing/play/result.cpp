#include "games/racing/play/result.hpp"

#include "files/formats/replay_file.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/storage/race_records.hpp"
#include "games/racing/storage/saved_series.hpp"
#include "games/racing/storage/winnings.hpp"

namespace rally86 {

void store_result(Result& result, Series& series, Context& context) {
    const Match& match = series.match();
    const RaceResults results = results_of(result.race, result.replay.stand_ins);
    series.add_result(results, map_title(result.race.setup(), context));
    // Until the trophy is stored, the save stays as it is, so that the last race can be run again.
    const NewWinnings won_now = add_winnings(series, results, context);
    result.first_win_over = won_now.first_win_over;
    if (!won_now.is_lost) {
        save_series(series, context.store);
    }
    write_recording(match, result.replay, context);
    save_recent(context.store, result.replay);
    if (is_time_trial(match.setup)) {
        offer_ghost(context.store, result.replay);
    }
    result.has_lost_before =
        won_now.first_win_over && has_beaten_a_person(*won_now.first_win_over, context.store);
    result.head_to_head = add_to_tallies(match, results, context);
    for (const CarId car : result.race.cars()) {
        result.wins[car] = series.standing_of(car).wins;
    }
    result.next_match = adjust_my_match(match, results, context.settings);

    const auto seat = match.seat_of(results.front().car);
    const auto table = record_table(match.setup);
    if (seat && table && !match.is_online()) {
        result.record = enter_record(context, *table, *seat, result.race.elapsed());
    }
}

void write_recording(const Match& match, const Replay& replay, Context& context) {
    if (!match.record_to) {
        return;
    }
    try {
        save_recording(*match.record_to, replay);
    } catch (const Failure& failure) {
        context.notify(failure.message());
        context.failures.push_back(failure.message());
    }
}

} // namespace rally86
