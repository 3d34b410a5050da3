#include "scenery/tile.hpp"

#include <limits>
#include <span>

namespace rally86 {

namespace {

struct ColourCount {
    Rgba colour;
    int pixels = 0;
};

int difference(Rgba one, Rgba two) {
    return std::abs(one.red - two.red) + std::abs(one.green - two.green) +
           std::abs(one.blue - two.blue);
}

/// The commonest comes first, and of two as common the one that was met first.
std::vector<ColourCount> count_colours(std::span<const Rgba> pixels) {
    std::vector<ColourCount> counts;
    for (const Rgba colour : pixels) {
        auto count = std::ranges::find(counts, colour, &ColourCount::colour);
        if (count == counts.end()) {
            count = counts.insert(count, {colour});
        }
        ++count->pixels;
        for (; count != counts.begin() && (count - 1)->pixels < count->pixels; --count) {
            std::iter_swap(count, count - 1);
        }
    }
    return counts;
}

/// How far the pixels would be from their own colours if each took the nearer of two.
int error_of(const std::vector<ColourCount>& counts, Rgba paper, Rgba ink) {
    int error = 0;
    for (const auto [colour, pixels] : counts) {
        error += pixels * std::min(difference(colour, paper), difference(colour, ink));
    }
    return error;
}

} // namespace

Cell Tile::in_two_colours() const {
    const std::vector<ColourCount> counts = count_colours(pixels_);
    Rgba paper = counts.front().colour;
    Rgba ink = paper;
    int least = std::numeric_limits<int>::max();
    for (auto commoner = counts.begin(); commoner != counts.end(); ++commoner) {
        for (auto rarer = commoner + 1; rarer != counts.end(); ++rarer) {
            if (const int error = error_of(counts, commoner->colour, rarer->colour);
                error < least) {
                least = error;
                paper = commoner->colour;
                ink = rarer->colour;
            }
        }
    }
    const auto nearer_ink = [&](Point pixel) {
        return difference((*this)[pixel], ink) < difference((*this)[pixel], paper);
    };
    return {ink != paper ? Pattern::where(nearer_ink) : Pattern{}, ink, paper};
}

} // namespace rally86
