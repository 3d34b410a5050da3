#pragma once

#include "core/random.hpp"
#include "core/short_list.hpp"
#include "race/state/field.hpp"
#include "track/cells/car_id.hpp"

namespace rally86 {

/// A car, as the placer sees it.
struct Contender {
    Point at;
    /// How far it should have to drive to the flag, where the leader's way is 100.
    int share = 100;
};

using Contenders = ShortList<Contender, all_cars.size()>;

CellSet cells_of(const Contenders& contenders);

/// Places an arena's flags and obstacles so that driving wins them and not luck.
class FairPlacer {
public:
    /// `most_unfair` is `Ruleset::most_unfair_flag`. If the map marks `spots`, flags go on those.
    FairPlacer(Seed seed, int most_unfair, const CellSet& spots)
        : random_(seed), most_unfair_(most_unfair), spots_(spots) {}

    // Each adds obstacles to the field, and returns the new flag.
    std::optional<Point> set_up(Field& field, const Contenders& contenders, int obstacles);
    std::optional<Point> after_flag(Field& field, const Contenders& contenders, int obstacles);
    /// Adds obstacles while no flag lies on the field.
    void add_obstacles(Field& field, const Contenders& contenders, int count) {
        place_obstacles(field, cells_of(contenders), std::nullopt, count);
    }
    /// A free cell a few moves from where a car has dropped the flag.
    std::optional<Point> drop_flag(const Field& field, const Contenders& contenders, Point from);

    void add_to(Checksum& sum) const { sum.add_wide(random_.state()); }
    bool operator==(const FairPlacer&) const = default;

private:
    std::optional<Point> place_flag(const Field& field, const Contenders& contenders);
    void place_obstacles(Field& field, const CellSet& cars, std::optional<Point> flag, int count);

    Random random_;
    int most_unfair_;
    CellSet spots_;
};

} // namespace rally86
