#include "games/chunks/chunks_rules.hpp"

#include "games/chunks/chunks_deal.hpp"

namespace rally86 {

std::vector<Point> group_at(const ChunksBoard& board, Point cell) {
    std::vector<Point> group =
        board[cell] != ChunksTile::none ? joined_cells(board, cell) : std::vector<Point>{};
    return group.size() >= 2 ? group : std::vector<Point>{};
}

std::vector<TileMove> remove_group(ChunksBoard& board, const std::vector<Point>& group) {
    for (const Point cell : group) {
        board[cell] = ChunksTile::none;
    }
    const auto [width, height] = board.size();
    ChunksBoard settled{board.size()};
    std::vector<TileMove> moves;
    for (int x = 0, column = 0; x < width; ++x) {
        Point to{column, height - 1};
        for (Point from{x, height - 1}; from.y >= 0; --from.y) {
            if (board[from] != ChunksTile::none) {
                settled[to] = board[from];
                moves.push_back({from, to});
                --to.y;
            }
        }
        column += to.y < height - 1 ? 1 : 0;
    }
    board = std::move(settled);
    return moves;
}

bool ChunksGame::over() const {
    for (const Point cell : board.area()) {
        const auto matches = [&](Point step) {
            return board.value_or(cell + step, ChunksTile::none) == board[cell];
        };
        if (board[cell] != ChunksTile::none && (matches({1, 0}) || matches({0, 1}))) {
            return false;
        }
    }
    return true;
}

std::vector<TileMove> ChunksGame::choose(Point cell) {
    const std::vector<Point> group = group_at(board, cell);
    score += worth_of(count_of(group));
    std::vector<TileMove> moves = remove_group(board, group);
    if (moves.empty()) { // No tile is left.
        ++level;
        board = deal_chunks(++board_number).board;
        for (const Point place : board.area()) {
            moves.push_back({place - Point{0, chunks_size.height}, place});
        }
    }
    return moves;
}

ChunksGame new_chunks_game(Seed board_number) {
    return {board_number, deal_chunks(board_number).board};
}

} // namespace rally86
