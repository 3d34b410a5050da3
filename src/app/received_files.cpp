#include "app/received_files.hpp"

#include "app/catalog.hpp"
#include "core/text.hpp"
#include "files/formats/pack_file.hpp"
#include "files/formats/replay_file.hpp"
#include "files/import/pasted_text.hpp"
#include "files/json.hpp"
#include "files/share/gathering.hpp"
#include "files/share/pasted_paths.hpp"
#include "games/racing/flow/flows.hpp"
#include "games/racing/maps/keep_map.hpp"
#include "games/racing/mods/install_offer.hpp"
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

std::shared_ptr<Screen> receive_track(const TrackReading& reading, const Path& file,
                                      Context& context) {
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
    const Mod mod = read_mod(file, context);
    const Destination destination = destination_of(mod, context);
    if (destination.finds != Destination::Finds::same_files &&
        !is_in_place(mod, context.store.folders())) {
        install_and_tell(mod, destination, context);
    }
    return screen_for_mod(mod, destination.path, context);
}

/// A pack's folder or `pack.json`, or an archive.
std::shared_ptr<Screen> receive_bundle(const Path& path, Context& context) {
    context.tracks.refresh();
    const Mod mod = read_mod(path, context);
    if (const Problem* error = first_error(mod.problems)) {
        throw Failure{error_in_file(path, *error)};
    }
    if (mod.pack && is_in_place(mod, context.store.folders())) {
        return screen_for_mod(mod, mod.source, context);
    }
    const Destination destination = destination_of(mod, context);
    if (destination.finds == Destination::Finds::same_files) {
        context.notify("install.known", title_of(mod, context.settings.language));
        return screen_for_mod(mod, destination.path, context);
    }
    const bool is_update = destination.finds == Destination::Finds::other_version;
    return install_offer(mod, context, [mod, is_update, &context](const Path& place) {
        if (is_update) {
            context.go_to_title(); // The screens below may show the old version.
        }
        context.open(screen_for_mod(mod, place, context));
    });
}

std::shared_ptr<Screen> receive_any(const Path& file, Context& context) {
    if (is_folder(file) || is_pack_file(file) || is_zip_file(file) || is_archive_name(file)) {
        return receive_bundle(file, context);
    }
    if (const auto kind = drop_in_kind(file)) {
        return receive_drop_in(file, *kind, context);
    }
    switch (kind_of_file(file)) {
    case FileKind::replay: return receive_replay(file, context);
    case FileKind::to_import: return editor_for(file, context);
    case FileKind::track: break;
    }
    return receive_track(load_track(file), file, context);
}

/// The screen that `receive` returns, or else a box with the reason why it has failed.
std::shared_ptr<Screen> screen_or_refusal(Context& context, const auto& receive) {
    try {
        return receive();
    } catch (const Failure& failure) {
        return refusal_box(failure.message(), context);
    }
}

/// Maps that come together with their `pack.json` are a part of that pack.
std::vector<Path> without_parts_of_packs(std::span<const Path> files) {
    std::vector<Path> rest{files.begin(), files.end()};
    for (const Path& pack : files) {
        if (is_pack_file(pack)) {
            std::erase_if(rest, [&pack](const Path& file) {
                const bool is_part = extension_of(file) == ".json" || is_readme_name(file);
                return is_part && file != pack && file.parent_path() == pack.parent_path();
            });
        }
    }
    return rest;
}

} // namespace

std::shared_ptr<Screen> refusal_box(const Message& reason, Context& context, MenuItems items) {
    constexpr int longest_reason = 600;
    items.push_back({Message{"menu.back"}, [] {}});
    return std::make_shared<Dialog>(
        context, Message{"files.refused"}, std::move(items),
        Message::literal(shorten(context.text(reason), longest_reason)));
}

std::shared_ptr<Screen> screen_for_mod(const Mod& mod, const Path& place, Context& context) {
    switch (mod.kind) {
    case ModKind::pack: return set_up_pack(context, place);
    case ModKind::track: return race_on_map(context, place, mod.track);
    case ModKind::language:
    case ModKind::theme: break;
    }
    return std::make_shared<DropInsScreen>(context);
}

void receive_files(std::span<const Path> files, FileOrigin origin, Context& context) {
    std::shared_ptr<Screen> first;
    std::vector<std::shared_ptr<Screen>> boxes;
    for (const Path& file : without_parts_of_packs(files)) {
        std::shared_ptr<Screen> screen = screen_or_refusal(context, [&] {
            return origin == FileOrigin::linked ? receive_track(load_track(file), file, context)
                                                : receive_any(file, context);
        });
        if (screen->traits().overlay) {
            boxes.push_back(std::move(screen));
        } else if (!first) {
            first = std::move(screen);
        }
    }
    // A race must not start behind a box.
    if (boxes.empty() && first) {
        context.open(first);
    }
    for (const auto& box : boxes) {
        context.open(box);
    }
}

void receive_clipboard(Context& context) {
    const std::string text = context.clipboard.read();
    const std::string block = text.size() <= track_file_limit ? unfenced(without_mark(text)) : "";
    if (has_map_key(block)) {
        context.open(screen_or_refusal(context, [&] {
            return receive_track(parse_pasted_track(block), to_path(context.text("files.pasted")),
                                 context);
        }));
    } else if (const auto paths = pasted_paths(block); !paths.empty() && !context.file_exchange) {
        receive_files(paths, FileOrigin::chosen, context);
    } else {
        context.refuse(context.fitting_key("files.nothing_pasted"));
    }
}

} // namespace rally86
