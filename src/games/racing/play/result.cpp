#include "games/racing/play/result.hpp"

#include "files/replay_file.hpp"
#include "games/racing/replays/archive.hpp"

namespace rally86 {

std::optional<NewRecord> store_result(const Result& result, Context& context) {
    const Match& match = result.series.match();
    write_recording(match, result.replay, context);
    save_recent(context.store, result.replay);
    if (result.series.event().against_clock) {
        offer_ghost(context.store, result.replay);
    }
    const Leg& leg = result.series.legs().back();
    const auto seat = match.seat_of(leg.winner());
    const auto table = record_table(match.setup, leg.title);
    if (!seat || !table) {
        return std::nullopt;
    }
    return enter_record(context, *table, *seat, result.race.elapsed());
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
