#include "scenery/tile_art.hpp"

#include "core/assets.hpp"
#include "ui/art_sheet.hpp"

namespace rally86 {

namespace {

/// A line of the legend, such as "L l = leaves", has a tint's letters in the light and in the
/// shade.
std::map<char, Dot> dots_by_letter(const ArtSheet& sheet) {
    std::map<char, Dot> dots{{'.', {Dot::Kind::clear}}, {',', {Dot::Kind::shadow}}};
    for (const auto& [letters, name] : sheet.legend) {
        Dot dot = name == "varied" ? Dot{Dot::Kind::varied}
                                   : Dot{Dot::Kind::tinted, from_name<Tint>(name).value()};
        dots[letters.front()] = dot;
        dot.shaded = true;
        dots[letters.back()] = dot;
    }
    return dots;
}

std::map<std::string_view, TileArt> read_tile_art() {
    const ArtSheet sheet = read_art_sheet(asset("tile_art.txt"));
    const std::map<char, Dot> legend = dots_by_letter(sheet);
    std::map<std::string_view, TileArt> pictures;
    for (const auto& [name, letters] : sheet.pictures) {
        Grid<Dot> dots{letters.size()};
        for (const Point pixel : dots.area()) {
            dots[pixel] = legend.at(letters[pixel]);
        }
        pictures[name] = {std::move(dots)};
    }
    return pictures;
}

} // namespace

Pattern TileArt::pattern(Point cell) const {
    const Point corner{cell.x * cell_size.width, cell.y * cell_size.height};
    return Pattern::where(
        [&](Point pixel) { return dots[corner + pixel].kind != Dot::Kind::clear; });
}

const TileArt& tile_art_named(std::string_view name) {
    static const auto pictures = read_tile_art();
    return pictures.at(name);
}

} // namespace rally86
