#include "games/racing/mods/install.hpp"

#include "core/text.hpp"
#include "files/file_name.hpp"
#include "files/saving.hpp"
#include "files/share/gathering.hpp"
#include "games/racing/storage/unfinished.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

namespace fs = std::filesystem;

/// The library lists files by the real path of their tracks folder.
Path real_path_of(const Path& path) {
    std::error_code error;
    const Path real = fs::weakly_canonical(path, error);
    return error ? path : real;
}

bool holds_bytes(const Path& file, const std::string& bytes) {
    try {
        return read_file(file, bytes.size()) == bytes;
    } catch (const Failure&) {
        return false;
    }
}

Destination::Finds same_if(bool is_same) {
    return is_same ? Destination::Finds::same_files : Destination::Finds::other_version;
}

Destination over_file(const Mod& mod, const Path& file) {
    return {file, same_if(holds_bytes(file, mod.bundle.files.begin()->second))};
}

Destination over_pack(const Mod& mod, const TrackFolder& folder) {
    const auto is_there = [&folder](const auto& file) {
        return holds_bytes(folder.path / to_path(file.first), file.second);
    };
    const auto stays = [&](const SharedEntry& entry) {
        return !entry->draft() || mod.bundle.files.contains(to_generic_utf8(
                                      entry->path().lexically_relative(folder.path)));
    };
    return {folder.path,
            same_if(std::ranges::all_of(mod.bundle.files, is_there) &&
                    std::ranges::all_of(folder.entries, stays)),
            harmless(folder.draft.version)};
}

Destination pack_destination(const Mod& mod, const Path& tracks, const TrackLibrary& library) {
    for (const TrackFolder* folder : packs_in(library)) {
        if (folder->path != tracks && lies_in(folder->path, tracks) &&
            pack_id(*folder) == mod.pack.value().id) {
            return over_pack(mod, *folder);
        }
    }
    const Path wanted = tracks / mod.name;
    const Path free = unused_path(wanted);
    // A pack that is known by its folder's name would be another pack under another name.
    const bool needs_its_name = free != wanted && mod.is_named_by_folder;
    return {needs_its_name ? free / mod.name : free};
}

Destination track_destination(const Mod& mod, const Path& tracks, const TrackLibrary& library) {
    const auto identity = [](const TrackDraft& draft) {
        return std::pair{to_lower(printable(trim(draft.name))),
                         to_lower(printable(trim(draft.author)))};
    };
    for (const SharedEntry& entry : library.entries()) {
        if (entry->path().parent_path() == tracks && entry->draft() &&
            identity(*entry->draft()) == identity(mod.track->draft)) {
            return over_file(mod, entry->path());
        }
    }
    return {unused_path(tracks / mod.name)};
}

Destination drop_in_destination(const Mod& mod, const Path& folder) {
    // "pt_BR.json" and "pt-br.json" are one language.
    const auto identity = [&mod](const Path& file) {
        const std::string stem = to_utf8(file.stem());
        return mod.kind == ModKind::language ? language_code(stem) : to_lower(printable(stem));
    };
    for (const Path& file : json_files_in(folder)) {
        if (identity(file) == identity(mod.name)) {
            return over_file(mod, file);
        }
    }
    return {unused_path(folder / mod.name)};
}

/// Such as "backups/1988-05-01/tour". Only a second backup on one day changes the name.
Path backup_path_for(const Path& name, const Context& context) {
    const Date today = context.today();
    return unused_path(context.store.folders().backups() /
                       fmt::format("{}-{:02}-{:02}", today.year, today.month, today.day) / name);
}

/// A pack's backup is named for its version, unless the pack is known by its folder's name.
Path backup_name_for(const Mod& mod, const Destination& destination) {
    const Path name = destination.path.filename();
    return destination.old_version.empty() || mod.is_named_by_folder
               ? name
               : file_name_for(to_utf8(name) + ' ' + destination.old_version).stem();
}

} // namespace

Destination destination_of(const Mod& mod, const Context& context) {
    const Folders& folders = context.store.folders();
    const Path tracks = real_path_of(folders.user_tracks());
    switch (mod.kind) {
    case ModKind::pack: return pack_destination(mod, tracks, context.tracks);
    case ModKind::track: return track_destination(mod, tracks, context.tracks);
    case ModKind::language: return drop_in_destination(mod, folders.languages());
    case ModKind::theme: break;
    }
    return drop_in_destination(mod, folders.themes());
}

bool is_in_place(const Mod& mod, const Folders& folders) {
    const auto holds_it = [source = real_path_of(mod.source)](const Path& folder) {
        return lies_in(source, real_path_of(folder));
    };
    switch (mod.kind) {
    case ModKind::language: return holds_it(folders.languages());
    case ModKind::theme: return holds_it(folders.themes());
    case ModKind::track:
    case ModKind::pack: break;
    }
    return !is_zip_file(mod.source) &&
           (holds_it(folders.user_tracks()) || holds_it(folders.shipped_tracks));
}

std::optional<Path> install_mod(const Mod& mod, const Destination& destination, Context& context) {
    make_private_folder(context.store.folders().data);
    std::optional<Path> backup;
    if (destination.finds != Destination::Finds::nothing) {
        backup = backup_path_for(backup_name_for(mod, destination), context);
        copy_whole(destination.path, *backup);
    }
    try {
        if (mod.kind == ModKind::pack) {
            write_folder(destination.path, mod.bundle.files);
        } else {
            write_file(destination.path, mod.bundle.files.begin()->second);
        }
    } catch (const Failure&) {
        if (std::error_code ignored; backup && file_exists(destination.path)) {
            fs::remove_all(*backup, ignored);
        }
        throw;
    }
    return backup;
}

void move_to_backups(const Path& path, const Context& context) {
    copy_whole(path, backup_path_for(path.filename(), context));
    if (std::error_code error; !fs::remove(path, error)) {
        throw Failure{"store.cannot_remove", shown(path)};
    }
}

std::optional<Message> news_of_save(const Mod& mod, const Destination& destination,
                                    Context& context) {
    if (!mod.pack) {
        return std::nullopt;
    }
    Pack pack = *mod.pack;
    pack.folder = destination.path;
    const auto [fitting, unfit] =
        unfinished_series(Event::championship, &pack, Venue::home, context);
    if (fitting) {
        return Message{"install.save_goes_on", fitting->progress.legs.size() + 1};
    }
    return unfit ? std::optional{unfit->reason} : std::nullopt;
}

} // namespace rally86
