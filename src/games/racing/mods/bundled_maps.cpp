#include "games/racing/mods/bundled_maps.hpp"

#include "core/text.hpp"
#include "files/file_name.hpp"
#include "files/share/gathering.hpp"
#include "screen/glyph_check.hpp"

#include <set>

namespace rally86 {

namespace {

enum class Role : std::uint8_t { pack_file, map, readme, stray_json, other };

/// A file of a bundle. A map that is broken is still a map.
struct BundledFile {
    Path path;
    const std::string* bytes = nullptr;
    Role role = Role::other;
    TrackReading reading = {};
};

TrackReading reading_of(const Path& path, std::string_view bytes) {
    return bytes.size() > track_file_limit
               ? failed_reading(Message{"problem.file_too_large", track_file_limit / mebibyte})
               : with_file_name(parse_track(bytes), path);
}

BundledFile sorted_file(const Path& path, const std::string& bytes) {
    if (extension_of(path) != ".json") {
        return {path, &bytes, is_readme_name(path) ? Role::readme : Role::other};
    }
    BundledFile file{path, &bytes, Role::stray_json, reading_of(path, bytes)};
    if (to_lower(to_utf8(path.filename())) == "pack.json" && !file.reading.draft) {
        file.role = Role::pack_file;
    } else if (file.reading.draft || bytes.find(R"("map")") != std::string::npos) {
        file.role = Role::map;
    }
    return file;
}

std::set<Path> folders_with(Role role, const std::vector<BundledFile>& files) {
    std::set<Path> folders;
    for (const BundledFile& file : files) {
        if (file.role == role) {
            folders.insert(file.path.parent_path());
        }
    }
    return folders;
}

/// The folder of the one pack among some files, as a tracks folder would see them.
Path top_folder(const std::vector<BundledFile>& files) {
    const std::set<Path> described = folders_with(Role::pack_file, files);
    const std::set<Path> packs = described.empty() ? folders_with(Role::map, files) : described;
    if (packs.empty()) {
        const bool has_archive = std::ranges::any_of(files, is_archive_name, &BundledFile::path);
        throw Failure{has_archive ? "problem.zip_in_zip" : "problem.nothing_to_install"};
    }
    const Path& top = *packs.begin();
    const auto is_below_top = [&top](const Path& path) { return lies_in(path, top); };
    if (packs.size() > 1 && (described.empty() || !std::ranges::all_of(packs, is_below_top))) {
        throw Failure{"problem.several_packs", packs.size()};
    }
    return top;
}

/// The files of the pack in `top`, with their paths from there. A pack below it is no part of it.
std::vector<BundledFile> files_of_pack(std::vector<BundledFile> files, const Path& top) {
    std::set<Path> other_packs = folders_with(Role::pack_file, files);
    other_packs.erase(top);
    std::erase_if(files, [&](const BundledFile& file) {
        const auto owns = [&file](const Path& folder) { return lies_in(file.path, folder); };
        return !owns(top) || std::ranges::any_of(other_packs, owns);
    });
    for (BundledFile& file : files) {
        file.path = top.empty() ? file.path : file.path.lexically_relative(top);
    }
    return files;
}

/// A pack with no name is known by its folder, so that keeps its name.
Path folder_name_for(const PackDraft& draft, const Path& given) {
    const bool is_hidden = given.empty() || to_utf8(given).starts_with('.');
    return draft.name.text.empty() && !is_hidden
               ? given
               : file_name_for(draft.name.text.empty() ? to_utf8(given) : draft.name.text).stem();
}

/// A file that is left out gets a warning. In a pack with no list of races, a broken map or a
/// misnamed `pack.json` is an error, since that would not be the pack that its author meant.
void note_left_out(const BundledFile& file, const Message& reason, const PackDraft& draft,
                   Problems& problems) {
    if (draft.races.empty() && file.role == Role::map) {
        problems.push_back({Message{"problem.broken_map", shown(file.path), reason}});
    } else if (draft.races.empty() && to_lower(to_utf8(file.path)).starts_with("pack.json")) {
        problems.push_back({Message{"place.file", shown(file.path), reason}});
    } else {
        problems.push_back(warning(Message{"problem.map_left_out", shown(file.path), reason}));
    }
}

/// A mod is reported under the name of its folder or zip, so the problems name their file.
PackDraft pack_draft_in(const BundledFile& file) {
    PackDraft draft = file.bytes->size() > track_file_limit
                          ? PackDraft{.problems = file.reading.problems}
                          : parse_pack(*file.bytes);
    for (Problem& problem : draft.problems) {
        if (!problem.race) {
            problem.message = Message{"place.file", shown(file.path), problem.message};
        }
    }
    return draft;
}

void check_as_pack(Mod& mod, const std::vector<BundledFile>& files, const Context& context) {
    TrackFolder folder{.path = {}, .is_pack = true};
    if (const auto found = std::ranges::find(files, Role::pack_file, &BundledFile::role);
        found != files.end()) {
        folder.draft = pack_draft_in(*found);
    }
    mod.name = folder_name_for(folder.draft, mod.name);
    mod.is_named_by_folder = folder.draft.name.text.empty();
    folder.path = mod.name;

    Problems left_out;
    for (const BundledFile& file : files) {
        std::optional<Problem> fault;
        if (file.role == Role::map || file.role == Role::stray_json) {
            const auto entry = std::make_shared<TrackEntry>(folder.path / file.path, file.reading);
            if (const Problem* error = first_error(entry->checked().problems)) {
                fault = *error;
            }
            if (!fault || !folder.draft.races.empty()) {
                folder.entries.push_back(entry);
            }
        } else if (file.role == Role::other) {
            fault = fault_of_find(mod.source / file.path);
        }
        if (fault) {
            note_left_out(file, fault->in_full(), folder.draft, left_out);
        } else if (file.role != Role::other) {
            mod.bundle.files.emplace(to_generic_utf8(file.path), *file.bytes);
        }
    }
    mod.pack = pack_of(folder, context.tracks, context.settings.language);
    // If the pack has an error of its own, that is the one to mend first.
    if (mod.pack->usable() || folder.draft.races.empty()) {
        mod.pack->problems.insert(mod.pack->problems.begin(), left_out.begin(), left_out.end());
    }
    mod.problems = mod.pack->problems;
    std::ranges::move(check_glyphs(folder.draft, context.drop_ins.languages()),
                      std::back_inserter(mod.problems));
}

} // namespace

Mod mod_in_bundle(Mod mod, const Bundle& bundle, Packing packing, const Context& context) {
    std::vector<BundledFile> files;
    files.reserve(bundle.files.size());
    for (const auto& [name, bytes] : bundle.files) {
        files.push_back(sorted_file(to_path(name), bytes));
    }
    const Path top = top_folder(files);
    files = files_of_pack(std::move(files), top);

    if (packing == Packing::zip && folders_with(Role::pack_file, files).empty() &&
        std::ranges::count(files, Role::map, &BundledFile::role) == 1) {
        const BundledFile& map = *std::ranges::find(files, Role::map, &BundledFile::role);
        mod.kind = ModKind::track;
        mod.name = map.path;
        mod.bundle.files.emplace(to_utf8(map.path), *map.bytes);
        check_as_track(mod, context);
        return mod;
    }
    mod.name = top.empty() ? mod.name : top.filename();
    check_as_pack(mod, files, context);
    const auto misses_map = [](const Problem& problem) { return problem.code() == "no_such_map"; };
    if (bundle.has_guessed_names && std::ranges::any_of(mod.problems, misses_map)) {
        const Problem cause{Message{"problem.guessed_names"}};
        mod.problems.insert(mod.problems.begin(), cause);
        mod.pack->problems.insert(mod.pack->problems.begin(), cause);
    }
    return mod;
}

void check_as_track(Mod& mod, const Context& context) {
    const TrackReading reading = reading_of(mod.name, mod.bundle.files.at(to_utf8(mod.name)));
    CheckedTrack checked = check_reading(reading);
    mod.track = checked.track;
    mod.problems = std::move(checked.problems);
    if (reading.draft) {
        std::ranges::move(check_glyphs(*reading.draft, context.drop_ins.languages()),
                          std::back_inserter(mod.problems));
    }
}

} // namespace rally86
