#include "games/racing/play/result.hpp"

#include "files/replay_file.hpp"
#include "games/racing/replays/archive.hpp"
#include "games/racing/replays/race_records.hpp"
#include "games/racing/series/saved_series.hpp"
#include "games/racing/series/tally.hpp"
#include "games/racing/series/winnings.hpp"

namespace rally86 {

namespace {

/// Moves "my match" up if a person finished ahead of it, and down if it beat them all.
std::optional<Level> adjust_my_match(const Match& match, const std::vector<CarId>& standings,
                                     Settings& settings) {
    const auto place_of = [&](Player player) {
        return std::ranges::find(standings, player,
                                 [&](CarId car) { return player_of(match.entrants[car]); });
    };
    const auto person = place_of(Player::human);
    const auto rival = place_of(Player::my_match);
    if (person == standings.end() || rival == standings.end()) {
        return std::nullopt;
    }
    settings.my_match = rival_numbers.clamp(settings.my_match + (person < rival ? 1 : -1));
    return level_of(MyMatch{}, settings);
}

/// Computers among themselves count only the wins of this series.
PerCar<int> tally_after(const Series& series, Context& context) {
    const Match& match = series.match();
    if (!match.setup.solo() && head_count(match.people()) > 0) {
        return add_to_tally(match, series.legs().back().winner(), context);
    }
    PerCar<int> wins;
    for (const CarId car : all_cars) {
        wins[car] = series.wins(car);
    }
    return wins;
}

} // namespace

void store_result(Result& result, Context& context) {
    const Match& match = result.series.match();
    // Until the trophy is stored, the save stays, so that the last race can be run again.
    const Gain gain = add_winnings(result.series, context);
    result.first_win_over = gain.first_win_over;
    if (!gain.is_lost || !result.series.champion()) {
        save_series(result.series, context);
    }
    write_recording(match, result.replay, context);
    save_recent(context.store, result.replay);
    if (is_time_trial(match.setup)) {
        offer_ghost(context.store, result.replay);
    }
    const Leg& leg = result.series.legs().back();
    result.tally = tally_after(result.series, context);
    result.next_match = adjust_my_match(match, leg.standings, context.settings);

    const auto seat = match.seat_of(leg.winner());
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
