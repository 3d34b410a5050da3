#include "games/chunks/chunks_view.hpp"

#include "ui/picture.hpp"

namespace rally86 {

namespace {

constexpr int ticks_a_row = 2;

Point corner_of(Point tile) {
    return ChunksView::area.corner() +
           Point{tile.x * ChunksView::tile_cells.width, tile.y * ChunksView::tile_cells.height};
}

/// `offset` is from the tile's middle, in half pixels, and folded into one quarter.
bool in_shape(ChunksTile tile, Point offset) {
    const int far = std::max(offset.x, offset.y);
    switch (tile) {
    case ChunksTile::disc: return dot(offset, offset) <= 12 * 12;
    case ChunksTile::diamond: return offset.x + offset.y <= 14;
    case ChunksTile::square: return far <= 11 && far >= 7;
    case ChunksTile::cross: return far <= 11 && std::abs(offset.x - offset.y) <= 2;
    case ChunksTile::none: break;
    }
    return false;
}

enum class TileLook : std::uint8_t { plain, lit, under_cursor };

/// A plain tile is a block with its shape cut out. A lit one is the shape inside an outline.
Picture tile_picture(ChunksTile tile, TileLook look) {
    return Picture::where(ChunksView::tile_cells, [=](Point pixel) {
        const Point offset{std::abs(2 * pixel.x - 23), std::abs(2 * pixel.y - 19)};
        const bool in_block = offset.x < 23 && offset.y < 19 && offset.x + offset.y < 38;
        const bool edge = offset.x > 19 || offset.y > 15;
        if (look == TileLook::under_cursor) {
            return edge ? offset.x > 11 && offset.y > 7 : in_shape(tile, offset);
        }
        return look == TileLook::lit ? in_shape(tile, offset) || (in_block && edge)
                                     : in_block && !in_shape(tile, offset);
    });
}

void draw_tile(Canvas& canvas, Point corner, ChunksTile tile, TileLook look) {
    static constexpr std::array colours{Colour::dim, Colour::first, Colour::second, Colour::good,
                                        Colour::obstacle};
    static const auto pictures = [] {
        std::vector<Picture> all;
        all.reserve(3 * colours.size());
        for (int index = 0; index < 3 * count_of(colours); ++index) {
            all.push_back(
                tile_picture(static_cast<ChunksTile>(index / 3), static_cast<TileLook>(index % 3)));
        }
        return all;
    }();
    const Colour colour = item(colours, static_cast<int>(tile));
    item(pictures, static_cast<int>(tile) * 3 + static_cast<int>(look))
        .stamp(canvas, corner,
               {look == TileLook::under_cursor ? Colour::text : colour, Colour::background});
}

} // namespace

void ChunksView::start_motion(std::vector<TileMove> moves) {
    moves_ = std::move(moves);
    ticks_ = deepest_fall_ = 0;
    for (const TileMove move : moves_) {
        deepest_fall_ = std::max(deepest_fall_, (move.to.y - move.from.y) * tile_cells.height);
    }
}

Point ChunksView::place_of(TileMove move) const {
    const Point from = corner_of(move.from);
    const Point to = corner_of(move.to);
    return {std::max(from.x - std::max(ticks_ - deepest_fall_ * ticks_a_row, 0), to.x),
            std::min(from.y + ticks_ / ticks_a_row, to.y)};
}

void ChunksView::tick() {
    ticks_ += moving() ? 1 : 0;
    if (std::ranges::all_of(
            moves_, [this](TileMove move) { return place_of(move) == corner_of(move.to); })) {
        moves_.clear();
    }
}

void ChunksView::draw(Canvas& canvas, const ChunksBoard& board, const std::vector<Point>& lit_group,
                      Point cursor) const {
    canvas.panel(area.inset(-1, -1), {}, Colour::kerb);
    canvas.fill(area, Colour::background);
    if (moving()) {
        for (const TileMove move : moves_) {
            if (area.contains(place_of(move))) {
                draw_tile(canvas, place_of(move), board[move.to], TileLook::plain);
            }
        }
        return;
    }
    for (const Point cell : board.area()) {
        if (cell == cursor) {
            draw_tile(canvas, corner_of(cell), board[cell], TileLook::under_cursor);
        } else if (board[cell] != ChunksTile::none) {
            draw_tile(canvas, corner_of(cell), board[cell],
                      contains(lit_group, cell) ? TileLook::lit : TileLook::plain);
        }
    }
}

} // namespace rally86
