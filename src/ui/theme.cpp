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
            const auto byte = [&](std::size_t at) {
                return static_cast<std::uint8_t>(std::stoi(hex.substr(at, 2), nullptr, 16));
            };
            themes[theme][colour] = {byte(0), byte(2), byte(4)};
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
