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
    const Triple xyz = times(
        to_xyz, times(sight, {linear(colour.red), linear(colour.green), linear(colour.blue)}));
    const double x = std::cbrt(xyz[0]);
    const double y = std::cbrt(xyz[1]);
    const double z = std::cbrt(xyz[2]);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

} // namespace

TEST_CASE("the four cars' colours differ for each kind of colour-blindness") {
    // Protanopia, deuteranopia and tritanopia, by the model of Machado, Oliveira and Fernandes.
    constexpr std::array<Matrix, 3> sights{
        {{{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
         {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
         {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}}};
    for (const Theme& theme : {theme_called("colour"), theme_called("contrast")}) {
        for (const Matrix& sight : sights) {
            for (const CarId one : all_cars) {
                for (const CarId two : first_cars(static_cast<int>(one))) {
                    const Triple a = as_seen(theme.palette[colour_of(one)], sight);
                    const Triple b = as_seen(theme.palette[colour_of(two)], sight);
                    CHECK_MESSAGE(std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) >= 20,
                                  theme.name, ": ", name_of(one), " and ", name_of(two));
                }
            }
        }
    }
}

} // namespace rally86
