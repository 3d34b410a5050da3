#include "cli/commands.hpp"
#include "cli/finding.hpp"
#include "files/saving.hpp"
#include "games/racing/mods/install.hpp"

namespace rally86 {

namespace {

/// What a word of the command line names: a file or a folder, or else a pack or a map of the tracks
/// folders.
Path mod_path(const std::string& word, TrackLibrary& library) {
    library.refresh();
    if (Path path = to_path(word); file_exists(path)) {
        return path;
    }
    const TrackFolder* pack = pack_named(word, library);
    return pack != nullptr ? pack->path : map_path(word, library);
}

/// Prints a mod's problems, and returns whether it can be used.
bool passes_check(const Mod& mod, const Options& options) {
    print_stderr(problems_text(mod_finding(options.file(), mod), options));
    return mod.usable();
}

} // namespace

Exit share(const Options& options) {
    Context context = context_of(options);
    if (extension_of(to_path(options.output)) == ".json") {
        throw Failure{"cli.zip_as_json", shown(to_path(options.output))};
    }
    Mod mod = read_mod(mod_path(options.files.front(), context.tracks), context);
    std::ranges::move(oversights_in(mod), std::back_inserter(mod.problems));
    if (!passes_check(mod, options)) {
        return Exit::failure;
    }
    write_output(options, zip_of(mod, context.zip_codec));
    print_stderr(options.line(Message{"cli.shared", title_of(mod, context.settings.language),
                                      shown(to_path(options.output)), mod.bundle.files.size()}));
    return Exit::success;
}

Exit install(const Options& options) {
    Context context = context_of(options);
    clear_abandoned_files(context.store.folders().data); // A killed update may hide the old pack.
    context.tracks.refresh();
    const Mod mod = read_mod(options.file(), context);
    if (!passes_check(mod, options)) {
        return Exit::failure;
    }
    const std::string title = title_of(mod, context.settings.language);
    const Destination destination = destination_of(mod, context);
    if (std::error_code error; std::filesystem::equivalent(mod.source, destination.path, error)) {
        print(options.line(Message{"install.known", title}));
        return Exit::success;
    }
    if (destination.finds != Destination::Finds::nothing && !options.force) {
        const bool is_same = destination.finds == Destination::Finds::same_files;
        if (const auto news = news_of_save(mod, destination, context); news && !is_same) {
            print_stderr(options.line(Message{"cli.after_update", *news}));
        }
        throw Failure{is_same ? "cli.installed_already" : "cli.is_an_update", title,
                      shown(destination.path)};
    }
    const std::optional<Path> backup = install_mod(mod, destination, context);
    print(options.line(Message{"cli.installed", title, shown(destination.path)}));
    if (backup) {
        print(options.line(Message{"cli.backup", shown(*backup)}));
    }
    context.tracks.refresh();
    if (const auto news = news_of_save(mod, destination, context)) {
        print(options.line(*news));
    }
    return Exit::success;
}

} // namespace rally86
