#include "scenery/sprite.hpp"

#include "core/assets.hpp"

#include <span>

namespace rally86 {

namespace {

using Legend = std::map<char, Dot>;
using Sprites = std::map<std::string_view, Sprite>;

/// Reads a line such as "L l = leaves": the letters of a tint in the light and in the shade.
void read_legend(std::string_view line, Legend& legend) {
    const std::string_view name = trim(line.substr(line.find('=') + 1));
    Dot dot = name == "varied" ? Dot{Dot::Kind::varied}
                               : Dot{Dot::Kind::tinted, from_name<Tint>(name).value()};
    legend[line[0]] = dot;
    dot.shaded = true;
    legend[line[2]] = dot;
}

/// Reads the sprite that begins at a column of a band's rows.
Sprite read_sprite(std::span<const std::string_view> rows, std::size_t left, const Legend& legend) {
    std::vector<std::string_view> own_rows;
    for (const std::string_view row : rows) {
        if (left < row.size() && row[left] != ' ') {
            own_rows.push_back(row.substr(left, row.find(' ', left) - left));
        }
    }
    Grid<Dot> dots{{count_of(own_rows.front()), count_of(own_rows)}};
    for (const Point pixel : dots.area()) {
        dots[pixel] = legend.at(item(item(own_rows, pixel.y), pixel.x));
    }
    return {std::move(dots)};
}

Sprites read_sprites() {
    Legend legend{{'.', {Dot::Kind::clear}}, {',', {Dot::Kind::shadow}}};
    Sprites sprites;
    const std::vector<std::string_view> lines = split_lines(asset("sprites.txt"));
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->find(" = ") == 3) {
            read_legend(*line, legend);
        }
        for (auto left = line->find('['); left != std::string_view::npos;
             left = line->find('[', left + 1)) {
            const std::string_view name = line->substr(left + 1, line->find(']', left) - left - 1);
            sprites[name] = read_sprite({line + 1, std::find(line, lines.end(), "")}, left, legend);
        }
    }
    return sprites;
}

} // namespace

Pattern Sprite::pattern(Point cell) const {
    const Point corner{cell.x * cell_size.width, cell.y * cell_size.height};
    return Pattern::where(
        [&](Point pixel) { return dots[corner + pixel].kind != Dot::Kind::clear; });
}

const Sprite& sprite_named(std::string_view name) {
    static const Sprites sprites = read_sprites();
    return sprites.at(name);
}

} // namespace rally86
