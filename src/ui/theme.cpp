#include "ui/theme.hpp"

#include "core/assets.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

Theme built_in_theme(const std::string& name) {
    const auto document = nlohmann::json::parse(asset("themes/" + name + ".json"));
    Theme theme{name, from_name<Look>(document.at("look").get<std::string>()).value()};
    for (const Colour colour : all_of<Colour>()) {
        const auto hex = document.at(std::string{name_of(colour)}).get<std::string>();
        theme.palette[colour] = rgba_from_hex(hex).value();
    }
    return theme;
}

} // namespace

const std::vector<Theme>& built_in_themes() {
    static const std::vector themes{built_in_theme("colour"), built_in_theme("1988"),
                                    built_in_theme("green"), built_in_theme("amber"),
                                    built_in_theme("contrast")};
    return themes;
}

} // namespace rally86
