#include "games/racing/hud/driver_blocks.hpp"

#include "core/text.hpp"
#include "games/racing/hud/gauge.hpp"
#include "games/racing/hud/hud_writer.hpp"
#include "games/racing/view/item_sprites.hpp"
#include "games/racing/view/item_view.hpp"
#include "screen/livery.hpp"

#include <fmt/format.h>

#include <numeric>

namespace rally86 {

namespace {

/// The cells that each part of a block takes, with the space before it. A part may have none.
struct BlockColumns {
    static constexpr int sign = 2;
    /// An item's icon is two cells wide, and needs no space.
    static constexpr int icon = 2;

    PerCar<int> name;
    int place = 0;
    int score = 0;
    int item = 0;
    int gap = 0;

    int without_name() const { return sign + place + score + gap + item; }
};

std::string place_text(int place, const Context& context) {
    return context.text("race.place." + std::to_string(place));
}

std::string score_text(int score, int goal) {
    return fmt::format("{}/{}", score, goal);
}

/// Seconds or points behind, which is blank for the leader.
std::string gap_behind(const RaceView& view, CarId id, const Context& context) {
    const Commentary& commentary = view.commentary();
    if (commentary.place(id) == 1 || view.race().car(id).finished_at) {
        return {};
    }
    const Ticks time = std::min(commentary.time_gap(id), 999 * ticks_per_second);
    return view.race().gaps_are_moves() ? '+' + rough_seconds_text(time, context)
                                        : fmt::format("-{}", commentary.gap(id));
}

/// The columns that stay the same through a race, but for the names.
BlockColumns columns_for(const Race& race, const Context& context) {
    constexpr int widest_place = 4;
    const RaceSetup& setup = race.setup();
    const bool is_roomy = setup.cars <= 2;
    BlockColumns columns{.name = {}, .score = 1 + width_of(score_text(setup.goal, setup.goal))};
    // Classic laps are unchecked, so there is no telling how far a car has come.
    if (!setup.solo() && !laps_are_unchecked(setup.kind(), race.ruleset())) {
        for (int place = 1; place <= setup.cars; ++place) {
            columns.place = Range{columns.place, 1 + widest_place}.clamp(
                1 + width_of(place_text(place, context)));
        }
        columns.gap = is_roomy ? width_of(" +9.9") : 0;
    }
    // Where house rules take the boost away, the gauge still shows a stall.
    if (race.ruleset().action != Action::nothing || !setup.house.boost) {
        columns.item = is_roomy ? 1 + Boost::car_turns + BlockColumns::icon : BlockColumns::icon;
    }
    return columns;
}

int sum_of(const PerCar<int>& widths) {
    return std::reduce(widths.values.begin(), widths.values.end());
}

PerCar<int> widths_of_names(const Race& race, const PerCar<std::string>& names) {
    PerCar<int> widths;
    for (const CarId id : race.cars()) {
        widths[id] = 1 + std::min(width_of(names[id]), longest_name);
    }
    return widths;
}

/// Cut short, "Player 1" and "Player 2" would be alike. So they become "P1" and "P2".
PerCar<std::string> with_short_defaults(PerCar<std::string> names, const Context& context) {
    for (const Seat seat : all_seats) {
        std::ranges::replace(names.values, context.text(default_name(seat)),
                             context.text("name.short", static_cast<int>(seat) + 1));
    }
    return names;
}

/// A name cut to a width. If it would then read like another, it keeps its last letter.
std::string fitted_name(const PerCar<std::string>& names, CarId id, int width) {
    const std::u32string letters = decode(names[id]);
    const auto begins_alike = [&](CarId other) {
        return other != id &&
               decode(names[other])
                   .starts_with(letters.substr(0, static_cast<std::size_t>(width - 1)));
    };
    if (width > 2 && count_of(letters) > width && std::ranges::any_of(all_cars, begins_alike)) {
        return shorten(names[id], width - 1) + encode(letters.back());
    }
    return names[id];
}

class DriverBlock {
public:
    DriverBlock(const HudWriter& writer, const RaceView& view, CarId id, const Context& context)
        : writer_(writer), view_(view), id_(id), context_(context) {}

    void draw(Point at, const BlockColumns& columns, std::string_view name) const {
        const auto next = [&at](int width) {
            return Rect::of({width, 1}, std::exchange(at, at + Point{width, 0}));
        };
        const int place = view_.commentary().place(id_);
        draw_sign(next(BlockColumns::sign));
        write(next(columns.name[id_]), name, colour_of(id_));
        write(next(columns.place), place_text(place, context_),
              place == 1 ? Colour::accent : Colour::text);
        if (view_.commentary().did_not_finish(id_)) {
            write(next(columns.score + columns.item + columns.gap),
                  context_.text("race.did_not_finish"), Colour::dim);
            return;
        }
        draw_score(next(columns.score));
        draw_item_or_gauge(next(columns.item));
        write(next(columns.gap), gap_behind(view_, id_, context_), Colour::dim);
    }

private:
    /// Writes after the space that an area begins with.
    void write(Rect area, std::string_view text, Colour ink) const {
        writer_.clear(area);
        if (area.width > 1) {
            writer_.write(area.corner() + Point{1, 0}, shorten(text, area.width - 1), ink);
        }
    }

    // A letter's left stroke is at the very edge of its cell, so the cell before it adds a margin.
    void draw_sign(Rect area) const {
        constexpr Pattern margin =
            Pattern::where([](Point pixel) { return pixel.x == cell_size.width - 1; });
        writer_.canvas().put(area.corner(), margin, {colour_of(id_), Colour::panel});
        writer_.canvas().put(area.corner() + Point{1, 0}, sign_of(id_), lit(colour_of(id_)));
    }

    // The sign and the score are drawn even over the road.
    void draw_score(Rect area) const {
        const Race& race = view_.race();
        const int score = race.car(id_).score;
        const int goal = race.setup().goal;
        const bool shows_goal = area.width > width_of(score_text(goal, goal));
        const bool is_close = is_one_point_short(race, id_);
        writer_.clear(area);
        writer_.canvas().write(area, shows_goal ? score_text(score, goal) : std::to_string(score),
                               {is_close ? Colour::accent : Colour::text, Colour::panel},
                               Align::right);
    }

    void draw_item_or_gauge(Rect area) const {
        writer_.clear(area);
        if (area.empty() || writer_.has_road(area)) {
            return;
        }
        const Car& car = view_.race().car(id_);
        if (car.kit.item && !car.wrecked) {
            draw_item(area, *car.kit.item);
        } else if (view_.race().ruleset().has_boost() || car.wrecked || car.kit.tow_left > 0) {
            const int cells = area.width > Boost::car_turns ? Boost::car_turns : 1;
            draw_gauge(writer_.canvas(), {area.x + 1, area.y, cells, 1},
                       gauge_of(view_.race(), id_, view_.commentary()));
        }
    }

    void draw_item(Rect area, Item held) const {
        const int name_width = area.width - BlockColumns::icon;
        write({area.right() - name_width, area.y, name_width, 1},
              context_.text(message_for("item", held)), Colour::text);
        const Point cell = area.corner() + Point{1, 0};
        if (has_sprites(view_.race(), context_.settings)) {
            // With a cell to spare after it, the icon moves away from the score.
            const Point shift{name_width > 0 ? 2 : -2, 0};
            writer_.canvas().add(Sprite::of(icon_of(held), middle_of_cell(cell) + shift));
        } else {
            writer_.canvas().put(cell, glyph_of(held), {Colour::text});
        }
    }

    const HudWriter& writer_;
    const RaceView& view_;
    CarId id_;
    const Context& context_;
};

} // namespace

void draw_driver_blocks(Canvas& canvas, Rect row, const RaceView& view,
                        const PerCar<std::string>& names, const Context& context) {
    const Race& race = view.race();
    const int cars = race.setup().cars;
    BlockColumns columns = columns_for(race, context);
    columns.name = widths_of_names(race, names);
    const auto spare = [&] {
        return row.width - cars * columns.without_name() - sum_of(columns.name);
    };

    // Where room is short, default names give way first, then a long goal, and then the longest
    // names.
    const PerCar<std::string> shown = spare() >= 0 ? names : with_short_defaults(names, context);
    columns.name = widths_of_names(race, shown);
    if (const int digits = width_of(std::to_string(race.setup().goal));
        spare() < 0 && digits > 1 && cars == count_of(all_cars)) {
        columns.score = 1 + digits;
    }
    while (spare() < 0 && sum_of(columns.name) > 0) {
        --*std::ranges::max_element(columns.name.values);
    }
    if (spare() >= cars && columns.item == BlockColumns::icon) {
        ++columns.item;
    }

    const HudWriter writer{canvas, race, context};
    Point at = row.corner();
    for (const CarId id : race.cars()) {
        DriverBlock{writer, view, id, context}.draw(at, columns,
                                                    fitted_name(shown, id, columns.name[id] - 1));
        at.x += columns.without_name() + columns.name[id] + spare() / std::max(cars - 1, 1);
    }
}

std::string seconds_text(Ticks time, const Context& context) {
    const int tenths = time * 10 / ticks_per_second;
    return context.text("value.tenths", tenths / 10, tenths % 10);
}

std::string rough_seconds_text(Ticks time, const Context& context) {
    return time < 10 * ticks_per_second ? seconds_text(time, context)
                                        : std::to_string(time / ticks_per_second);
}

} // namespace rally86
