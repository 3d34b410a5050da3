#include "files/records.hpp"

#include "files/fields.hpp"

#include <nlohmann/json.hpp>

#include <limits>

namespace rally86 {

namespace {

Path records_path(const Store& store) {
    return store.folders().data / "records.json";
}

std::vector<Record> read_records(const Json& table) {
    std::vector<Record> records;
    for (const Json& entry : table.at("records").get_ref<const Json::array_t&>()) {
        const auto value = whole_number(entry.at("value"), {0, std::numeric_limits<int>::max()});
        if (!value) {
            throw Failure{Message{"store.damaged", "records.json"}};
        }
        records.push_back({entry.at("name").get<std::string>(), *value});
    }
    return records;
}

void change_table(Store& store, const RecordTable& table,
                  const std::function<void(std::vector<Record>&)>& change) {
    store.update(records_path(store), [&](Json& document) {
        Json& stored = document["tables"][table.id];
        std::vector<Record> records =
            stored.is_null() ? std::vector<Record>{} : read_records(stored);
        change(records);
        stored["title"] = table.title;
        stored["records"] = Json::array();
        for (const Record& record : records) {
            stored["records"].push_back({{"name", record.name}, {"value", record.value}});
        }
    });
}

} // namespace

std::vector<StoredTable> load_all_records(Store& store) {
    std::vector<StoredTable> tables;
    store.read(records_path(store), [&](const Json& document) {
        std::vector<StoredTable> found;
        for (const auto& [id, table] : document.value("tables", Json::object_t{})) {
            found.push_back({id, table.value("title", ""), read_records(table)});
        }
        tables = std::move(found);
    });
    return tables;
}

std::vector<Record> load_records(Store& store, const RecordTable& table) {
    const std::vector<StoredTable> tables = load_all_records(store);
    const auto found = std::ranges::find(tables, table.id, &StoredTable::id);
    return found != tables.end() ? found->records : std::vector<Record>{};
}

std::optional<int> add_record(Store& store, const RecordTable& table, const Record& record) {
    std::optional<int> place;
    change_table(store, table, [&](std::vector<Record>& records) {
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
