#include "scenery/design.hpp"
#include "scenery/road.hpp"
#include "screen/car_sprite.hpp"
#include "screen/livery.hpp"
#include "support/maps.hpp"
#include "ui/theme.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace rally86 {

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple times(const Matrix& matrix, const Triple& values) {
    Triple product{};
    std::ranges::transform(matrix, product.begin(), [&](const Triple& row) {
        return row[0] * values[0] + row[1] * values[1] + row[2] * values[2];
    });
    return product;
}

/// A colour in CIELAB, as an eye sees it that mixes linear red, green and blue by `sight`.
Triple as_seen(Rgba colour, const Matrix& sight) {
    const auto linear = [](int level) { return std::pow(level / 255.0, 2.2); };
    constexpr Matrix to_xyz{{{0.43, 0.38, 0.19}, {0.21, 0.72, 0.07}, {0.02, 0.11, 0.87}}};
    Triple seen = times(sight, {linear(colour.red), linear(colour.green), linear(colour.blue)});
    for (double& level : seen) {
        level = std::clamp(level, 0.0, 1.0);
    }
    const Triple xyz = times(to_xyz, seen);
    const double x = std::cbrt(xyz[0]);
    const double y = std::cbrt(xyz[1]);
    const double z = std::cbrt(xyz[2]);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

// Protanopia, deuteranopia and tritanopia, by the model of Machado, Oliveira and Fernandes.
constexpr std::array<Matrix, 3> sights{
    {{{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
     {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
     {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}}};

/// The distance in CIELAB between two colours, for the sight that confuses them most.
double least_difference(Rgba one, Rgba two) {
    double least = 1000;
    for (const Matrix& sight : sights) {
        const Triple a = as_seen(one, sight);
        const Triple b = as_seen(two, sight);
        least = std::min(least, std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]));
    }
    return least;
}

/// Every ground that a car can drive on: each scenery's road and floor, mud, ice and the rest.
std::vector<Rgba> all_road_colours() {
    std::vector<Rgba> roads;
    for (const Scenery scenery : all_of<Scenery>()) {
        if (scenery != Scenery::plain) {
            const Design design = design_of(scenery, {});
            roads.insert(roads.end(), {design.tints[Tint::road], design.tints[Tint::floor]});
        }
    }
    for (const char32_t mark : std::u32string_view{U"~_!=>A"}) {
        roads.push_back(
            feature_cell(Grid<char32_t>{{1, 1}, mark}, {}, roads.front()).paper.exact());
    }
    return roads;
}

/// The colours of a car's body and of its roof.
std::array<Rgba, 2> paints_of(CarId id) {
    const Rgba body = default_theme().palette[colour_of(id)];
    const Texel roof = sign_bitmap(id, Bodywork::solid)[{0, 3}];
    return {body, mix(roof.colour, body, roof.tint)};
}

} // namespace

TEST_CASE("with each kind of colour blindness, the cars differ from each other, the flag and every "
          "road") {
    for (const CarId one : all_cars) {
        CAPTURE(name_of(one));
        for (const int part : {0, 1}) {
            const Rgba paint = item(paints_of(one), part);
            for (const CarId two : first_cars(static_cast<int>(one))) {
                CHECK_MESSAGE(least_difference(paint, item(paints_of(two), part)) >=
                                  (part == 0 ? 28 : 22),
                              name_of(two));
            }
            CHECK(least_difference(paint, default_theme().palette[Colour::flag]) >= 25);
            for (const Rgba road : all_road_colours()) {
                CHECK(least_difference(paint, road) >= 40);
            }
        }
    }
}

TEST_CASE("with no kind of colour blindness does a coloured car turn grey") {
    for (const CarId id : {CarId::first, CarId::second, CarId::fourth}) {
        for (const Matrix& sight : sights) {
            const Triple seen = as_seen(default_theme().palette[colour_of(id)], sight);
            CHECK_MESSAGE(std::hypot(seen[1], seen[2]) >= 20, name_of(id));
        }
    }
}

TEST_CASE("the four cars of the high-contrast theme differ with each kind of colour blindness") {
    const Palette palette = theme_called("contrast").palette;
    for (const CarId one : all_cars) {
        for (const CarId two : first_cars(static_cast<int>(one))) {
            CHECK(least_difference(palette[colour_of(one)], palette[colour_of(two)]) >= 20);
        }
    }
}

} // namespace rally86
