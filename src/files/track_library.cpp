#include "files/track_library.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {

namespace fs = std::filesystem;

constexpr int files_read_at_once = 100;
// A tick's share of following the folders takes about a millisecond.
constexpr int files_read_in_a_tick = 10;
constexpr int files_listed_in_a_tick = 60;

/// A text that sorts as the path does, and much faster: a separator comes before any letter.
Path::string_type sort_key(const Path& path) {
    Path::string_type key = path.native();
    std::ranges::replace(key, Path::preferred_separator, Path::value_type{});
    return key;
}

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

TrackLibrary::TrackLibrary(const Folders& folders) : folders_(folders.extra_tracks) {
    folders_.insert(folders_.end(), {folders.user_tracks(), folders.shipped_tracks});
}

bool TrackLibrary::step(Scan& scan) {
    if (!scan.finder || scan.finder->done()) {
        if (scan.folders_begun == folders_.size()) {
            return false;
        }
        const Path& folder = folders_[scan.folders_begun++];
        std::error_code error;
        scan.in_shipped = fs::equivalent(folder, folders_.back(), error);
        const Path canonical = fs::weakly_canonical(folder, error);
        scan.finder.emplace(error ? folder : canonical);
    }
    if (const auto path = scan.finder->step()) {
        list(*path, scan);
    }
    return true;
}

void TrackLibrary::list(const Path& path, Scan& scan) {
    Listing& listing = by_path_[path.native()];
    if (std::exchange(listing.scan, scan.number) == scan.number) {
        return; // Two of the folders overlap.
    }
    ++scan.found;
    if (!listing.entry || !listing.entry->is_current()) {
        listing.entry = std::make_shared<const TrackEntry>(path, scan.in_shipped);
        listing.order = {scan.folders_begun, sort_key(path)};
        has_new_entry_ = true;
    }
}

bool TrackLibrary::finish(const Scan& scan) {
    if (!std::exchange(has_new_entry_, false) && scan.found == by_path_.size()) {
        return false;
    }
    std::erase_if(by_path_, [&](const auto& listed) { return listed.second.scan != scan.number; });
    std::vector<const Listing*> listings;
    listings.reserve(by_path_.size());
    for (const auto& [path, listing] : by_path_) {
        listings.push_back(&listing);
    }
    std::ranges::sort(listings, {}, &Listing::order);
    entries_.resize(listings.size());
    std::ranges::transform(listings, entries_.begin(), &Listing::entry);
    unread_before_ = entries_.size();
    return true;
}

bool TrackLibrary::read_some(int count) {
    int read = 0;
    while (unread_before_ > 0 && read < count) {
        if (const TrackEntry& entry = *entries_[--unread_before_]; !entry.is_read()) {
            entry.draft();
            ++read;
        }
    }
    return read > 0;
}

bool TrackLibrary::refresh() {
    scan_.reset();
    Scan scan{++scans_begun_};
    while (step(scan)) {
    }
    const bool changed = finish(scan);
    read_some(files_read_at_once);
    return changed;
}

bool TrackLibrary::follow() {
    const bool due = ++since_report_ == ticks_per_second / 2;
    if (due && !scan_) {
        scan_ = Scan{++scans_begun_};
    }
    for (int count = 0; scan_ && count < files_listed_in_a_tick; ++count) {
        if (!step(*scan_)) {
            has_news_ = finish(*scan_) || has_news_;
            scan_.reset();
        }
    }
    has_news_ = read_some(files_read_in_a_tick) || has_news_;
    if (due) {
        since_report_ = 0;
    }
    return due && std::exchange(has_news_, false);
}

SharedEntry TrackLibrary::listed(const Path& path) const {
    const auto found = by_path_.find(path.native());
    return found != by_path_.end() ? found->second.entry : nullptr;
}

SharedEntry TrackLibrary::at(const Path& path) const {
    const SharedEntry entry = listed(path);
    return entry && entry->is_current()
               ? entry
               : std::make_shared<const TrackEntry>(path, entry && entry->shipped());
}

SharedEntry TrackLibrary::named(std::string_view name, std::optional<Game> game) const {
    const auto same = [wanted = to_lower(printable(name))](std::string_view text) {
        return !text.empty() && to_lower(printable(text)) == wanted;
    };
    SharedEntry for_other_game;
    for (const auto names_of_entry : {full_names, short_names}) {
        for (const SharedEntry& entry : entries_) {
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

SharedEntry TrackLibrary::first_circuit() const {
    for (const bool shipped : {true, false}) {
        for (const SharedEntry& entry : entries_) {
            if (entry->shipped() == shipped && entry->suits(Game::track) &&
                entry->checked().track) {
                return entry;
            }
        }
    }
    return nullptr;
}

} // namespace rally86
