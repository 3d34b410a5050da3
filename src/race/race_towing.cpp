#include "race/active_turn.hpp"

namespace rally86 {

namespace {

/// The cells that a tow pulls a car in one of its turns.
constexpr int cells_of_a_tow = 2;

/// The step that a tow would make from a standstill, or nullopt if it would let go.
std::optional<Point> tow_step(const Race& race, CarId id) {
    const std::optional<Move> move = race.mode().quickest_move(race, id);
    if (!move || !race.mode().may_tow(*move)) {
        return std::nullopt;
    }
    return move->passage != nullptr ? move->passage->hops.front().step() : move->to - move->from;
}

void tow_by_cells(ActiveTurn& turn) {
    Car& car = turn.car;
    car.hollow = !turn.race.setup().solo();
    const auto next_step = [&] { return car.sliding ? car.heading : tow_step(turn.race, turn.id); };
    TravelEnd ending = TravelEnd::free;
    std::optional<Point> step = next_step();
    // Only a slide can fail to move the car, and that ends the slide, so the loop ends.
    for (; step && count_of(turn.log.path) < cells_of_a_tow && !car.finished_at;
         step = next_step()) {
        ending = travel(turn, *step, Oil::ignored);
        car.sliding = ending == TravelEnd::sliding;
        if (const auto aside =
                ending == TravelEnd::blocked ? turn.race.graze_for(turn.id, *step) : std::nullopt) {
            ending = travel(turn, *aside, Oil::ignored);
            car.sliding = turn.race.ground_among({}).slides_after_graze(ending);
            ++car.grazes_in_slide;
        }
        if (!car.sliding) {
            car.end_slide();
        }
    }
    if (!step) {
        car.kit.tow_left = 0;
    }
    if (car.kit.tow_left == 0 && ending == TravelEnd::in_mud) {
        stall(turn, 1);
    }
}

void tow_by_passages(ActiveTurn& turn) {
    Car& car = turn.car;
    for (int moves = 0; moves < 2 && !car.finished_at; ++moves) {
        if (const std::optional<Move> move = turn.race.mode().quickest_move(turn.race, turn.id)) {
            car.hollow = !turn.race.setup().solo();
            move->for_each_hop([&](Hop hop) {
                turn.log.path.push_back(hop);
                make_hop(turn, hop);
            });
        }
    }
}

} // namespace

bool Race::can_be_towed(CarId id) const {
    return ruleset_.tow == Tow::by_passages || tow_step(*this, id).has_value();
}

bool leaves_flag_to_driver(Move move, const Reach& to_flag, Point flag) {
    constexpr int moves_left_to_driver = 4;
    bool too_near = to_flag.moves_at(move.to) < moves_left_to_driver;
    // A slide or a jump can pass the flag on its way, and an assisted car takes it from beside.
    move.for_each_hop([&](Hop hop) { too_near = too_near || distance(hop.to, flag) <= 1; });
    return !too_near;
}

void tow(ActiveTurn& turn) {
    --turn.car.kit.tow_left;
    turn.rules.tow == Tow::by_cells ? tow_by_cells(turn) : tow_by_passages(turn);
}

} // namespace rally86
