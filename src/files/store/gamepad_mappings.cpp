#include "files/store/gamepad_mappings.hpp"

#include "core/text.hpp"
#include "files/store/table.hpp"

namespace rally86 {

namespace {

bool is_guid(std::string_view text) {
    constexpr std::size_t digits = 32;
    return (text.size() == digits &&
            text.find_first_not_of("0123456789abcdef") == std::string_view::npos) ||
           contains(names("xinput", "hidapi", "default"), text);
}

std::optional<GamepadMapping> mapping_in(std::string_view line) {
    const std::size_t after_guid = line.find(',');
    const std::size_t after_name = line.find(',', after_guid + 1);
    const std::string guid = to_lower(trim(line.substr(0, after_guid)));
    if (!is_guid(guid) || line.find(':', after_name) == std::string_view::npos) {
        return std::nullopt;
    }
    return GamepadMapping{guid, std::string{line.substr(after_guid + 1)}};
}

/// A line that names no platform is for all of them.
bool is_for(std::string_view line, std::string_view platform) {
    constexpr std::string_view field = "platform:";
    const std::size_t start = line.find(field);
    if (start == std::string_view::npos) {
        return true;
    }
    line.remove_prefix(start + field.size());
    return to_lower(trim(line.substr(0, line.find(',')))) == to_lower(platform);
}

/// The wiring of each gamepad that was set up in the game, by its GUID.
using OwnMappings = Table<std::string, std::string>;

OwnMappings own_mappings(Store& store) {
    const auto read = [](const std::string& guid, const Fields& wiring) {
        const auto mapping = mapping_in(guid + ',' + wiring.json().get<std::string>());
        require_shape(mapping.has_value());
        return OwnMappings::Entry{mapping->guid, mapping->wiring};
    };
    const auto write = [](const std::string& guid, const std::string& wiring, Json& json) {
        json = wiring;
        return guid;
    };
    return {store, {store.folders().config / "gamepads.json", "mappings"}, read, write};
}

} // namespace

GamepadDatabase parse_gamepad_database(std::string_view text, std::string_view platform) {
    if (contains(text, '\0')) {
        return {{}, Message{"gamepads.not_text"}};
    }
    GamepadDatabase database;
    int number = 0;
    for (const std::string_view written : split_lines(text.substr(0, text.find('\x1A')))) {
        ++number;
        const std::string_view line = trim(without_mark(written));
        if (line.empty() || line.starts_with('#') || !is_for(line, platform)) {
            continue;
        }
        if (auto mapping = mapping_in(line)) {
            database.mappings.push_back(std::move(*mapping));
        } else if (!database.fault) {
            database.fault = Message{"gamepads.bad_line", number};
        }
    }
    return database;
}

GamepadDatabase load_gamepad_database(const Folders& folders, std::string_view platform) {
    const Path path = folders.config / "gamecontrollerdb.txt";
    GamepadDatabase database;
    try {
        if (file_exists(path)) {
            database = parse_gamepad_database(read_file(path, 16 * mebibyte), platform);
        }
    } catch (const Failure& failure) {
        database.fault = failure.message();
    }
    if (database.fault) {
        database.fault = Message{"place.file", shown(path.filename()), *database.fault};
    }
    return database;
}

std::vector<GamepadMapping> load_own_mappings(Store& store) {
    std::vector<GamepadMapping> mappings;
    for (const auto& [guid, wiring] : own_mappings(store).load()) {
        mappings.push_back({guid, wiring});
    }
    return mappings;
}

void save_own_mapping(Store& store, const GamepadMapping& mapping) {
    own_mappings(store).update(
        [&mapping](OwnMappings::Entries& all) { all[mapping.guid] = mapping.wiring; });
}

} // namespace rally86
