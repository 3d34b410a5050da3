#include "track/tunnels.hpp"

#include "core/range.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace rally86 {

namespace {

/// The cells of a tunnel's mouth, from the left or from the top.
using Mouth = std::vector<Point>;

std::vector<Mouth> mouths_of(const Grid<char32_t>& signs, char32_t letter) {
    std::vector<Mouth> mouths;
    CellSet seen;
    for (const Point cell : signs.area()) {
        if (signs[cell] == letter && !seen.contains(cell)) {
            Mouth& mouth = mouths.emplace_back(joined_cells(signs, cell));
            std::ranges::sort(mouth);
            seen.insert_all(mouth);
        }
    }
    return mouths;
}

/// A cell that is out of line with the first two.
std::optional<Point> bend_in(const Mouth& mouth) {
    const bool upright = mouth.size() > 1 && mouth[0].x == mouth[1].x;
    const auto found = std::ranges::find_if(
        mouth, [&](Point cell) { return upright ? cell.x != mouth[0].x : cell.y != mouth[0].y; });
    return found != mouth.end() ? std::optional{*found} : std::nullopt;
}

std::optional<Problem> fault_of(const std::vector<Mouth>& mouths, const std::string& letter) {
    for (const Mouth& mouth : mouths) {
        if (const auto bend = bend_in(mouth)) {
            return Problem{Message{"problem.crooked_mouth", letter}, bend};
        }
    }
    if (mouths.size() == 1) {
        return Problem{Message{"problem.one_mouth", letter}, mouths[0].front()};
    }
    if (mouths.size() > 2) {
        return Problem{Message{"problem.third_mouth", letter, count_of(mouths)}, mouths[2].front()};
    }
    if (const Point first = mouths[0].front(); mouths[0].size() != mouths[1].size()) {
        return Problem{Message{"problem.unequal_mouths", letter, count_of(mouths[1]),
                               count_of(mouths[0]), first.y + 1, first.x + 1},
                       mouths[1].front()};
    }
    return std::nullopt;
}

void connect_mouth(const Mouth& from, const Mouth& to, Grid<Feature>& features) {
    for (std::size_t index = 0; index < from.size(); ++index) {
        features[from[index]].mouth = from.front();
        features[from[index]].exit = to[index];
    }
}

} // namespace

void join_tunnels(const Grid<char32_t>& signs, Grid<Feature>& features, Problems& problems) {
    for (const char32_t letter : sign::tunnels) {
        const std::vector<Mouth> mouths = mouths_of(signs, letter);
        if (mouths.empty()) {
            continue;
        }
        if (const auto fault = fault_of(mouths, encode(letter))) {
            problems.push_back(*fault);
        } else {
            connect_mouth(mouths[0], mouths[1], features);
            connect_mouth(mouths[1], mouths[0], features);
        }
    }
}

} // namespace rally86
