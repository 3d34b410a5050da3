#include "games/racing/mods/mod.hpp"

#include "core/text.hpp"
#include "files/share/gathering.hpp"
#include "games/racing/mods/bundled_maps.hpp"
#include "screen/drop_ins/language_file.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

namespace {

/// A mod of one file, which is installed with the bytes that it has.
Mod file_mod(const Path& path, ModKind kind) {
    // The folders take no file with another extension, and no hidden one.
    const std::string stem = to_utf8(path.stem());
    const std::string name = (stem.starts_with('.') ? '_' + stem : stem) + ".json";
    return {.source = path,
            .kind = kind,
            .name = to_path(name),
            .bundle = {{{name, read_file(path, track_file_limit)}}}};
}

Mod drop_in_mod(const Path& path, DropInKind kind) {
    Mod mod = file_mod(path, kind == DropInKind::language ? ModKind::language : ModKind::theme);
    mod.problems = load_drop_in(path, kind).problems;
    std::erase_if(mod.problems, is_untranslated);
    return mod;
}

Mod track_mod(const Path& path, const Context& context) {
    switch (kind_of_file(path)) {
    case FileKind::replay: throw Failure{"problem.replay_is_no_mod"};
    case FileKind::to_import: throw Failure{"problem.import_first"};
    case FileKind::track: break;
    }
    Mod mod = file_mod(path, ModKind::track);
    check_as_track(mod, context);
    return mod;
}

Mod mod_at(const Path& path, const Context& context) {
    if (is_folder(path) || is_pack_file(path)) {
        const Path folder = is_folder(path) ? folder_of(path / "pack.json") : folder_of(path);
        return mod_in_bundle({.source = folder, .name = folder.filename()}, gather_folder(folder),
                             Packing::folder, context);
    }
    if (is_zip_file(path)) {
        return mod_in_bundle({.source = path, .name = path.stem()},
                             gather_zip(path, context.zip_codec), Packing::zip, context);
    }
    if (is_archive_name(path)) {
        throw Failure{"problem.only_zips"};
    }
    const auto kind = drop_in_kind(path);
    return kind ? drop_in_mod(path, *kind) : track_mod(path, context);
}

} // namespace

Mod read_mod(const Path& path, const Context& context) {
    try {
        return mod_at(path, context);
    } catch (const Failure& failure) {
        return {.source = path, .name = path.filename(), .problems = {{failure.message()}}};
    }
}

std::string title_of(const Mod& mod, const Language& language) {
    if (mod.pack) {
        return mod.pack->version.empty() ? mod.pack->title
                                         : mod.pack->title + ' ' + mod.pack->version;
    }
    return mod.track ? title_of(mod.track->draft, language) : shown(mod.name);
}

Problems oversights_in(const Mod& mod) {
    Problems problems;
    if (!mod.pack || !mod.usable()) {
        return problems;
    }
    for (const auto& file : mod.bundle.files) {
        const Path path = to_path(file.first);
        const auto is_on_it = [&](const PackRace& race) {
            return race.map.file == mod.name / path;
        };
        if (extension_of(path) == ".json" && to_lower(file.first) != "pack.json" &&
            std::ranges::none_of(mod.pack->races, is_on_it)) {
            problems.push_back(warning(Message{"problem.in_no_race", shown(path)}));
        }
    }
    if (mod.pack->author.empty()) {
        problems.push_back(warning(Message{"problem.no_author"}));
    }
    return problems;
}

std::string zip_of(const Mod& mod, const ZipCodec& codec) {
    if (mod.kind != ModKind::pack && mod.kind != ModKind::track) {
        throw Failure{"share.needs_no_zip"};
    }
    const std::string top = mod.kind == ModKind::pack ? to_utf8(mod.name) + '/' : "";
    Bundle bundle;
    for (const auto& [name, bytes] : mod.bundle.files) {
        bundle.files.emplace(top + name, bytes);
    }
    return codec.zip(bundle);
}

} // namespace rally86
