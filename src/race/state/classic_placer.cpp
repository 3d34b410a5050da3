#include "race/state/classic_placer.hpp"

#include "race/setup/default_arena.hpp"
#include "track/cells/reach.hpp"

namespace rally86 {

namespace {
constexpr std::uint16_t register_at_power_on = 12398;
constexpr int most_draws = 2000;
} // namespace

ClassicDraws::ClassicDraws(Seed seed)
    : register_((seed & 0x7FFFU) == 0 ? register_at_power_on : static_cast<std::uint16_t>(seed)) {}

void ClassicDraws::shift(int times) {
    for (; times > 0; --times) {
        const unsigned old = register_;
        const unsigned bit_14 = (old >> 14U) & 1U;
        const unsigned bit_13 = (old >> 13U) & 1U;
        const unsigned feedback = bit_14 ^ bit_13;
        register_ = static_cast<std::uint16_t>((old << 1U) | feedback);
    }
}

// The high byte is a row and the low byte a column, each counted from 32. A column that is too
// far right runs on into the rows below.
Point ClassicDraws::next() {
    constexpr Range row_codes{32, 159};
    constexpr Range column_codes{32, 160};
    shift(16);
    while (!row_codes.contains(register_ / 256)) {
        shift(256);
    }
    const int high = register_ / 256;
    const int low = register_ % 256;
    const int row = high - row_codes.least;
    const int column = column_codes.contains(low) ? low - column_codes.least : 0;
    const int rows_run_on = column / classic_field.width;
    return {column % classic_field.width, (row + rows_run_on) % classic_field.height};
}

std::optional<Point> ClassicPlacer::set_up(Field& field, const Contenders& contenders,
                                           int obstacles) {
    const CellSet cars = cells_of(contenders);
    // The score plates and the cars come after the obstacles, and replace those that lie there.
    CellSet free;
    for (const Point cell : Rect::of(classic_field.size()).inset(1, 1)) {
        free.insert(cell);
    }
    for (; obstacles > 0; --obstacles) {
        if (const auto cell = draw_from(free)) {
            free.erase(*cell);
            if (field.terrain.open.contains(*cell) && !cars.contains(*cell)) {
                field.add_obstacle(*cell);
            }
        }
    }
    return reachable_flag(draw_from(free & field.terrain.open), field, cars);
}

std::optional<Point> ClassicPlacer::after_flag(Field& field, const Contenders& contenders,
                                               int obstacles) {
    const CellSet cars = cells_of(contenders);
    const std::optional<Point> flag = draw_from(field.terrain.open - cars);
    for (; obstacles > 0; --obstacles) {
        if (const auto cell = draw_from(field.terrain.open - cars - CellSet::of(flag))) {
            field.add_obstacle(*cell);
        }
    }
    return reachable_flag(flag, field, cars);
}

std::optional<Point> ClassicPlacer::draw_from(const CellSet& free) {
    for (int draw = 0; draw < most_draws; ++draw) {
        if (const Point cell = draws_.next(); free.contains(cell)) {
            return cell;
        }
    }
    return free.empty() ? std::nullopt : std::optional{free.cells().front()};
}

// The original could not go on from a flag that no car can take.
std::optional<Point> ClassicPlacer::reachable_flag(std::optional<Point> flag, const Field& field,
                                                   const CellSet& cars) {
    const CellSet reachable = Reach::from(field.terrain, cars).all() - cars;
    return reachable.empty() || (flag && reachable.contains(*flag)) ? flag : draw_from(reachable);
}

} // namespace rally86
