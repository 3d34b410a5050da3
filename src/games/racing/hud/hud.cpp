#include "games/racing/hud/hud.hpp"

#include "core/text.hpp"
#include "games/racing/hud/driver_blocks.hpp"
#include "race/setup/default_arena.hpp"
#include "screen/screen.hpp"

#include <fmt/format.h>

namespace rally86 {

Hud::Hud(Canvas& canvas, const RaceView& view, const Context& context)
    : writer_(canvas, view.race(), context), view_(view), context_(context),
      original_(context.settings.theme.look == Look::original),
      original_row_(view.race().track().layout.signs.size() == classic_field.size()
                        ? origin_of(view.race(), context).y
                        : 0) {}

int Hud::drivers_row() const {
    return original_ && original_row_ == 0 ? bottom_row.y : 0;
}

void Hud::draw_original_row() const {
    const Race& race = view_.race();
    const int left = original_row_ == 0 ? classic_field.x : origin_of(race, context_).x;
    const auto plate = [&](int column, const std::string& text, Colour ink, bool always) {
        const Point at{left + column, original_row_};
        if (always || !writer_.is_road(at)) {
            writer_.canvas().write(at, text, {ink, Colour::background});
        }
    };
    plate(0, fmt::format("$-{:02}.", race.car(CarId::first).score), Colour::first, true);
    plate(26, context_.text("race.speed_plate", race.setup().speed), Colour::text, false);
    if (!race.setup().solo()) {
        plate(59, fmt::format(".Ж-{:02}", race.car(CarId::second).score), Colour::second, true);
    }
}

void Hud::draw_drivers(const PerCar<std::string>& names,
                       const std::optional<HudAside>& aside) const {
    const Race& race = view_.race();
    if (original_ || race.setup().on_classic_field()) {
        draw_original_row();
    }
    if (shows_only_the_original(race, context_.settings)) {
        return;
    }
    Rect row = whole_screen.row(drivers_row());
    writer_.clear_margins(row.y);
    const auto write_at_end = [&](const std::string& text, Colour ink) {
        const std::string fitting = shorten(text, row.width / 3);
        row.width -= width_of(fitting) + 1;
        writer_.write({row.right(), row.y}, fitting, ink);
    };
    if (row.y == bottom_row.y) {
        write_at_end(' ' + clock_text(race), Colour::text);
    }
    if (aside) {
        write_at_end(context_.text(aside->message), aside->colour);
    }
    draw_driver_blocks(writer_.canvas(), row, view_, names, context_);
}

void Hud::draw_footer(const std::vector<KeyHint>& keys) const {
    const bool has_clock = !shows_only_the_original(view_.race(), context_.settings);
    if (has_clock && drivers_row() == bottom_row.y) {
        return;
    }
    writer_.clear_margins(bottom_row.y);
    Point at{1, bottom_row.y};
    for (const KeyHint& hint : keys) {
        writer_.write(at, hint.keys + ' ', Colour::accent);
        at.x += width_of(hint.keys) + 1;
        writer_.write(at, hint.action, Colour::dim);
        at.x += width_of(hint.action) + 2;
    }
    if (has_clock) {
        const std::string time = ' ' + clock_text(view_.race()) + ' ';
        const int middle = bottom_row.centred({width_of(time), 1}).x;
        writer_.write({std::min(std::max(middle, at.x), bottom_row.right() - width_of(time)), at.y},
                      time, Colour::text);
    }
    // The blocks of four drivers may have no room for the goal.
    const RaceSetup& setup = view_.race().setup();
    if (const std::string goal = context_.text(mode_of(setup.kind()).count, setup.goal);
        has_clock && setup.cars == count_of(all_cars)) {
        const std::string fitting = shorten(goal, bottom_row.width / 3);
        writer_.write({bottom_row.right() - 1 - width_of(fitting), at.y}, fitting, Colour::dim);
    }
}

bool shows_only_the_original(const Race& race, const Settings& settings) {
    return settings.theme.look == Look::original && race.ruleset().display_of_1988;
}

std::string clock_text(const Race& race) {
    return time_text(race.elapsed(),
                     race.setup().solo() ? Precision::hundredths : Precision::seconds);
}

} // namespace rally86
