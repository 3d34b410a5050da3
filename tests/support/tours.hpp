#pragma once

#include "files/formats/track_file.hpp"
#include "files/zip/libzip_codec.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <fmt/format.h>

namespace rally86 {

// A small pack, for the tests of sharing and installing.

using FileContents = std::map<std::string, std::string>;

/// The text of a small circuit.
inline std::string ring_text(const std::string& name = "Ring", int laps = 1) {
    TrackDraft draft = draft_of(oval);
    draft.name = name;
    draft.laps = laps;
    return track_text(draft);
}

/// The pack "Tour" by Anna, whose first race is on a map of its own.
inline FileContents tour_files(std::string_view version = "1.0",
                               std::string_view races = R"("ring.json", "Oval", "Metro")") {
    return {{"pack.json",
             fmt::format(R"({{"name": "Tour", "author": "Anna", "version": "{}", "races": [{}]}})",
                         version, races)},
            {"ring.json", ring_text()}};
}

inline std::string zipped(FileContents files) {
    return libzip_codec().zip({std::move(files)});
}

/// Writes files into a folder of a sandbox, and gives that folder.
inline Path write_files(const Sandbox& sandbox, const std::string& folder,
                        const FileContents& files) {
    for (const auto& [name, bytes] : files) {
        sandbox.write(fmt::format("{}/{}", folder, name), bytes);
    }
    return sandbox / folder;
}

/// Every file below a folder, hidden or not.
inline FileContents files_below(const Path& folder) {
    FileContents files;
    std::error_code error;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder, error}) {
        if (entry.is_regular_file()) {
            files[to_generic_utf8(entry.path().lexically_relative(folder))] =
                contents_of(entry.path());
        }
    }
    return files;
}

} // namespace rally86
