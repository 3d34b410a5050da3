#include "files/store/records.hpp"

#include "files/formats/unknown_keys.hpp"
#include "files/store/table.hpp"

#include <limits>

namespace rally86 {

namespace {

using RecordTables = Table<std::string, StoredTable>;

/// A bad record is left out, and the rest of its table is kept.
RecordTables::Entry read_table(const std::string& id, const Fields& fields) {
    StoredTable table{id, fields.text("title"), {}};

    UnknownKeys others;
    table.title_translations = take_translations(fields.json(), "title", others);
    for (const Fields& parts : fields.entries("records")) {
        const std::size_t problems_before = fields.problems().size();

        Record record{parts.text("name"),
                      parts.required_number("value", {0, std::numeric_limits<int>::max()})};
        if (fields.problems().size() == problems_before) {
            table.records.push_back(std::move(record));
        }
    }
    return {id, std::move(table)};
}

std::string write_table(const std::string& id, const StoredTable& table, Json& json) {
    if (json.is_object()) {
        UnknownKeys others;
        for (const auto& old : take_translations(json, "title", others)) {
            json.erase("title_" + old.first);
        }
    }
    json["title"] = table.title;
    for (const auto& [code, title] : table.title_translations) {
        json["title_" + code] = title;
    }
    json["records"] = Json::array();
    for (const Record& record : table.records) {
        json["records"].push_back({{"name", record.name}, {"value", record.value}});
    }
    return id;
}

RecordTables record_tables(Store& store) {
    return {store, {store.folders().data / "records.json", "tables"}, read_table, write_table};
}

void change_table(Store& store, const RecordTable& table,
                  const std::function<void(std::vector<Record>&)>& change) {
    record_tables(store).update([&](RecordTables::Entries& tables) {
        StoredTable& stored = tables[table.id];
        stored = {table.id, table.title, stored.records, table.title_translations};
        change(stored.records);
    });
}

} // namespace

std::vector<StoredTable> load_all_records(Store& store, std::string_view prefix) {
    std::vector<StoredTable> tables;
    for (auto& entry : record_tables(store).load(prefix)) {
        tables.push_back(std::move(entry.second));
    }
    return tables;
}

std::vector<Record> load_records(Store& store, const RecordTable& table) {
    return record_tables(store).find(table.id, table.id).value_or(StoredTable{}).records;
}

std::optional<int> add_record(Store& store, const RecordTable& table, const Record& record,
                              const std::optional<Record>& replaced) {
    std::optional<int> place;
    change_table(store, table, [&](std::vector<Record>& records) {
        if (const auto found =
                std::ranges::find(records.rbegin(), records.rend(), replaced,
                                  [](const Record& old) { return std::optional{old}; });
            found != records.rend()) {
            records.erase(std::next(found).base());
        }
        const auto beaten = std::ranges::find_if(records, [&](const Record& old) {
            return table.best == Best::lowest ? record.value < old.value : record.value > old.value;
        });
        if (beaten - records.begin() < records_in_a_table) {
            place = static_cast<int>(beaten - records.begin()) + 1;
            records.insert(beaten, record);
            records.resize(std::min<std::size_t>(records.size(), records_in_a_table));
        }
    });
    return place;
}

void rename_record(Store& store, const RecordTable& table, const Record& record,
                   const std::string& name) {
    change_table(store, table, [&](std::vector<Record>& records) {
        if (const auto found = std::ranges::find(records.rbegin(), records.rend(), record);
            found != records.rend()) {
            found->name = name;
        }
    });
}

} // namespace rally86
