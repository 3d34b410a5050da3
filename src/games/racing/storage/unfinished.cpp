#include "games/racing/storage/unfinished.hpp"

namespace rally86 {

namespace {

/// The first way in which a pack's race is not the one that a save has run.
std::optional<Change> change_in(int index, const SavedSeries& saved, const Pack& pack) {
    if (const auto* old = std::get_if<OldProgress>(&saved.progress)) {
        return change_since(index, pack, *old, saved.choices);
    }
    return change_since(item(std::get<Progress>(saved.progress).legs, index).terms.value(),
                        item(pack.races, index));
}

bool was_run_before_defaults(int index, const SavedSeries& saved) {
    const auto* progress = std::get_if<Progress>(&saved.progress);
    return progress == nullptr || !item(progress->legs, index).terms.value().house;
}

/// The pack as a save has raced it. The first two releases passed over the keys for defaults and
/// house rules, so a race that they ran without those has not changed.
Pack as_raced(const SavedSeries& saved, Pack pack) {
    if (pack.plain_races.size() != pack.races.size()) {
        return pack;
    }
    Pack plain = pack;
    plain.races = pack.plain_races;
    for (int index = 0; index < std::min(saved.races_run(), count_of(pack.races)); ++index) {
        if (was_run_before_defaults(index, saved) && change_in(index, saved, pack) &&
            !change_in(index, saved, plain)) {
            item(pack.races, index) = item(plain.races, index);
        }
    }
    return pack;
}

/// Why a pack is not the one whose first races a save has run.
std::optional<Message> misfit_of(const SavedSeries& saved, const Pack& pack) {
    if (!pack.usable()) {
        return Message{"save.unfit.broken"};
    }
    const int run = saved.races_run();
    for (int index = 0; index < std::min(run, count_of(pack.races)); ++index) {
        if (const std::optional<Change> change = change_in(index, saved, pack)) {
            return Message{"save.unfit.changed", index + 1, message_for("save.change", *change)};
        }
    }
    return run >= count_of(pack.races) ? std::optional{Message{"save.unfit.short", run}}
                                       : std::nullopt;
}

bool belongs_to(const SavedSeries& saved, const Pack& pack, const Context& context) {
    const TrackFolder* folder = find_pack(saved.choices.pack, context.tracks);
    if (folder != nullptr && folder->path == pack.folder) {
        return true;
    }
    if (!may_be_same_pack(saved.pack.value(), pack.id)) {
        return false;
    }
    if (folder == nullptr) {
        return true;
    }
    const Pack own = pack_of(*folder, context.tracks, context.settings.language);
    return own.usable() && misfit_of(saved, as_raced(saved, own));
}

Progress progress_of(const SavedSeries& saved, const Pack* pack) {
    const auto* old = std::get_if<OldProgress>(&saved.progress);
    return old != nullptr ? converted(*old, saved.choices, saved.venue, pack)
                          : std::get<Progress>(saved.progress);
}

} // namespace

Unfinished unfinished_series(Event event, const Pack* pack, Venue venue, Context& context) {
    Unfinished found;
    for (const auto& [id, saved] : load_saves(context.store)) {
        if (saved.event != event || saved.venue != venue || saved.is_over ||
            (saved.pack && !belongs_to(saved, *pack, context))) {
            continue;
        }
        const auto raced = saved.pack ? std::optional{as_raced(saved, *pack)} : std::nullopt;
        if (const auto reason = raced ? misfit_of(saved, *raced) : std::nullopt) {
            found.unfit = {id, *reason};
        } else {
            found.fitting = {id, saved.choices, progress_of(saved, raced ? &*raced : nullptr)};
        }
    }
    return found;
}

} // namespace rally86
