#pragma once

#include "core/random.hpp"

#include <deque>
#include <optional>
#include <vector>

namespace rally86 {

struct Snake {
    /// Its cells, the head first.
    std::deque<Point> body;
    Point heading;
    /// Headings that it is yet to take.
    std::deque<Point> turns = {};
    int score = 0;
    bool dead = false;

    /// Queues a heading, unless two are waiting or it is straight on or straight back.
    void steer(Point step);
    /// Queues a quarter turn: -1 to its left, 1 to its right.
    void turn(int side);
};

/// One round of Snake, for one or as a duel.
struct SnakeRound {
    enum class Ending : std::uint8_t { died, filled, first_wins, second_wins, draw };

    Size size;
    std::vector<Snake> snakes;
    /// Absent when the field is full.
    std::optional<Point> rabbit;
    Random random;
    std::optional<Ending> ending = {};

    /// Moves every snake at once. Not to be called after the ending.
    void step();
};

SnakeRound new_snake_round(Size size, int players, Seed seed);

} // namespace rally86
