#include "screen/settings.hpp"

#include "core/text.hpp"
#include "files/store/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

struct Number {
    std::string_view key;
    int Settings::* member;
    Range range;
};

constexpr std::array<Number, 5> number_settings{
    {{"music_volume", &Settings::music_volume, volumes},
     {"effects_volume", &Settings::effects_volume, volumes},
     {"diagonal_time", &Settings::diagonal_time, diagonal_times},
     {"dead_zone", &Settings::dead_zone, dead_zones},
     {"my_match", &Settings::my_match, rival_numbers}}};

constexpr std::array<std::pair<std::string_view, bool Settings::*>, 8> switches{
    {{"fullscreen", &Settings::fullscreen},
     {"effects", &Settings::effects},
     {"gliding", &Settings::gliding},
     {"scanlines", &Settings::scanlines},
     {"glow", &Settings::glow},
     {"muted", &Settings::muted},
     {"keep_going", &Settings::keep_going},
     {"rumble", &Settings::rumble}}};

Path settings_path(const Store& store) {
    return store.folders().config / "settings.json";
}

void read_seat(const Fields& fields, Seat seat, Settings& settings) {
    settings.names[seat] = shorten(printable(fields.text("name")), longest_name);
    for (const Control control : all_of<Control>()) {
        for (const Slot slot : all_of<Slot>()) {
            const Fields slots = fields.inner(name_of(control));
            if (slots.find(name_of(slot)) == nullptr) {
                continue;
            }
            if (const auto key = key_named(slots.text(name_of(slot), "?"));
                key && fits(*key, slot)) {
                bind(settings.bindings, {seat, control, slot}, *key);
            } else {
                slots.reject(name_of(slot),
                             Message{slot == Slot::button ? "wanted.button" : "wanted.key"});
            }
        }
    }
}

/// Rejects a key, if it is there, for naming none of the languages or themes in `names`.
void reject_name(const Fields& fields, std::string_view key,
                 const std::vector<std::string>& names) {
    if (fields.find(key) != nullptr) {
        fields.reject(key,
                      Message{"wanted.one_of", fmt::format("\"{}\"", fmt::join(names, "\", \""))});
    }
}

void read(const Fields& fields, const DropIns& drop_ins, Settings& settings) {
    if (const auto language = drop_ins.language_named(fields.text("language"))) {
        settings.language = *language;
    } else {
        reject_name(fields, "language", drop_ins.language_codes());
    }
    if (const auto theme = drop_ins.theme_named(fields.text("theme"))) {
        settings.theme = *theme;
    } else {
        reject_name(fields, "theme", drop_ins.theme_names());
    }
    settings.scaling = fields.keyword("scaling", settings.scaling);
    for (const auto& [key, member] : switches) {
        settings.*member = fields.flag(key, settings.*member);
    }
    for (const auto& [key, member, range] : number_settings) {
        settings.*member = fields.number(key, range, settings.*member);
    }
    // A file of two seats may use the keys that the other two have by default.
    for (const Seat seat : extra_seats) {
        settings.bindings[seat] = {};
    }
    for (const Seat seat : duel_seats) {
        read_seat(fields.inner(name_of(seat)), seat, settings);
    }
    settings.bindings = with_spare_keys(settings.bindings);
    for (const Seat seat : extra_seats) {
        read_seat(fields.inner(name_of(seat)), seat, settings);
    }
}

Json as_json(const Settings& settings) {
    Json document{{"language", settings.language.code()},
                  {"theme", settings.theme.name},
                  {"scaling", name_of(settings.scaling)}};
    for (const auto& [key, member] : switches) {
        document[std::string{key}] = settings.*member;
    }
    for (const Number& number : number_settings) {
        document[std::string{number.key}] = settings.*number.member;
    }
    for (const Seat seat : all_seats) {
        Json& player = document[std::string{name_of(seat)}];
        player["name"] = settings.names[seat];
        for (const Control control : all_of<Control>()) {
            for (const Slot slot : all_of<Slot>()) {
                player[std::string{name_of(control)}][std::string{name_of(slot)}] =
                    key_name(settings.bindings[seat][control][slot]);
            }
        }
    }
    return document;
}

/// True if a JSON pointer into the settings names a key or button of the third or fourth seat.
bool is_extra_binding(const std::string& pointer) {
    return !pointer.ends_with("/name") && std::ranges::any_of(extra_seats, [&](Seat seat) {
        return pointer.starts_with(fmt::format("/{}/", name_of(seat)));
    });
}

} // namespace

Settings load_settings(Store& store, const Settings& defaults, const DropIns& drop_ins) {
    Settings settings = defaults;
    read_options(store, settings_path(store),
                 [&](const Fields& fields) { read(fields, drop_ins, settings); });
    return settings;
}

void save_settings(Store& store, const Settings& before, const Settings& after) {
    const Json old_values = as_json(before).flatten();
    const Json new_values = as_json(after).flatten();
    Json changes = Json::object();
    for (const auto& entry : new_values.items()) {
        // The extra seats' default keys depend on the others', so they are stored with any change.
        if (old_values[entry.key()] != entry.value() ||
            (is_extra_binding(entry.key()) && before.bindings != after.bindings)) {
            changes[entry.key()] = entry.value();
        }
    }
    if (!changes.empty()) {
        store.update(settings_path(store),
                     [&](Json& document) { document.merge_patch(changes.unflatten()); });
    }
}

} // namespace rally86
