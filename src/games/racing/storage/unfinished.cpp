#include "games/racing/storage/unfinished.hpp"

namespace rally86 {

namespace {

/// Why a pack is not the one whose first races a save has run.
std::optional<Message> misfit_of(const SavedSeries& saved, const Pack& pack) {
    if (!pack.usable()) {
        return Message{"save.unfit.broken"};
    }
    const auto* old = std::get_if<OldProgress>(&saved.progress);
    const int run = saved.races_run();
    for (int index = 0; index < std::min(run, count_of(pack.races)); ++index) {
        const PackRace& race = item(pack.races, index);
        const std::optional<Change> change =
            old != nullptr
                ? change_since(index, pack, *old, saved.choices)
                : change_since(item(std::get<Progress>(saved.progress).legs, index).terms.value(),
                               race);
        if (change) {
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
    return own.usable() && misfit_of(saved, own);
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
        if (const auto reason = saved.pack ? misfit_of(saved, *pack) : std::nullopt) {
            found.unfit = {id, *reason};
        } else {
            found.fitting = {id, saved.choices, progress_of(saved, pack)};
        }
    }
    return found;
}

} // namespace rally86
