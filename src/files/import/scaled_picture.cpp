#include "files/import/scaled_picture.hpp"

#include "files/import/outline.hpp"
#include "track/generate/brushes.hpp"
#include "track/layout.hpp"

#include <numeric>

namespace rally86 {

namespace {

constexpr int shade_count = 256;
constexpr int white_shade = shade_count - 1;

/// How many pixels have each shade.
using Histogram = std::array<std::int64_t, shade_count>;

/// From 0 for black to 255 for white, with the weights of BT.601.
int shade_of(Rgba pixel) {
    return (299 * pixel.red + 587 * pixel.green + 114 * pixel.blue) / 1000;
}

/// The shade that shows through transparent pixels. Under a picture drawn only in dark ink it is
/// white paper. Under one that has its own light road it is wall.
int backdrop_of(const Grid<Rgba>& pixels) {
    std::int64_t dark = 0;
    std::int64_t light = 0;
    for (const Rgba pixel : pixels.values()) {
        (shade_of(pixel) < shade_count / 2 ? dark : light) += pixel.alpha;
    }
    constexpr int most_dark_per_light = 20;
    return light * most_dark_per_light < dark ? white_shade : 0;
}

Grid<std::uint8_t> shades_of(const Grid<Rgba>& pixels) {
    const int backdrop = backdrop_of(pixels);
    Grid<std::uint8_t> shades{pixels.size()};
    for (const Point at : pixels.area()) {
        const Rgba pixel = pixels[at];
        shades[at] = static_cast<std::uint8_t>(backdrop + (shade_of(pixel) - backdrop) *
                                                              pixel.alpha / white_shade);
    }
    return shades;
}

int mean_shade(const Histogram& histogram, Range shades) {
    std::int64_t count = 0;
    std::int64_t sum = 0;
    for (int shade = shades.least; shade <= shades.most; ++shade) {
        count += item(histogram, shade);
        sum += item(histogram, shade) * shade;
    }
    return count == 0 ? shades.least : static_cast<int>(sum / count);
}

/// The lightest shade that counts as dark: midway between the picture's own dark and light, so that
/// grey paper and pale ink do as well as white and black. A picture of one shade has none.
std::optional<int> threshold_of(const Histogram& histogram) {
    constexpr int least_contrast = 16;
    constexpr int rounds = 8;
    int darkest = white_shade;
    int lightest = 0;
    for (int shade = 0; shade < shade_count; ++shade) {
        if (item(histogram, shade) > 0) {
            darkest = std::min(darkest, shade);
            lightest = shade;
        }
    }
    if (lightest - darkest < least_contrast) {
        return std::nullopt;
    }
    int threshold = (darkest + lightest) / 2;
    for (int round = 0; round < rounds; ++round) {
        threshold = (mean_shade(histogram, {0, threshold}) +
                     mean_shade(histogram, {threshold + 1, white_shade})) /
                    2;
    }
    return threshold;
}

/// A drawing has a few flat shades, or else little that is midway between its dark and its light.
bool has_shades_of_photo(Histogram histogram, int threshold) {
    constexpr int flat_shades = 12;
    const int dark = mean_shade(histogram, {0, threshold});
    const int light = mean_shade(histogram, {threshold + 1, white_shade});
    const auto pixels_in = [&histogram](int first, int last) {
        return std::reduce(histogram.begin() + first, histogram.begin() + last);
    };
    const std::int64_t all = pixels_in(0, shade_count);
    const int quarter = (light - dark) / 4;
    const std::int64_t midway = pixels_in(dark + quarter, light - quarter);
    std::ranges::sort(histogram, std::greater{});
    return 7 * midway > all && 2 * pixels_in(0, flat_shades) < all;
}

/// A picture that fits the grid has a pixel for each cell, and so has one that was enlarged from
/// the whole grid. Any other keeps its shape on screen.
Size map_size_for(Size picture) {
    const auto [columns, rows] = screen_size;
    if (picture.width <= columns && picture.height <= rows) {
        return picture;
    }
    if (picture.width * rows == picture.height * columns) {
        return screen_size;
    }
    const int across = picture.width * pixels_per_cell.height;
    const int down = picture.height * pixels_per_cell.width;
    const auto rounded = [](int dividend, int divisor) {
        return std::max((dividend + divisor / 2) / divisor, 1);
    };
    return across * rows > down * columns ? Size{columns, rounded(down * columns, across)}
                                          : Size{rounded(across * rows, down), rows};
}

/// The pixels that a cell stands for, at least one.
Rect pixels_under(Point cell, Size map, Size picture) {
    const auto corner = [&](Point at) {
        return Point{at.x * picture.width / map.width, at.y * picture.height / map.height};
    };
    const Point first = corner(cell);
    const Point span = corner(cell + Point{1, 1}) - first;
    return {first.x, first.y, std::max(span.x, 1), std::max(span.y, 1)};
}

/// The cells by how dark they are.
struct DarkCells {
    /// These have a pixel that is dark, or at least a pale mark.
    CellSet marked;
    CellSet crossed;
    CellSet mostly_dark;
    CellSet all_dark;
    /// The dark pixels in the cells that are mostly dark, and in the others.
    std::int64_t ink_kept = 0;
    std::int64_t ink_lost = 0;

    /// A cell is wall if it is mostly dark. If that would lose much of the ink, the picture is
    /// drawn with a fine pen, and a cell is wall if a line runs through it.
    const CellSet& walls() const {
        constexpr int least_kept_per_lost = 4;
        return ink_kept < ink_lost * least_kept_per_lost ? crossed : mostly_dark;
    }
};

DarkCells dark_cells(const Grid<std::uint8_t>& shades, const Histogram& histogram, int threshold,
                     Size map) {
    const int palest_mark = (threshold + mean_shade(histogram, {threshold + 1, white_shade})) / 2;
    DarkCells dark;
    for (const Point cell : Rect::of(map)) {
        const Rect block = pixels_under(cell, map, shades.size());
        int ink = 0;
        int darkest = white_shade;
        for (const Point pixel : block) {
            ink += int{shades[pixel]} <= threshold ? 1 : 0;
            darkest = std::min(darkest, int{shades[pixel]});
        }
        if (darkest <= palest_mark) {
            dark.marked.insert(cell);
        }
        if (ink == block.width * block.height) {
            dark.all_dark.insert(cell);
        }
        if (2 * ink >= block.width * block.height) {
            dark.mostly_dark.insert(cell);
        }
        if (2 * ink >= std::min(block.width, block.height)) {
            dark.crossed.insert(cell);
        }
        (dark.mostly_dark.contains(cell) ? dark.ink_kept : dark.ink_lost) += ink;
    }
    return dark;
}

bool has_light_corners(const Grid<char32_t>& signs) {
    const Point last{signs.size().width - 1, signs.size().height - 1};
    return std::ranges::all_of(std::array{Point{}, Point{last.x, 0}, Point{0, last.y}, last},
                               [&signs](Point corner) { return signs[corner] == sign::road; });
}

} // namespace

std::optional<ScaledPicture> scaled_to_cells(const Grid<Rgba>& pixels) {
    const Grid<std::uint8_t> shades = shades_of(pixels);
    Histogram histogram{};
    for (const std::uint8_t shade : shades.values()) {
        ++histogram[shade];
    }
    const auto threshold = threshold_of(histogram);
    if (!threshold) {
        return std::nullopt;
    }
    Grid<char32_t> signs{map_size_for(pixels.size()), sign::road};
    const DarkCells dark = dark_cells(shades, histogram, *threshold, signs.size());
    fill_with_wall(signs, dark.walls());
    PictureGround ground = PictureGround::walls;
    if (has_light_corners(signs)) {
        ground = fill_outside(signs) ? PictureGround::outlined_road : PictureGround::open_paper;
    }
    if (ground == PictureGround::outlined_road) {
        fill_infields(signs);
    }
    const CellSet filled = cells_holding(signs, sign::wall) - dark.walls();
    seal_slants(signs, dark.walls());
    return ScaledPicture{.signs = std::move(signs),
                         .picture_size = pixels.size(),
                         .solid = dark.all_dark | filled,
                         .lost_marks = dark.marked - dark.walls() - dark.all_dark.grown(),
                         .ground = ground,
                         .has_fine_lines = dark.ink_kept < dark.ink_lost,
                         .is_exact = dark.ink_lost == 0 && dark.all_dark == dark.mostly_dark,
                         .is_photo = has_shades_of_photo(histogram, *threshold)};
}

} // namespace rally86
