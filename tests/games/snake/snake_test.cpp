#include "games/snake/snake_rules.hpp"
#include "games/snake/snake_screen.hpp"
#include "support/session.hpp"

namespace rally86 {

namespace {

using Ending = SnakeRound::Ending;
using Body = std::deque<Point>;
constexpr Point left{-1, 0};
constexpr Point right{1, 0};
constexpr Point up{0, -1};
constexpr Point down{0, 1};

SnakeRound round_of(std::vector<Snake> snakes, Point rabbit, Size size = {8, 8}) {
    return {size, std::move(snakes), rabbit, Random{1}};
}

std::optional<Ending> after_a_step(SnakeRound round) {
    round.step();
    return round.ending;
}

} // namespace

TEST_CASE("a snake grows by each rabbit, and the next appears on a free cell") {
    SnakeRound round = round_of({{{{1, 0}, {0, 0}}, right}}, {2, 0}, {4, 1});
    round.step();
    CHECK(round.snakes[0].body == Body{{2, 0}, {1, 0}, {0, 0}});
    CHECK(round.snakes[0].score == 1);
    CHECK(round.rabbit == Point{3, 0});
    CHECK(after_a_step(round) == Ending::filled);
}

TEST_CASE("two turns are queued at most, and none reverses the snake") {
    SnakeRound round = round_of({{{{3, 3}, {2, 3}, {1, 3}}, right}}, {7, 7});
    for (const Point way : {left, right, up, down, left, down}) {
        round.snakes[0].steer(way);
    }
    for (int step = 0; step < 3; ++step) {
        round.step();
    }
    CHECK(round.snakes[0].body == Body{{1, 2}, {2, 2}, {3, 2}});
}

TEST_CASE("two buttons turn a snake to its own left and right") {
    Snake snake{{{3, 3}}, down};
    snake.turn(-1);
    snake.turn(1);
    CHECK(snake.turns == Body{right, down});
}

TEST_CASE("a snake dies on the edge and on itself, but may follow its own tail") {
    CHECK(after_a_step(round_of({{{{0, 0}}, left}}, {7, 7})) == Ending::died);
    Snake ring{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}, down};
    CHECK_FALSE(after_a_step(round_of({ring}, {7, 7})));
    ring.body.push_back({0, 2});
    CHECK(after_a_step(round_of({ring}, {7, 7})) == Ending::died);
}

TEST_CASE("each ending of a duel") {
    const Snake east{{{2, 2}, {1, 2}, {0, 2}}, right};
    const auto against = [&](const Snake& second) {
        return after_a_step(round_of({east, second}, {7, 7}));
    };
    CHECK(against({{{4, 2}, {5, 2}}, left}) == Ending::draw); // Both into one cell.
    CHECK(against({{{3, 2}, {4, 2}}, left}) == Ending::draw); // Each into the other's head.
    CHECK(against({{{2, 3}, {2, 4}}, up}) == Ending::first_wins);
    CHECK(against({{{3, 1}, {3, 2}, {3, 3}}, up}) == Ending::second_wins);
    CHECK(against({{{7, 0}}, right}) == Ending::first_wins);
    CHECK_FALSE(against({{{0, 3}, {0, 4}}, up})); // Into the cell that a tail is leaving.
    CHECK(after_a_step(round_of({{{{1, 0}, {0, 0}}, right}, {{{1, 1}, {2, 1}, {2, 1}}, left}},
                                {2, 0}, {3, 2})) == Ending::first_wins);
}

TEST_CASE("a new round of Snake starts two seconds after the last, by either kind of steering") {
    for (const bool two_buttons : {false, true}) {
        Session session;
        session.choose("More games");
        session.choose("Snake");
        session.choose("Steering", two_buttons ? Key::right : Key::tab);
        session.choose("Start");
        session.wait_for_countdown();
        session.press(two_buttons ? Key::right : Key::down);
        session.wait(4 * 32); // The bottom edge is four steps away, and the right one thirteen.
        CHECK_SHOWS(session, session.text("snake.next_round"));
        session.wait(2 * ticks_per_second - 10);
        CHECK_SHOWS(session, session.text("snake.next_round"));
        session.wait(10);
        CHECK_FALSE(session.shows(session.text("snake.next_round")));
    }
}

TEST_CASE("a round of Snake that is suspended has its record at once, and only one at its end") {
    const SnakeOptions options;
    const auto way_to_rabbit = [&options](Seed seed) {
        const SnakeRound round = new_snake_round(options.field_size(), 1, seed);
        return round.rabbit.value() - round.snakes.front().body.front();
    };
    Seed seed = 1;
    while (way_to_rabbit(seed) != right) {
        ++seed;
    }
    Session session;
    session.context().open(std::make_shared<SnakeScreen>(session.context(), options, seed));
    session.wait_for_countdown();
    session.wait(2 * options.step_time());
    session.app().suspend();
    CHECK(load_records(session.context().store, options.table()).size() == 1);
    session.wait(16 * options.step_time());
    CHECK(load_records(session.context().store, options.table()).size() == 1);
}

TEST_CASE("a duel ends when one snake has won its number of rounds") {
    Session session;
    session.choose("More games");
    session.choose("Snake");
    session.choose("Players");
    session.choose("Rounds to win", Key::left);
    session.press({Key::left, Key::left});
    session.choose("Start");
    session.wait_for_countdown();
    for (const char* after : {"next round", "settles"}) {
        session.press(Key::s); // Into the bottom edge, long before the other meets a side.
        session.wait_for(after);
        while (session.shows(after)) {
            session.wait(1);
        }
    }
    CHECK_SHOWS(session, "Player 2 takes the duel, 0:2");
    session.choose("Again");
    CHECK_SHOWS(session, "won 0/2");
}

TEST_CASE("a gamepad's top button opens Snake's help in play") {
    Session session;
    session.open("snake");
    for (const Key key : {Key::gamepad_south, Key::gamepad_north}) {
        session.press_on(0, key);
    }
    CHECK_SHOWS(session, session.text("help.snake.title"));
}

} // namespace rally86
