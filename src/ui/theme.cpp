#include "ui/theme.hpp"

#include "core/assets.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

EnumMap<Theme, Palette> read_themes() {
    const auto document = nlohmann::json::parse(asset("themes.json"));
    EnumMap<Theme, Palette> themes;
    for (const Theme theme : all_of<Theme>()) {
        for (const Colour colour : all_of<Colour>()) {
            const auto hex = document.at(std::string{name_of(theme)})
                                 .at(std::string{name_of(colour)})
                                 .get<std::string>();
            themes[theme][colour] = rgba_from_hex(hex).value();
        }
    }
    return themes;
}

} // namespace

const Palette& palette_of(Theme theme) {
    static const auto themes = read_themes();
    return themes[theme];
}

} // namespace rally86
