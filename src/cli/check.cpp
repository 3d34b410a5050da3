#include "cli/finding.hpp"
#include "files/import/import.hpp"
#include "games/racing/maps/pack.hpp"
#include "screen/drop_ins/language_file.hpp"
#include "screen/glyph_check.hpp"

namespace rally86 {

namespace {

Finding drop_in_finding(const Path& path, DropInKind kind) {
    const DropIn file = load_drop_in(path, kind);
    // Untranslated strings come first, or a thousand of them would push the faults off the
    // terminal.
    Problems problems;
    Problems faults;
    for (const Problem& problem : file.problems) {
        (is_untranslated(problem) ? problems : faults).push_back(problem);
    }
    const int strings = count_of(english().strings());
    const int untranslated = count_of(problems);
    problems.insert(problems.end(), faults.begin(), faults.end());
    return {path, problems,
            kind == DropInKind::language
                ? Message{"check.language", shown(path), strings - untranslated, strings}
                : Message{"check.theme", shown(path)}};
}

Finding pack_finding(const Path& path, const Options& options) {
    const Path folder = folder_of(path);
    Folders folders = standard_folders();
    folders.extra_tracks = {folder};
    TrackLibrary library{folders};
    library.refresh();
    const TrackFolder* found = find_pack(folder, library);
    const TrackFolder described = found != nullptr && found->path == folder
                                      ? *found
                                      : TrackFolder{.path = folder, .draft = load_pack_draft(path)};
    Pack pack = pack_of(described, library, options.output_language());
    std::ranges::move(check_glyphs(described.draft, options.drop_ins.languages()),
                      std::back_inserter(pack.problems));
    return {path, pack.problems, Message{"check.pack", shown(path), pack.races.size()}};
}

/// `in_folder` is true for a file that was found in a folder, where a wrong file name is an error.
Finding finding_for(const Path& path, bool in_folder, const Options& options) {
    if (is_zip_name(path) && !is_folder(path)) {
        Context context = context_of(options);
        context.tracks.refresh();
        return mod_finding(path, read_mod(path, context));
    }
    if (const auto fault = fault_of_find(path);
        fault && (in_folder || is_tape_name(path) || is_archive_name(path))) {
        return track_finding(path, {std::nullopt, {*fault}}, options);
    }
    if (is_pack_file(path)) {
        return pack_finding(path, options);
    }
    const TrackReading reading = load_track(path);
    const auto kind = reading.draft ? std::nullopt : drop_in_kind(path);
    return kind ? drop_in_finding(path, *kind) : track_finding(path, reading, options);
}

/// The files of a folder that are to be checked. An archive among them is only mentioned, since it
/// may be the very pack, ready to be sent.
std::vector<Path> files_to_check(const Path& folder, const Options& options) {
    std::vector<Path> files;
    for (const Path& file : track_files_in(folder)) {
        if (is_archive_name(file)) {
            print_stderr(options.line(
                Message{"place.file", shown(file), fault_of_find(file).value().message}));
        } else {
            files.push_back(file);
        }
    }
    if (files.empty()) {
        print_stderr(options.line(Message{"check.empty_folder", shown(folder)}));
    }
    return files;
}

} // namespace

Exit check(const Options& options) {
    int files = 0;
    int broken = 0;
    const auto report = [&](const Finding& finding) {
        print(options.json ? (files == 0 ? "[\n  " : ",\n  ") + json_text(finding, options)
                           : problems_text(finding, options) + verdict_text(finding, options));
        ++files;
        broken += finding.ok() ? 0 : 1;
    };
    TrackLibrary library{options.folders()};
    for (const std::string& name : options.files) {
        if (!is_folder(to_path(name))) {
            report(finding_for(map_path(name, library), false, options));
            continue;
        }
        for (const Path& file : files_to_check(to_path(name), options)) {
            report(finding_for(file, true, options));
        }
    }
    if (options.json) {
        print(files == 0 ? "[]\n" : "\n]\n");
    } else if (files > 1) {
        print(options.line(Message{"check.total", files, broken}));
    }
    return broken == 0 && files > 0 ? Exit::success : Exit::failure;
}

} // namespace rally86
