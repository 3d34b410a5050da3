#include "track/trace/ink.hpp"

#include <cstdlib>
#include <utility>

namespace rally86 {

namespace {

/// A colour weighted by its opacity, so that all transparent pixels are alike.
Rgba premultiplied(Rgba pixel) {
    const auto weighted = [&pixel](int channel) {
        return static_cast<std::uint8_t>(channel * pixel.alpha / 255);
    };
    return {weighted(pixel.red), weighted(pixel.green), weighted(pixel.blue), pixel.alpha};
}

/// The largest difference in any channel, so that yellow stands out from white as black does.
int colour_distance(Rgba one, Rgba other) {
    return std::max({std::abs(one.red - other.red), std::abs(one.green - other.green),
                     std::abs(one.blue - other.blue), std::abs(one.alpha - other.alpha)});
}

/// An even sample of the picture's colours.
Grid<Rgba> sampled_colours(const Grid<Rgba>& pixels) {
    constexpr int side = 96;
    const auto [width, height] = pixels.size();
    Grid<Rgba> sample{{side, side}};
    for (const Point at : sample.area()) {
        sample[at] = pixels[{at.x * width / side, at.y * height / side}];
    }
    return sample;
}

/// Colours that differ only by noise count as one.
Rgba commonest_colour(const std::vector<Rgba>& colours) {
    const auto bin_of = [](Rgba colour) {
        return ((colour.red / 32 * 8 + colour.green / 32) * 8 + colour.blue / 32) * 2 +
               colour.alpha / 128;
    };
    std::vector<std::vector<Rgba>> bins(1024);
    for (const Rgba colour : colours) {
        item(bins, bin_of(colour)).push_back(colour);
    }
    std::vector<Rgba>& fullest =
        *std::ranges::max_element(bins, {}, [](const auto& bin) { return bin.size(); });
    std::ranges::sort(fullest, {}, [](Rgba colour) {
        return std::array{colour.green, colour.red, colour.blue, colour.alpha};
    });
    return fullest[fullest.size() / 2];
}

Grid<std::uint8_t> contrast_with(Rgba paper, const Grid<Rgba>& pixels) {
    Grid<std::uint8_t> contrast{pixels.size()};
    for (const Point at : pixels.area()) {
        const Rgba pixel = pixels[at];
        contrast[at] = static_cast<std::uint8_t>(
            colour_distance(pixel.alpha == 255 ? pixel : premultiplied(pixel), paper));
    }
    return contrast;
}

Rect inked_part(const Grid<std::uint8_t>& contrast) {
    Point least{contrast.size().width, contrast.size().height};
    Point most;
    for (const Point at : contrast.area()) {
        if (contrast[at] >= faintest_ink) {
            least = {std::min(least.x, at.x), std::min(least.y, at.y)};
            most = {std::max(most.x, at.x + 1), at.y + 1};
        }
    }
    return {least.x, least.y, std::max(most.x - least.x, 0), std::max(most.y - least.y, 0)};
}

} // namespace

std::vector<Rgba> paper_colours_of(const Grid<Rgba>& pixels) {
    const Grid<Rgba> sample = sampled_colours(pixels);
    std::vector<Rgba> colours;
    std::ranges::transform(sample.values(), std::back_inserter(colours), premultiplied);
    Rect part = sample.area();
    std::vector<Rgba> papers;
    while (papers.size() < 2 && !colours.empty()) {
        const Rgba paper = commonest_colour(colours);
        const auto alike = std::erase_if(colours, [paper](Rgba colour) {
            return colour_distance(colour, paper) < faintest_ink;
        });
        if (std::cmp_less(8 * alike, part.width * part.height)) {
            break;
        }
        papers.push_back(paper);
        // However wide the margins are, a sheet fills much of what lies within them.
        part = inked_part(contrast_with(paper, sample));
    }
    return papers;
}

InkSheet ink_on(const Grid<Rgba>& pixels, Rgba paper) {
    constexpr int longest_side = 720;
    const Grid<std::uint8_t> contrast = contrast_with(paper, pixels);
    const Rect part = inked_part(contrast);
    const int side = std::max(part.width, part.height);
    const int scale = side / longest_side + 1;
    // The margin leaves room to thicken the ink.
    const int margin = side / scale / 30 + 2;
    const Size size{part.width / scale + 1 + 2 * margin, part.height / scale + 1 + 2 * margin};
    InkSheet sheet{Grid<std::uint8_t>{size}, scale, part.corner() - Point{margin, margin} * scale};
    for (const Point at : part) {
        if (contrast[at] >= faintest_ink) {
            const Point within = at - sheet.origin;
            std::uint8_t& strongest = sheet.contrast[{within.x / scale, within.y / scale}];
            strongest = std::max(strongest, contrast[at]);
        }
    }
    return sheet;
}

} // namespace rally86
