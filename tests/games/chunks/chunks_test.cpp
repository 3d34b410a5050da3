#include "games/chunks/chunks_deal.hpp"
#include "games/chunks/chunks_screen.hpp"
#include "support/session.hpp"

namespace rally86 {

namespace {

ChunksBoard board_of(std::initializer_list<std::string_view> rows) {
    ChunksBoard board{{count_of(*rows.begin()), count_of(rows)}};
    for (const Point cell : board.area()) {
        board[cell] = static_cast<ChunksTile>(
            std::string_view{".abcd"}.find(item(item(rows, cell.y), cell.x)));
    }
    return board;
}

void click_tile(Session& session, Point tile) {
    session.click(ChunksView::area.corner() + Point{tile.x * ChunksView::tile_cells.width,
                                                    tile.y * ChunksView::tile_cells.height});
}

void start_board_7(Session& session) {
    session.choose("More games");
    session.choose("Chunks");
    session.choose("by its number");
    session.type("7");
    session.press(Key::enter);
}

} // namespace

TEST_CASE("a group scores the square of one less than its tiles, and the tiles above it fall") {
    ChunksGame game{1, board_of({"cbd", "aab", "baa"})};
    game.choose({0, 1});
    CHECK(game.score == 9);
    CHECK(game.board == board_of({"...", "c.d", "bbb"}));
}

TEST_CASE("columns close up to the left") {
    ChunksGame game{1, board_of({".aa.d", "baacb"})};
    game.choose({1, 0});
    CHECK(game.board == board_of({"..d..", "bcb.."}));
    CHECK(game.over());
}

TEST_CASE("a single tile, or tiles that touch by a corner, cannot be chosen") {
    ChunksGame game{1, board_of({"ab", "ba"})};
    game.choose({0, 0});
    CHECK(game.score == 0);
    CHECK(game.board == board_of({"ab", "ba"}));
}

TEST_CASE("200 dealt boards are full, and each is cleared by its solution") {
    for (Seed number = 1; number <= 200; ++number) {
        ChunksGame game = new_chunks_game(number);
        for (const ChunksTile tile : all_tiles) {
            REQUIRE(std::ranges::count(game.board.values(), tile) > 15);
        }
        REQUIRE_FALSE(contains(game.board.values(), ChunksTile::none));
        for (const Point cell : deal_chunks(number).solution) {
            REQUIRE(game.level == 1);
            REQUIRE(group_at(game.board, cell).size() >= 2);
            game.choose(cell);
        }
        REQUIRE(game.level == 2);
        REQUIRE(game.score > 0);
        REQUIRE(game.board == deal_chunks(number + 1).board);
    }
}

TEST_CASE("a board's number gives the same board for ever") {
    const ChunksBoard board = deal_chunks(1988).board;
    std::string row;
    for (const Point cell : board.area().row(10)) {
        row += ".abcd"[static_cast<int>(board[cell])];
    }
    CHECK(row == "dcccddcabcdcacbc");
}

TEST_CASE("the top ten of Chunks survives a restart, and takes no game that used undo") {
    for (const bool undo : {false, true}) {
        Session session;
        start_board_7(session);
        ChunksGame game = new_chunks_game(7);
        for (const Point tile : deal_chunks(7).solution) {
            game.choose(tile);
            click_tile(session, tile);
        }
        CHECK_SHOWS(session, "level 2");
        if (undo) {
            session.press({ctrl(Key::z), ctrl(Key::y)});
            CHECK_SHOWS(session, "not ranked");
        }
        session.press(Key::e);
        session.choose("Leave the game");
        if (!undo) { // The name is picked with a gamepad.
            for (const Key key :
                 {Key::gamepad_right, Key::gamepad_south, Key::gamepad_south, Key::gamepad_start}) {
                session.press_on(0, key);
            }
        }
        session.kill_and_restart();
        CHECK(load_records(session.context().store, chunks_table()) ==
              std::vector<Record>(undo ? 0 : 1, {"BB", game.score}));
    }
}

TEST_CASE("a game of Chunks that goes on after the question of a name keeps its final score") {
    Session session;
    start_board_7(session);
    ChunksGame game = new_chunks_game(7);
    const std::vector<Point> solution = deal_chunks(7).solution;
    for (const Point tile : {solution[0], solution[1]}) {
        game.choose(tile);
        click_tile(session, tile);
        session.press(Key::e);
        session.choose("Leave the game");
        CHECK_SHOWS(session, "your name");
        session.press(Key::escape);
    }
    session.kill_and_restart();
    CHECK(load_records(session.context().store, chunks_table()) ==
          std::vector<Record>{{"Player 1", game.score}});
}

TEST_CASE(
    "a game of Chunks that is suspended and never closed has one record, with its last score") {
    Session session;
    start_board_7(session);
    ChunksGame game = new_chunks_game(7);
    const std::vector<Point> solution = deal_chunks(7).solution;
    for (const Point tile : {solution[0], solution[1]}) {
        game.choose(tile);
        click_tile(session, tile);
        session.app().suspend();
    }
    session.kill_and_restart();
    CHECK(load_records(session.context().store, chunks_table()) ==
          std::vector<Record>{{"Player 1", game.score}});
}

} // namespace rally86
