#pragma once

#include "race/state/fair_placer.hpp"

#include <cstdint>

namespace rally86 {

/// The random cells of 1988, from a 16-bit shift register.
class ClassicDraws {
public:
    explicit ClassicDraws(Seed seed);

    Point next();

    void add_to(Checksum& sum) const { sum.add(register_); }
    friend bool operator==(ClassicDraws, ClassicDraws) = default;

private:
    void shift(int times);

    std::uint16_t register_;
};

/// Places Rally's flags and obstacles as the 1988 program does, on its own field.
class ClassicPlacer {
public:
    explicit ClassicPlacer(Seed seed) : draws_(seed) {}

    // Each adds obstacles to the field, and returns the new flag.
    std::optional<Point> set_up(Field& field, const Contenders& contenders, int obstacles);
    std::optional<Point> after_flag(Field& field, const Contenders& contenders, int obstacles);

    void add_to(Checksum& sum) const { draws_.add_to(sum); }
    friend bool operator==(ClassicPlacer, ClassicPlacer) = default;

private:
    std::optional<Point> draw_from(const CellSet& free);
    std::optional<Point> reachable_flag(std::optional<Point> flag, const Field& field,
                                        const CellSet& cars);

    ClassicDraws draws_;
};

} // namespace rally86
