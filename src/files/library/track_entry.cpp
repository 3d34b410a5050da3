#include "files/library/track_entry.hpp"

#include "core/text.hpp"
#include "files/formats/pack_file.hpp"

namespace rally86 {

namespace {

/// "figure-eight" for "04-figure-eight".
std::string without_number(const std::string& name) {
    const std::size_t digits = name.find_first_not_of("0123456789");
    const std::size_t start = name.find_first_not_of("-_ ", digits);
    return digits > 0 && start > digits && start != std::string::npos ? name.substr(start) : name;
}

std::vector<std::string> full_names(const TrackEntry& entry) {
    std::vector<std::string> all{to_utf8(entry.path().stem()), to_utf8(entry.path().filename())};
    if (const auto& draft = entry.draft()) {
        all.push_back(draft->name);
        for (const auto& [code, name] : draft->name_translations) {
            all.push_back(name);
        }
    }
    return all;
}

std::vector<std::string> short_names(const TrackEntry& entry) {
    return {without_number(to_utf8(entry.path().stem())),
            without_number(to_utf8(entry.path().filename()))};
}

} // namespace

TrackEntry::TrackEntry(Path path, bool shipped)
    : path_(std::move(path)), shipped_(shipped), describes_pack_(is_pack_file(path_)) {
    if (describes_pack_ || is_zip_name(path_)) {
        reading(); // Stamps the file, so that `is_current` notices a change.
    }
}

const TrackReading& TrackEntry::reading() const {
    if (!reading_) {
        stamp_ = stamp_of(path_);
        reading_ = load_found_track(path_);
    }
    return *reading_;
}

const CheckedTrack& TrackEntry::checked() const {
    if (!checked_) {
        checked_ = check_reading(reading());
    }
    return *checked_;
}

SharedEntry entry_named(std::span<const SharedEntry> entries, std::string_view name,
                        std::optional<Game> game) {
    const auto same = [wanted = to_lower(printable(name))](std::string_view text) {
        return !text.empty() && to_lower(printable(text)) == wanted;
    };
    SharedEntry for_other_game;
    for (const auto names_of_entry : {full_names, short_names}) {
        for (const SharedEntry& entry : entries) {
            if (std::ranges::none_of(names_of_entry(*entry), same)) {
                continue;
            }
            if (!game || entry->suits(*game)) {
                return entry;
            }
            for_other_game = for_other_game ? for_other_game : entry;
        }
    }
    return for_other_game;
}

} // namespace rally86
