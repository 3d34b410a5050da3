#include "games/racing/maps/keep_map.hpp"

#include "files/file_name.hpp"

namespace rally86 {

std::optional<Path> save_new_map(const TrackDraft& draft, Context& context) {
    Path path = unused_path(context.store.folders().user_tracks() / file_name_for(draft.name));
    if (!context.store.write(path, track_text(draft) + '\n')) {
        return std::nullopt;
    }
    context.notices.show_now(Message{"map.keep.done", shown(path.filename())});
    return path;
}

void keep_map(const Track& track, Context& context) {
    const TrackDraft draft = without_extras(track.draft);
    context.tracks.refresh();
    const auto is_the_same = [&draft](const SharedEntry& entry) {
        return entry->draft() && without_extras(*entry->draft()) == draft;
    };
    if (std::ranges::any_of(context.tracks.entries(), is_the_same)) {
        context.notices.show_now(Message{"map.keep.known"});
    } else {
        save_new_map(draft, context);
    }
}

MenuItem keep_map_item(const SharedTrack& track, Context& context) {
    return {.label = Message{"map.keep"},
            .choose = [track, &context] { keep_map(*track, context); },
            .description = Message{"map.keep.note"}};
}

} // namespace rally86
