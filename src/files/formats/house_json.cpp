#include "files/formats/house_json.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

/// The items may be in a list, or in one text.
ItemSet read_items(const Fields& fields) {
    const Json* stated = fields.find("items");
    if (stated == nullptr) {
        return every_item;
    }
    std::string words;
    for (const Json& entry : stated->is_array() ? *stated : Json::array({*stated})) {
        words += (entry.is_string() ? entry.get<std::string>() : entry.dump()) + ' ';
    }
    const std::optional<ItemSet> items = items_named(words);
    if (!items) {
        fields.reject("items", Message{"wanted.items"});
    }
    return items.value_or(every_item);
}

} // namespace

std::optional<HouseRules> read_house(const Fields& fields) {
    const Json* stated = fields.find("house");
    if (stated == nullptr) {
        return std::nullopt;
    }
    if (!stated->is_object()) {
        fields.reject("house", Message{"wanted.house"});
        return std::nullopt;
    }
    const Fields inner = fields.inner("house");
    HouseRules house{.stall = inner.number("stall", house_stalls, crash_stall),
                     .boost = inner.flag("boost", true),
                     .items = read_items(inner)};
    if (house.leaves_crates_empty()) {
        inner.reject("items", Message{"wanted.other_items"});
        house.items = every_item;
    }
    return house;
}

Json house_json(const HouseRules& house) {
    Json json = Json::object();
    if (house.stall != crash_stall) {
        json["stall"] = house.stall;
    }
    if (!house.boost) {
        json["boost"] = false;
    }
    for (const Item each : all_items) {
        if (house.items != every_item && house.items[each]) {
            json["items"].push_back(name_of(each));
        }
    }
    return json;
}

} // namespace rally86
