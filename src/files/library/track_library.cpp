#include "files/library/track_library.hpp"

namespace rally86 {

namespace {

namespace fs = std::filesystem;

constexpr int files_read_at_once = 100;
// With these limits, a call of `poll` takes about a millisecond.
constexpr int files_read_in_a_tick = 10;
constexpr int files_listed_in_a_tick = 60;

/// A text that sorts as the path does, and much faster: a separator comes before any letter.
Path::string_type sort_key(const Path& path) {
    Path::string_type key = path.native();
    std::ranges::replace(key, Path::preferred_separator, Path::value_type{});
    return key;
}

} // namespace

TrackLibrary::TrackLibrary(const Folders& folders)
    : roots_(folders.extra_tracks), extra_roots_(roots_.size()) {
    roots_.insert(roots_.end(), {folders.user_tracks(), folders.shipped_tracks});
}

bool TrackLibrary::step(Scan& scan) {
    if (!scan.finder || scan.finder->done()) {
        if (scan.begun.size() == roots_.size()) {
            return false;
        }
        const Path& folder = roots_[scan.begun.size()];
        std::error_code error;
        scan.in_shipped = fs::equivalent(folder, roots_.back(), error);
        const Path canonical = fs::weakly_canonical(folder, error);
        scan.finder.emplace(scan.begun.emplace_back(error ? folder : canonical));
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
        listing.order = {scan.begun.size() - 1, sort_key(path)};
        listing.is_zip = is_zip_name(path);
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
    entries_.clear();
    zips_.clear();
    std::vector<std::vector<SharedEntry>> by_root(scan.begun.size());
    for (const Listing* listing : listings) {
        if (listing->is_zip) {
            zips_.push_back(listing->entry);
            continue;
        }
        by_root[listing->order.first].push_back(listing->entry);
        if (!listing->entry->describes_pack()) {
            entries_.push_back(listing->entry);
        }
    }
    by_pack_.clear();
    for (std::size_t root = 0; root < by_root.size(); ++root) {
        const RootKind kind = root < extra_roots_ ? RootKind::extra : RootKind::standard;
        std::ranges::move(sorted_into_folders(scan.begun[root], kind, by_root[root]),
                          std::back_inserter(by_pack_));
    }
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

bool TrackLibrary::poll() {
    const bool due = ++since_report_ == ticks_per_second / 2;
    if (due && !scan_) {
        scan_ = Scan{++scans_begun_};
    }
    for (int count = 0; scan_ && count < files_listed_in_a_tick; ++count) {
        if (!step(*scan_)) {
            has_changes_ = finish(*scan_) || has_changes_;
            scan_.reset();
        }
    }
    has_changes_ = read_some(files_read_in_a_tick) || has_changes_;
    if (due) {
        since_report_ = 0;
    }
    return due && std::exchange(has_changes_, false);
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

SharedEntry TrackLibrary::moved(const Path& old_path, Game game) const {
    const auto last_two = [](const Path& path) {
        return path.parent_path().filename() / path.filename();
    };
    const auto same =
        std::ranges::find(entries_, last_two(old_path),
                          [&](const SharedEntry& entry) { return last_two(entry->path()); });
    return same != entries_.end() ? *same : named(to_utf8(old_path.filename()), game);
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
