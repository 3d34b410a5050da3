#pragma once

#include "core/random.hpp"
#include "race/rally_field.hpp"

namespace rally86 {

/// Places Rally's flags and obstacles so that driving wins them and not luck.
class FairPlacer {
public:
    explicit FairPlacer(Seed seed) : random_(seed) {}

    void set_up(RallyField& field, const CellSet& cars, int obstacles);
    void after_flag(RallyField& field, const CellSet& cars, int obstacles);

    void add_to(Checksum& sum) const { sum.add_wide(random_.state()); }
    friend bool operator==(FairPlacer, FairPlacer) = default;

private:
    void place_flag(RallyField& field, const CellSet& cars);
    void place_obstacles(RallyField& field, const CellSet& cars, int count);

    Random random_;
};

} // namespace rally86
