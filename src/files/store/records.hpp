#pragma once

#include "files/store/store.hpp"
#include "track/track_draft.hpp"

#include <optional>
#include <string>
#include <vector>

namespace rally86 {

struct Record {
    std::string name;
    /// Ticks or points, depending on the table.
    int value = 0;

    bool operator==(const Record&) const = default;
};

enum class Best : std::uint8_t { lowest, highest };

inline constexpr int records_in_a_table = 10;

/// One of the tables in records.json.
struct RecordTable {
    /// Its parts are joined by `/`, and the first names the game.
    std::string id;
    Best best = Best::lowest;
    /// What to call it, where the id does not say: the name of a map.
    std::string title = {};
    Translations title_translations = {};
};

/// A table's records, the best first.
std::vector<Record> load_records(Store& store, const RecordTable& table);

/// Adds a record, and gives its place from 1 if it is good enough. A tie goes to the older one.
/// `replaced` is an earlier result of the same game, which is removed.
std::optional<int> add_record(Store& store, const RecordTable& table, const Record& record,
                              const std::optional<Record>& replaced = {});

/// Changes the name on the newest record that equals `record`.
void rename_record(Store& store, const RecordTable& table, const Record& record,
                   const std::string& name);

struct StoredTable {
    std::string id;
    std::string title;
    std::vector<Record> records;
    Translations title_translations = {};

    bool operator==(const StoredTable&) const = default;
};

/// Every table whose id begins with `prefix`, in the order of the ids.
std::vector<StoredTable> load_all_records(Store& store, std::string_view prefix = {});

} // namespace rally86
