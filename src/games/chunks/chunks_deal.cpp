#include "games/chunks/chunks_deal.hpp"

namespace rally86 {

// A board is made by playing a game backwards from the empty one. Each step pushes a group in from
// below, in a colour that none of its neighbours has, so that choosing it undoes just that step.

namespace {

/// Columns of tiles from the bottom up. Places in them have y counted from the bottom too.
using Columns = std::vector<std::vector<ChunksTile>>;

ChunksTile tile_at(const Columns& columns, Point place) {
    const bool there = place.x >= 0 && place.x < count_of(columns) && place.y >= 0 &&
                       place.y < count_of(item(columns, place.x));
    return there ? item(item(columns, place.x), place.y) : ChunksTile::none;
}

/// Pushes in a group of uncoloured tiles that all touch one row. Gives none if it does not fit.
std::vector<Point> push_in(Columns& columns, Random& random) {
    const bool new_column =
        columns.empty() || (count_of(columns) < chunks_size.width && random.chance(40));
    const int left = random.below(count_of(columns) + (new_column ? 1 : 0));
    if (new_column) {
        columns.emplace(columns.begin() + left);
    }
    const int row = random.below(count_of(item(columns, left)) + 1);
    const int end = std::min(left + random.within({1, 3}), count_of(columns));

    std::vector<Point> group;
    for (int x = left; x < end; ++x) {
        std::vector<ChunksTile>& column = item(columns, x);
        const int length = random.chance(end - left == 1 ? 100 : 25) ? 2 : 1;
        const int bottom = std::max(row - random.below(length), 0);
        if (bottom > count_of(column) || count_of(column) + length > chunks_size.height) {
            return {};
        }
        column.insert(column.begin() + bottom, static_cast<std::size_t>(length), ChunksTile::none);
        for (int y = bottom; y < bottom + length; ++y) {
            group.push_back({x, y});
        }
    }
    return group;
}

/// Gives the group a colour that no neighbour has. Returns false if there is none.
bool colour_in(Columns& columns, const std::vector<Point>& group, Random& random) {
    std::vector<ChunksTile> allowed{all_tiles.begin(), all_tiles.end()};
    for (const Point place : group) {
        for (const Point step : straight_steps) {
            std::erase(allowed, tile_at(columns, place + step));
        }
    }
    if (allowed.empty()) {
        return false;
    }
    const ChunksTile tile = random.pick(allowed);
    for (const Point place : group) {
        item(item(columns, place.x), place.y) = tile;
    }
    return true;
}

/// True if a column lacks one tile while its neighbours lack none: no group could supply it.
bool has_lone_gap(const Columns& columns) {
    const auto room = [&](int x) {
        return Range{0, count_of(columns) - 1}.contains(x)
                   ? chunks_size.height - count_of(item(columns, x))
                   : 0;
    };
    for (int x = 0; x < count_of(columns); ++x) {
        if (room(x) == 1 && room(x - 1) == 0 && room(x + 1) == 0) {
            return true;
        }
    }
    return false;
}

Point on_board(Point place) {
    return {place.x, chunks_size.height - 1 - place.y};
}

} // namespace

ChunksDeal deal_chunks(Seed number) {
    constexpr int most_failures = 500;
    Random random{Random{number}.next()};
    ChunksDeal deal{ChunksBoard{chunks_size}, {}};
    Columns columns;
    Columns trial;
    for (int tiles = 0, failures = 0; tiles < chunks_size.width * chunks_size.height;) {
        trial = columns;
        if (const std::vector<Point> group = push_in(trial, random);
            !group.empty() && !has_lone_gap(trial) && colour_in(trial, group, random)) {
            columns.swap(trial);
            deal.solution.insert(deal.solution.begin(), on_board(group.front()));
            tiles += count_of(group);
            failures = 0;
        } else if (++failures == most_failures) {
            columns.clear();
            deal.solution.clear();
            tiles = failures = 0;
        }
    }
    for (const Point place : deal.board.area()) {
        deal.board[on_board(place)] = tile_at(columns, place);
    }
    return deal;
}

} // namespace rally86
