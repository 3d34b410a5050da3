#include "app/received_files.hpp"
#include "cli/commands.hpp"
#include "files/saving.hpp"
#include "files/share/gathering.hpp"
#include "files/temporary_folder.hpp"
#include "games/racing/flow/flows.hpp"
#include "games/racing/mods/install_offer.hpp"

namespace rally86 {

namespace {

/// Where the player has a usable mod already, if they do.
std::optional<Path> installed_place(const Mod& mod, const Context& context) {
    if (is_in_place(mod, context.store.folders())) {
        return mod.source;
    }
    const Destination destination = destination_of(mod, context);
    return destination.finds == Destination::Finds::same_files ? std::optional{destination.path}
                                                               : std::nullopt;
}

/// Offers to install what has been opened, unless it is broken or installed already. A race is not
/// held up by the question, which then waits on the title.
void offer_to_install(const Path& opened, Context& context) {
    context.tracks.refresh();
    const Mod mod = read_mod(opened, context);
    if (!mod.usable() || installed_place(mod, context)) {
        return;
    }
    if (mod.kind == ModKind::track) {
        context.question_for_title = install_offer(mod, context, [](const Path& /*place*/) {});
        return;
    }
    context.open(install_offer(mod, context, [mod, &context](const Path& place) {
        context.go_to_title();
        context.open(screen_for_mod(mod, place, context));
    }));
}

/// A pack that has a `pack.json` opens where it lies, even if it is broken, so that its author
/// sees each change at once.
Exit open_pack(Options options, const Path& folder) {
    // A shipped pack stays one, so that its trophy counts in the career.
    if (std::error_code error; !std::filesystem::equivalent(
            folder.parent_path(), standard_folders().shipped_tracks, error)) {
        options.track_folders.insert(options.track_folders.begin(), to_utf8(folder));
    }
    return run_game(options, [&folder](Context& context) {
        context.open(set_up_pack(context, folder));
        offer_to_install(folder, context);
    });
}

/// `file` holds the track that the command line has named.
Exit open_track(Options options, const Path& file) {
    const Path opened = options.file();
    // A file with no map is taken for a circuit, and the match says what is wrong with it.
    options.game = name_of(load_track(file).draft.value_or(TrackDraft{}).game);
    options.track = to_utf8(file);
    options.players[Seat::second] = Player::my_match;
    return run_game(options, [&](Context& context) {
        context.open(race_at_home(context, Series{match_of(options, Player::human, context)}));
        offer_to_install(opened, context);
    });
}

/// Opens a zip, a folder of maps, a language or a theme. Maps that are not installed are raced from
/// a temporary copy.
Exit open_mod(Options options) {
    Context reader = context_of(options);
    reader.tracks.refresh();
    const Mod mod = read_mod(options.file(), reader);
    if (const Problem* error = first_error(mod.problems)) {
        throw Failure{"place.file", shown(options.file()), error->in_full()};
    }
    std::optional<Path> place = installed_place(mod, reader);
    std::optional<TemporaryFolder> copy;
    if (!place && (mod.pack || mod.track)) {
        const Path root = copy.emplace().path() / "tracks";
        place = root / mod.name;
        write_folder(mod.pack ? *place : root, mod.bundle.files);
        options.track_folders.insert(options.track_folders.begin(), to_utf8(root));
    }
    if (mod.track) {
        return open_track(options, place.value());
    }
    return run_game(options, [&](Context& context) {
        if (place) {
            context.open(screen_for_mod(mod, *place, context));
        }
        offer_to_install(options.file(), context);
    });
}

} // namespace

Exit open_any_file(const Options& options) {
    const Path path = options.file();
    if (is_pack_file(path)) {
        return open_pack(options, folder_of(path));
    }
    if (is_folder(path) && std::ranges::any_of(json_files_in(path), is_pack_file)) {
        return open_pack(options, folder_of(path / "pack.json"));
    }
    if (is_folder(path) || is_zip_file(path) || is_archive_name(path) || drop_in_kind(path)) {
        return open_mod(options);
    }
    switch (kind_of_file(path)) {
    case FileKind::replay: return replay(options);
    case FileKind::to_import: return edit(options);
    case FileKind::track: break;
    }
    return open_track(options, path);
}

} // namespace rally86
