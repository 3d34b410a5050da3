#include "scenery/design.hpp"

#include "core/assets.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

using Json = nlohmann::json;

const TileArt& art_in(const Json& name) {
    return tile_art_named(name.get<std::string>());
}

CoverDesign read_cover(const Json& json) {
    CoverDesign cover{from_name<Tint>(json.at("tint").get<std::string>()).value(),
                      json.value("square", false),
                      {}};
    for (const Json& prop : json.at("props")) {
        cover.props.push_back({&art_in(prop.at(0)), prop.at(1).get<int>()});
    }
    return cover;
}

Design read_design(const Json& json) {
    Design design;
    for (const Tint tint : all_of<Tint>()) {
        const Json& hex = json.at("colours").at(std::string{name_of(tint)});
        design.tints[tint] = rgba_from_hex(hex.get<std::string>()).value();
    }
    for (const Cover cover : all_of<Cover>()) {
        design.covers[cover] = read_cover(json.at("covers").at(std::string{name_of(cover)}));
    }
    for (const Json& patch : json.at("patches")) {
        design.patches.push_back({from_name<Cover>(patch.at("cover").get<std::string>()).value(),
                                  patch.at("percent").get<int>(), patch.at("columns").get<int>()});
    }
    design.obstacle = art_in(json.at("obstacle")).pattern();
    const Json& block = json.at("floor_block");
    design.floor_block = {block.at(0).get<int>(), block.at(1).get<int>()};
    return design;
}

/// Each scenery says only where it differs from the part called "common".
EnumMap<Scenery, Design> read_designs() {
    const Json document = Json::parse(asset("sceneries.json"));
    EnumMap<Scenery, Design> designs;
    for (const Scenery scenery : all_of<Scenery>()) {
        if (scenery != Scenery::plain) {
            Json whole = document.at("common");
            whole.merge_patch(document.at(std::string{name_of(scenery)}));
            designs[scenery] = read_design(whole);
        }
    }
    return designs;
}

} // namespace

const Design& design_of(Scenery scenery) {
    static const auto designs = read_designs();
    return designs[scenery];
}

Design design_of(Scenery scenery, const Looks& looks) {
    Design design = design_of(scenery);
    for (const Tint tint : all_of<Tint>()) {
        design.tints[tint] = looks.colour_of(tint).value_or(design.tints[tint]);
    }
    // The floor is an arena's road.
    if (const auto road = looks.colour_of(Tint::road); road && !looks.colour_of(Tint::floor)) {
        design.tints[Tint::floor] = *road;
    }
    return design;
}

} // namespace rally86
