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

/// Places Rally's flags and obstacles so that driving wins them and not luck.
class FairPlacer {
public:
    /// `most_unfair` is `Ruleset::most_unfair_flag`.
    FairPlacer(Seed seed, int most_unfair) : random_(seed), most_unfair_(most_unfair) {}

    void set_up(RallyField& field, const Contenders& contenders, int obstacles);
    void after_flag(RallyField& field, const Contenders& contenders, int obstacles);

    void add_to(Checksum& sum) const { sum.add_wide(random_.state()); }
    friend bool operator==(FairPlacer, FairPlacer) = default;

private:
    void place_flag(RallyField& field, const Contenders& contenders);
    void place_obstacles(RallyField& field, const CellSet& cars, int count);

    Random random_;
    int most_unfair_;
};

} // namespace rally86
