#pragma once

#include <algorithm>
#include <array>
#include <compare>

namespace rally86 {

/// A cell's place, from (0, 0) at the top left, or a step between two cells.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
};

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

/// The Radio-86RK's screen: the size of the canvas, and of the largest map.
inline constexpr Size screen_size{78, 30};

/// A block of cells. Iterating over it gives them in reading order.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    struct Iterator {
        Point at;
        int left = 0;
        int right = 0;

        constexpr Point operator*() const { return at; }
        constexpr bool operator==(const Iterator& other) const { return at == other.at; }
        constexpr Iterator& operator++() {
            at = at.x + 1 < right ? Point{at.x + 1, at.y} : Point{left, at.y + 1};
            return *this;
        }
    };

    static constexpr Rect of(Size size, Point corner = {}) {
        return {corner.x, corner.y, size.width, size.height};
    }

    constexpr Point corner() const { return {x, y}; }
    constexpr Size size() const { return {width, height}; }
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    /// The same block with a margin taken off each side.
    constexpr Rect inset(int across, int down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    /// One row of the block, counted from its top.
    constexpr Rect row(int index) const { return {x, y + index, width, 1}; }
    /// A block of the given size in the middle of this one.
    constexpr Rect centred(Size inner) const {
        return {x + (width - inner.width) / 2, y + (height - inner.height) / 2, inner.width,
                inner.height};
    }
    constexpr Iterator begin() const { return {corner(), x, right()}; }
    constexpr Iterator end() const { return {{x, empty() ? y : bottom()}, x, right()}; }
    friend constexpr bool operator==(Rect, Rect) = default;
};

/// The part that two blocks share, which may be empty.
constexpr Rect intersection(Rect one, Rect two) {
    const Point corner{std::max(one.x, two.x), std::max(one.y, two.y)};
    return {corner.x, corner.y, std::max(std::min(one.right(), two.right()) - corner.x, 0),
            std::max(std::min(one.bottom(), two.bottom()) - corner.y, 0)};
}

inline constexpr Rect whole_screen = Rect::of(screen_size);

/// The four steps along a row or a column.
inline constexpr std::array<Point, 4> straight_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// All eight steps, the straight ones first.
inline constexpr std::array<Point, 8> all_steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// The Chebyshev distance: the moves between two cells, where a diagonal is one move.
constexpr int distance(Point a, Point b) {
    return std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y});
}

constexpr int dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

constexpr bool is_diagonal(Point step) {
    return step.x != 0 && step.y != 0;
}

/// The two steps that lie 45° to either side of one.
constexpr std::array<Point, 2> steps_beside(Point step) {
    if (is_diagonal(step)) {
        return {{{step.x, 0}, {0, step.y}}};
    }
    const Point across{step.y, step.x};
    return {step + across, step - across};
}

/// `index` brought into 0 to `count` - 1, going round in either direction.
constexpr int wrap(int index, int count) {
    return (index % count + count) % count;
}

constexpr Point wrap(Point cell, Size size) {
    return {wrap(cell.x, size.width), wrap(cell.y, size.height)};
}

} // namespace rally86
