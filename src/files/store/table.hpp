#pragma once

#include "files/fields.hpp"
#include "files/store/store.hpp"
#include "files/store/table_file.hpp"

#include <nlohmann/json.hpp>

#include <map>
#include <variant>

namespace rally86 {

/// Stored data that is looked up by a key. Each entry is read separately, so a bad one does not
/// affect the others. It is reported and left out, and the file is backed up before a save drops
/// it.
template <typename Key, typename Value>
class Table {
public:
    using Entry = std::pair<Key, Value>;
    using Entries = std::map<Key, Value>;

    /// Reads one entry. To leave out a part of it, add a problem; to leave out all, throw a
    /// `Failure`. An entry that gives nullopt and no problem is not this table's, and stays.
    using Reader = std::function<std::optional<Entry>(const std::string& name, const Fields&)>;
    /// Updates the JSON of one entry, which is null for a new one. Returns its name, if the layout
    /// has names.
    using Writer = std::function<std::string(const Key&, const Value&, Json&)>;

    Table(Store& store, TableFile file, Reader read, Writer write = {})
        : store_(&store), file_(std::move(file)), read_(std::move(read)), write_(std::move(write)) {
    }

    /// The entries whose names begin with `prefix`.
    Entries load(std::string_view prefix = {}) const {
        Entries entries;
        Problems problems;
        store_->read_cached(file_.path, file_.version, [&](const Json& document) {
            for (const auto& [name, json] : file_.entries_in(document, prefix, problems)) {
                read_into(entries, name, *json, problems);
            }
        });
        if (!problems.empty()) {
            store_->report(
                Message{file_.notice, shown(file_.path.filename()), problems.front().message});
        }
        return entries;
    }

    std::optional<Value> find(const Key& key, std::string_view prefix = {}) const {
        auto found = load(prefix).extract(key);
        return found ? std::optional{std::move(found.mapped())} : std::nullopt;
    }

    /// Changes the entries as they are on disk, while other copies of the game wait. Returns
    /// whether that was saved.
    bool update(const std::function<void(Entries&)>& change) const {
        bool merged = false;
        const auto merge = [&](Json& document) { merged = merge_into(document, change); };
        return store_->update(file_.path, merge, file_.version) && merged;
    }

private:
    /// An entry as it was found in the file.
    struct Found {
        StoredEntry stored;
        std::optional<Key> key = {};
        bool is_damaged = false;
    };

    Found read_into(Entries& entries, const std::string& name, const Json& json,
                    Problems& problems) const {
        Found found{{name, &json}};
        found.is_damaged = !file_.read_entry(name, problems, [&](Problems& own) {
            if (auto entry = read_(name, {json, own})) {
                if (entries.contains(entry->first)) {
                    throw Failure{"store.doubled_entry"};
                }
                found.key = entry->first;
                entries.insert(std::move(*entry));
            }
        });
        return found;
    }

    bool merge_into(Json& document, const std::function<void(Entries&)>& change) const {
        Entries before;
        Problems problems;
        std::vector<Found> rows;
        for (const auto& [name, json] : file_.entries_in(document, {}, problems)) {
            rows.push_back(read_into(before, name, *json, problems));
        }
        if (!problems.empty() && !store_->keep_copy(file_.path)) {
            return false;
        }
        Entries after = before;
        change(after);

        Json section = file_.empty_section();
        const auto write = [&](const Key& key, const Value& value, Json json) {
            const std::string name = write_(key, value, json);
            file_.add_entry(section, name, std::move(json));
        };
        for (const auto& [stored, key, is_damaged] : rows) {
            const auto now = key ? after.extract(*key) : typename Entries::node_type{};
            if (now && (is_damaged || now.mapped() != before.at(*key))) {
                write(*key, now.mapped(), is_damaged ? Json{} : *stored.json);
            } else if (now || (!key && !is_damaged)) {
                file_.add_entry(section, stored.name, *stored.json);
            }
        }
        for (const auto& [key, value] : after) {
            write(key, value, {});
        }
        file_.replace_section(document, std::move(section));
        return true;
    }

    Store* store_;
    TableFile file_;
    Reader read_;
    Writer write_;
};

/// The key of a table that has a single entry.
using OnlyEntry = std::monostate;

/// Reads a file of options, which is a table with a single entry: a bad value falls back by itself,
/// and the first is named.
inline void read_options(Store& store, const Path& path,
                         const std::function<void(const Fields&)>& use) {
    using Options = Table<OnlyEntry, OnlyEntry>;
    const auto read = [&use](const std::string& /*name*/, const Fields& options) {
        use(options);
        return std::optional<Options::Entry>{};
    };
    Options{
        store, {.path = path, .layout = TableLayout::single, .notice = "store.bad_option"}, read}
        .load();
}

} // namespace rally86
