#include "track/trace/spreading.hpp"

#include "track/trace/placing.hpp"

namespace rally86 {

namespace {

/// Roads are square brushes, so what parts them is the greater of the two distances.
double larger_axis(Vec way) {
    return std::max(std::abs(way.x), std::abs(way.y));
}

} // namespace

LineSpreader::LineSpreader(const Curve& line, std::vector<SelfCrossing> crossings, Vec gap)
    : gap_(gap), crossings_(std::move(crossings)) {
    for (const Vec place : line) {
        line_.push_back(place / gap);
    }
    for (int index = 0; index < count_of(line_); ++index) {
        along_.push_back(along_.back() +
                         larger_axis(item_round(line_, index + 1) - item(line_, index)));
    }
}

double LineSpreader::distance_along(int one, int other) const {
    const double direct = std::abs(item(along_, one) - item(along_, other));
    return std::min(direct, along_.back() - direct);
}

double LineSpreader::room_between(int one, int other) const {
    // These allow about a right angle at a bend, and half of one at a crossing.
    constexpr double room_per_bend = 0.58;
    constexpr double room_per_crossing = 0.4;
    double room = std::min(room_per_bend * distance_along(one, other), 1.0);
    for (const auto [first, second] : crossings_) {
        const double by_crossing =
            std::min(distance_along(one, first) + distance_along(other, second),
                     distance_along(one, second) + distance_along(other, first));
        room = std::min(room, room_per_crossing * by_crossing);
    }
    return room;
}

std::vector<LineSpreader::NearPair> LineSpreader::near_pairs(const Curve& line) const {
    constexpr double slack = 1.4;
    std::vector<NearPair> pairs;
    for (int one = 0; one < count_of(line); ++one) {
        for (int other = one + 2; other < count_of(line); ++other) {
            const double apart = larger_axis(item(line, one) - item(line, other));
            if (apart < slack) {
                if (const double room = room_between(one, other); apart < slack * room) {
                    pairs.push_back({one, other, room});
                }
            }
        }
    }
    return pairs;
}

/// Each point is pushed away from all that crowd it, by as much as the worst of them does.
Curve LineSpreader::pushes_on(const Curve& line, const std::vector<NearPair>& pairs) const {
    Curve pushes(line.size());
    std::vector<double> worst(line.size());
    for (const auto [one, other, room] : pairs) {
        const Vec way = item(line, one) - item(line, other);
        if (const double shortfall = room - larger_axis(way); shortfall > 0) {
            const Vec push = normalised(way) * shortfall;
            item(pushes, one) = item(pushes, one) + push;
            item(pushes, other) = item(pushes, other) - push;
            item(worst, one) = std::max(item(worst, one), shortfall);
            item(worst, other) = std::max(item(worst, other), shortfall);
        }
    }
    for (std::size_t index = 0; index < line.size(); ++index) {
        pushes[index] = normalised(pushes[index]) * worst[index];
    }
    for (const auto [first, second] : crossings_) {
        const Vec together = (item(line, second) - item(line, first)) * 2;
        item(pushes, first) = item(pushes, first) + together;
        item(pushes, second) = item(pushes, second) - together;
    }
    return pushes;
}

double LineSpreader::crowding() const {
    double sum = 0;
    for (const Vec push : pushes_on(line_, near_pairs(line_))) {
        sum += magnitude(push);
    }
    return sum / count_of(line_);
}

// It is the moves that are smoothed and not the line, so that corners keep their shape.
Curve LineSpreader::spread() const {
    constexpr int rounds = 120;
    constexpr int rounds_per_search = 8;
    constexpr double longest_move = 0.035;
    constexpr CurveBounds room = map_within({1.6, 1.6});
    const Vec least = room.least / gap_;
    const Vec most = room.most / gap_;
    Curve line = line_;
    Curve moves(line.size());
    std::vector<NearPair> pairs;
    for (int round = 0; round < rounds; ++round) {
        if (round % rounds_per_search == 0) {
            pairs = near_pairs(line);
        }
        // Wide smoothing first moves whole stretches, and narrow smoothing then settles them.
        const int reach = 2 + 8 * (rounds - round) / rounds;
        const Curve pushes = averaged(averaged(pushes_on(line, pairs), reach), reach);
        moves = averaged(moves, 1);
        for (std::size_t index = 0; index < line.size(); ++index) {
            const Vec push = pushes[index] * 0.6;
            const Vec to = line_[index] + moves[index] +
                           push * (longest_move / std::max(magnitude(push), longest_move));
            line[index] = {std::clamp(to.x, least.x, most.x), std::clamp(to.y, least.y, most.y)};
            moves[index] = line[index] - line_[index];
        }
    }
    for (Vec& place : line) {
        place = place * gap_;
    }
    return line;
}

} // namespace rally86
