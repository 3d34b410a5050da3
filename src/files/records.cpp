#include "files/records.hpp"

#include "files/fields.hpp"
#include "files/keys.hpp"

#include <nlohmann/json.hpp>

#include <limits>

namespace rally86 {

namespace {

Path records_path(const Store& store) {
    return store.folders().data / "records.json";
}

std::optional<Record> read_record(const Json& entry) {
    Problems problems;
    const Fields fields{entry, problems};
    const Record record{fields.text("name"),
                        fields.number("value", {0, std::numeric_limits<int>::max()}, -1)};
    return problems.empty() && record.value >= 0 ? std::optional{record} : std::nullopt;
}

/// What can be read of one table.
struct TableReading {
    std::string title;
    std::vector<Record> records;
    bool whole = true;
    Translations title_translations = {};
};

TableReading read_table(const Json& table) {
    Problems problems;
    const Fields fields{table, problems};
    TableReading reading{fields.text("title"), {}};
    if (table.is_object()) {
        UnknownKeys others;
        reading.title_translations = take_translations(table, "title", others);
    }
    const Json* entries = fields.find("records");
    if (entries == nullptr || !entries->is_array()) {
        reading.whole = false;
        return reading;
    }
    for (const Json& entry : *entries) {
        if (auto record = read_record(entry)) {
            reading.records.push_back(std::move(*record));
        }
    }
    reading.whole = problems.empty() && reading.records.size() == entries->size();
    return reading;
}

Json table_json(const std::string& title, const std::vector<Record>& records) {
    Json entries = Json::array();
    for (const Record& record : records) {
        entries.push_back({{"name", record.name}, {"value", record.value}});
    }
    return {{"title", title}, {"records", std::move(entries)}};
}

/// The tables by their ids. Throws if "tables" holds anything else, as the file is then damaged.
const Json::object_t& tables_in(const Json& document) {
    static const Json::object_t none;
    return document.contains("tables") ? document.at("tables").get_ref<const Json::object_t&>()
                                       : none;
}

/// Drops what cannot be read, once the file as it was is safe. Returns false if it is not.
bool drop_bad_entries(Store& store, Json& document) {
    Json mended = Json::object();
    for (const auto& [id, table] : tables_in(document)) {
        if (const TableReading reading = read_table(table); !reading.whole) {
            mended[id] = table_json(reading.title, reading.records);
        }
    }
    if (!mended.empty() && !store.keep_copy(records_path(store))) {
        return false;
    }
    document["tables"].update(mended);
    return true;
}

void change_table(Store& store, const RecordTable& table,
                  const std::function<void(std::vector<Record>&)>& change) {
    store.update(records_path(store), [&](Json& document) {
        if (drop_bad_entries(store, document)) {
            Json& stored = document["tables"][table.id];
            const TableReading old = read_table(stored);
            std::vector<Record> records = old.records;
            change(records);
            for (const auto& entry : old.title_translations) {
                stored.erase("title_" + entry.first);
            }
            stored.update(table_json(table.title, records));
            for (const auto& [code, title] : table.title_translations) {
                stored["title_" + code] = title;
            }
        }
    });
}

} // namespace

std::vector<StoredTable> load_all_records(Store& store, std::string_view prefix) {
    std::vector<StoredTable> tables;
    bool whole = true;
    store.read_cached(records_path(store), [&](const Json& document) {
        const Json::object_t& all = tables_in(document);
        for (auto table = all.lower_bound(std::string{prefix});
             table != all.end() && table->first.starts_with(prefix); ++table) {
            TableReading reading = read_table(table->second);
            whole = whole && reading.whole;
            tables.push_back({table->first, std::move(reading.title), std::move(reading.records),
                              std::move(reading.title_translations)});
        }
    });
    if (!whole) {
        store.report_bad_entry(records_path(store));
    }
    return tables;
}

std::vector<Record> load_records(Store& store, const RecordTable& table) {
    TableReading reading;
    store.read_cached(records_path(store), [&](const Json& document) {
        const Json::object_t& tables = tables_in(document);
        if (const auto found = tables.find(table.id); found != tables.end()) {
            reading = read_table(found->second);
        }
    });
    if (!reading.whole) {
        store.report_bad_entry(records_path(store));
    }
    return reading.records;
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
