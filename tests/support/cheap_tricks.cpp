#include "support/cheap_tricks.hpp"

#include "drivers/simulation.hpp"

namespace rally86 {

namespace {

/// Steps that lead from a cell back to it.
using Loop = std::vector<Point>;

std::vector<Loop> loops_for(Trick trick) {
    if (trick == Trick::circling_a_post) {
        return {{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    }
    std::vector<Loop> loops;
    for (const Point step : all_steps) {
        if (trick == Trick::rocking_in_a_corner) {
            loops.push_back({step, -step});
            continue;
        }
        for (const Point out : all_steps) {
            loops.push_back({out, -out, step, -step});
        }
    }
    return loops;
}

bool suits(Trick trick, const Terrain& terrain, Point start, const Loop& loop) {
    Point at = start;
    int longest = 0;
    for (const Point step : loop) {
        const std::optional<Move> move = terrain.move(at, step);
        if (!move || move->turns() > 1) {
            return false;
        }
        longest = std::max(longest, distance(at, move->to));
        at = move->to;
    }
    const auto walls = std::ranges::count_if(
        all_steps, [&](Point step) { return !terrain.open.contains(start + step); });
    switch (trick) {
    case Trick::rocking_in_a_corner: return at == start && walls >= 4;
    case Trick::shuttling_in_a_tunnel: return at == start && longest > jump_length;
    case Trick::circling_a_post: break;
    }
    return at == start && !terrain.open.contains(start + Point{1, 0});
}

class TrickPlayer {
public:
    TrickPlayer(const Race& race, Trick trick)
        : trick_(trick), chaser_(race, CarId::first, Level::five) {
        find_places(race);
    }

    bool has_place() const { return !places_.empty(); }

    CarInput operator()(const Race& race) {
        const Car& car = race.car(CarId::first);
        const CarInput usual = chaser_.drive(race);
        if (race.mode().carrier() != CarId::first) {
            loop_.clear();
            return usual;
        }
        if (car.held || car.stall > 0) {
            return {};
        }
        if (obstacles_ != race.field().obstacles) {
            find_places(race);
        }
        if (loop_.empty() && places_.contains(car.at)) {
            loop_ = places_.at(car.at);
        }
        if (loop_.empty()) {
            return keys_to_place(race);
        }
        const Point step = loop_.front();
        if (!race.can_step(CarId::first, step)) {
            return {};
        }
        loop_.erase(loop_.begin());
        return CarInput::towards(step);
    }

private:
    void find_places(const Race& race) {
        const Terrain& terrain = race.field().terrain;
        const std::vector<Loop> loops = loops_for(trick_);
        CellSet cells;
        places_.clear();
        flood(terrain, race.car(CarId::first).at).for_each([&](Point cell) {
            const bool may_suit =
                trick_ != Trick::shuttling_in_a_tunnel || terrain.is_feature(cell);
            for (std::size_t index = 0; may_suit && index < loops.size(); ++index) {
                if (suits(trick_, terrain, cell, loops[index])) {
                    places_.emplace(cell, loops[index]);
                    cells.insert(cell);
                }
            }
        });
        to_place_ = std::make_shared<const Reach>(Reach::to(terrain, cells));
        obstacles_ = race.field().obstacles;
    }

    CarInput keys_to_place(const Race& race) const {
        const Point at = race.car(CarId::first).at;
        const std::optional<Move> move = to_place_->move_nearer(race.field().terrain, at, at);
        if (!move) {
            return {};
        }
        return CarInput::towards(move->passage != nullptr ? move->passage->hops.front().step()
                                                          : move->to - at);
    }

    Trick trick_;
    Driver chaser_;
    std::map<Point, Loop> places_;
    std::shared_ptr<const Reach> to_place_;
    CellSet obstacles_;
    /// The steps that are left of the loop that it is driving.
    Loop loop_;
};

} // namespace

std::optional<Race> race_with_trick(const RaceSetup& setup, Trick trick, Level rival) {
    RaceSession session = computer_session(setup, {{rival, rival}});
    const TrickPlayer player{session.race(), trick};
    if (!player.has_place()) {
        return std::nullopt;
    }
    session.set_source(CarId::first, player);
    play_out(session);
    return session.race();
}

} // namespace rally86
