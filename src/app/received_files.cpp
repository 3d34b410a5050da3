#include "app/received_files.hpp"

#include "app/catalog.hpp"
#include "core/text.hpp"
#include "files/formats/pack_file.hpp"
#include "files/formats/replay_file.hpp"
#include "games/racing/flow/flows.hpp"
#include "games/racing/maps/keep_map.hpp"
#include "games/racing/storage/archive.hpp"
#include "screen/options/drop_ins_screen.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

Message error_in_file(const Path& file, const Problem& error) {
    return Message{"place.file", shown(file.filename()), error.in_full()};
}

std::shared_ptr<Screen> editor_for(const Path& file, Context& context) {
    return catalog_entry("editor")->open(context, {.load = file});
}

/// The file among the tracks that holds just this draft. It is made if there is none.
std::optional<Path> file_for_draft(const TrackDraft& draft, Context& context) {
    context.tracks.refresh();
    const auto& entries = context.tracks.entries();
    const auto same = std::ranges::find(entries, draft, &TrackEntry::draft);
    return same != entries.end() ? (*same)->path() : save_new_map(draft, context);
}

// Each `receive_` function returns the screen for its file, or throws a `Failure`.

std::shared_ptr<Screen> receive_track(const Path& file, Context& context) {
    const TrackReading reading = load_track(file);
    const CheckedTrack checked = check_reading(reading);
    const Problem* error = first_error(checked.problems);
    if (error == nullptr) {
        const Path kept = file_for_draft(reading.draft.value(), context).value_or(Path{});
        return race_on_map(context, kept, checked.track);
    }
    if (first_error(reading.problems) != nullptr) {
        throw Failure{error_in_file(file, *error)};
    }
    // The file is sound and only its map is not, as with a download of unfinished work.
    const auto mend = [&context, draft = reading.draft.value()] {
        if (const auto kept = file_for_draft(draft, context)) {
            context.open(editor_for(*kept, context));
        }
    };
    return refusal_box(error_in_file(file, *error), context, {{Message{"files.mend"}, mend}});
}

std::shared_ptr<Screen> receive_replay(const Path& file, Context& context) {
    Replay replay = load_replay(file);
    if (!is_kept(context.store, replay)) {
        keep_replay(context.store, replay);
    }
    return watch_replay(context, std::move(replay));
}

std::shared_ptr<Screen> receive_drop_in(const Path& file, DropInKind kind, Context& context) {
    if (const DropIn loaded = load_drop_in(file, kind); !loaded.usable()) {
        throw Failure{error_in_file(file, loaded.problems.front())};
    }
    const Folders& folders = context.store.folders();
    const Path folder = kind == DropInKind::language ? folders.languages() : folders.themes();
    context.store.write(folder / file.stem().concat(".json"), read_file(file, mebibyte));
    return std::make_shared<DropInsScreen>(context);
}

std::shared_ptr<Screen> receive_any(const Path& file, Context& context) {
    if (is_pack_file(file)) {
        throw Failure{"files.pack"};
    }
    if (const auto kind = drop_in_kind(file)) {
        return receive_drop_in(file, *kind, context);
    }
    switch (kind_of_file(file)) {
    case FileKind::replay: return receive_replay(file, context);
    case FileKind::to_import: return editor_for(file, context);
    case FileKind::track: break;
    }
    return receive_track(file, context);
}

} // namespace

std::shared_ptr<Screen> refusal_box(const Message& reason, Context& context, MenuItems items) {
    constexpr int longest_reason = 600;
    items.push_back({Message{"menu.back"}, [] {}});
    return std::make_shared<Dialog>(
        context, Message{"files.refused"}, std::move(items),
        Message::literal(shorten(context.text(reason), longest_reason)));
}

void receive_files(std::span<const Path> files, FileOrigin origin, Context& context) {
    std::shared_ptr<Screen> first;
    std::vector<std::shared_ptr<Screen>> refusals;
    for (const Path& file : files) {
        try {
            std::shared_ptr<Screen> screen = origin == FileOrigin::linked
                                                 ? receive_track(file, context)
                                                 : receive_any(file, context);
            if (screen->traits().overlay) {
                refusals.push_back(std::move(screen));
            } else if (!first) {
                first = std::move(screen);
            }
        } catch (const Failure& failure) {
            refusals.push_back(refusal_box(failure.message(), context));
        }
    }
    // A race must not start behind a box.
    if (refusals.empty() && first) {
        context.open(first);
    }
    for (const auto& box : refusals) {
        context.open(box);
    }
}

} // namespace rally86
