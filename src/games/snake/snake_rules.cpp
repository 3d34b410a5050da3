#include "games/snake/snake_rules.hpp"

#include "core/grid.hpp"

namespace rally86 {

namespace {

constexpr std::size_t most_queued_turns = 2;
constexpr int first_length = 3;

std::optional<Point> free_cell(SnakeRound& round) {
    Grid<char> taken{round.size};
    for (const Snake& snake : round.snakes) {
        for (const Point cell : snake.body) {
            taken[cell] = 1;
        }
    }
    std::vector<Point> free;
    for (const Point cell : taken.area()) {
        if (taken[cell] == 0) {
            free.push_back(cell);
        }
    }
    return free.empty() ? std::nullopt : std::optional{round.random.pick(free)};
}

std::optional<SnakeRound::Ending> ending_of(const SnakeRound& round) {
    using enum SnakeRound::Ending;
    const Snake& first = round.snakes.front();
    const Snake& second = round.snakes.back();
    if (!first.dead && !second.dead && round.rabbit) {
        return std::nullopt;
    }
    if (round.snakes.size() == 1) {
        return first.dead ? died : filled;
    }
    // On a full field the longer snake wins.
    const int lead = first.dead || second.dead
                         ? static_cast<int>(second.dead) - static_cast<int>(first.dead)
                         : first.score - second.score;
    if (lead == 0) {
        return draw;
    }
    return lead > 0 ? first_wins : second_wins;
}

} // namespace

void Snake::steer(Point step) {
    const Point last = turns.empty() ? heading : turns.back();
    if (turns.size() < most_queued_turns && step != Point{} && !is_diagonal(step) &&
        dot(step, last) == 0) {
        turns.push_back(step);
    }
}

void Snake::turn(int side) {
    const Point last = turns.empty() ? heading : turns.back();
    steer(Point{-last.y, last.x} * side);
}

void SnakeRound::step() {
    // All move, and only then is anything hit. So a cell that a tail has just left is safe.
    std::vector<Snake> moved = snakes;
    for (Snake& snake : moved) {
        if (!snake.turns.empty()) {
            snake.heading = snake.turns.front();
            snake.turns.pop_front();
        }
        snake.body.push_front(snake.body.front() + snake.heading);
        if (snake.body.front() == rabbit) {
            ++snake.score;
        } else {
            snake.body.pop_back();
        }
    }
    for (std::size_t index = 0; index < snakes.size(); ++index) {
        const Point head = moved[index].body.front();
        std::ptrdiff_t there = 0;
        for (const Snake& snake : moved) {
            there += std::ranges::count(snake.body, head);
        }
        snakes[index].dead = there > 1 || !Rect::of(size).contains(head);
        snakes[index].heading = moved[index].heading;
    }
    if (std::ranges::none_of(snakes, &Snake::dead)) {
        snakes = std::move(moved);
        if (snakes.front().body.front() == rabbit || snakes.back().body.front() == rabbit) {
            rabbit = free_cell(*this);
        }
    }
    ending = ending_of(*this);
}

SnakeRound new_snake_round(Size size, int players, Seed seed) {
    SnakeRound round{size, {}, {}, Random{seed}};
    const Point start{first_length, players == 1 ? size.height / 2 : size.height / 4};
    for (int player = 0; player < players; ++player) {
        // The second starts opposite the first, on another row.
        const Point head = player == 0 ? start : Point{size.width - 1, size.height - 1} - start;
        Snake snake{{}, {player == 0 ? 1 : -1, 0}};
        for (int part = 0; part < first_length; ++part) {
            snake.body.push_back(head - snake.heading * part);
        }
        round.snakes.push_back(snake);
    }
    round.rabbit = free_cell(round);
    return round;
}

} // namespace rally86
