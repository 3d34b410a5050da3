#include "games/racing/hud/news.hpp"

#include "core/text.hpp"
#include "games/racing/hud/hud.hpp"
#include "games/racing/hud/way_back.hpp"
#include "screen/car_sprite.hpp"
#include "screen/livery.hpp"
#include "ui/raster.hpp"

namespace rally86 {

namespace {

constexpr int longest_news = 24;
/// The pixels from the middle of a car to just past its nose or its tail.
constexpr int half_a_car = 8;
/// The pixels between a tag's letters and its edge, which is a dark line.
constexpr int tag_padding = 2;
/// The picture without its top and bottom rows of cells.
constexpr Rect room_for_tags = Rect::of(picture_size).inset(0, cell_size.height);

/// A rival's news is of use only when it is about to win.
std::string words_for(const RaceView& view, CarId id, const Context& context) {
    const std::optional<News> news = view.commentary().news(view.race(), id);
    const bool is_shown = news && (view.own()[id] || news->concerns_all);
    return is_shown ? context.text(news->message) : "";
}

/// Where a tag goes for a car that has lately moved by `travel` pixels. It is behind the car and
/// above it, or below a car that drives up the screen. It moves over by degrees as the car turns.
Rect tag_place(Size size, Point car, Point travel) {
    constexpr int off_the_car = 15;
    // So much travel along an axis puts the tag as far over as it goes.
    constexpr int full_travel = 18;

    const int upwards = -travel.y - std::abs(travel.x) / 2;
    int down = Range{-off_the_car, off_the_car}.clamp((upwards - full_travel) * off_the_car * 3 /
                                                      full_travel);
    const Rect upright = Sprite::around(car + Point{0, down}, size);
    if (upright.y < room_for_tags.y || upright.bottom() > room_for_tags.bottom()) {
        down = -down;
    }
    // Level with the car, the tag must be clear of its tail. Higher or lower, it may reach over it.
    const int farthest_back =
        size.width / 2 + half_a_car - 2 * half_a_car * std::abs(down) / off_the_car;
    const int back = Range{-full_travel, full_travel}.clamp(travel.x) * farthest_back / full_travel;
    return Sprite::around(car + Point{-back, down}, size);
}

/// Where a tag goes for a car that has not set off. Cars start side by side, so it is straight
/// behind.
Rect place_behind(Size size, Point car, Point heading) {
    const Point away{size.width / 2 + half_a_car, size.height / 2 + half_a_car};
    return Sprite::around(car - Point{heading.x * away.x, heading.y * away.y}, size);
}

/// The direction that a car's tag keeps out of. For a lost car that is the way back, with its
/// arrows.
Point travel_to_avoid(const RaceView& view, CarId id) {
    constexpr int turns = 5;
    const Point travel =
        view.motion().recent_travel(id, turns * turn_ticks(view.race().setup().speed));
    return view.commentary().is_lost(view.race(), id) ? -travel : travel;
}

Rect kept_within(Rect area, Rect room) {
    area.x = std::clamp(area.x, room.x, room.right() - area.width);
    area.y = std::clamp(area.y, room.y, room.bottom() - area.height);
    return area;
}

/// The place, or the nearest above or below it that nothing else has. Tags may share their edges.
Rect nearest_free_place(Rect wish, const std::vector<Rect>& taken, bool prefers_above) {
    const auto is_free = [&taken](Rect area) {
        return std::ranges::all_of(
            taken, [area](Rect tag) { return intersection(area.inset(1, 1), tag).empty(); });
    };
    const int step = prefers_above ? -1 : 1;
    for (const int direction : {step, -step}) {
        Rect area = kept_within(wish, room_for_tags);
        for (; area == kept_within(area, room_for_tags); area.y += direction) {
            if (is_free(area)) {
                return area;
            }
        }
    }
    return kept_within(wish, room_for_tags);
}

void draw_tag_sprites(Canvas& canvas, Rect area, std::string_view words, Colour colour) {
    canvas.add({area, Filled{}, Colour::background});
    canvas.add({area.inset(1, 1), Filled{}, colour});
    Point corner = area.corner() + Point{tag_padding + 1, 1};
    for (const char32_t letter : decode(words)) {
        canvas.add({Rect::of(cell_size, corner), Glyph{letter}, Colour::background});
        corner.x += cell_size.width;
    }
}

void draw_tag_cells(Canvas& canvas, Rect area, std::string_view words, Colour colour) {
    const std::string padded = ' ' + std::string{words} + ' ';
    const Size size{width_of(padded), 1};
    const Point middle = cell_of_pixel(area.centred({1, 1}).corner());
    canvas.write(kept_within(Rect::of(size, middle - Point{size.width / 2, 0}), whole_screen),
                 padded, lit(colour));
}

} // namespace

void draw_news(Canvas& canvas, const RaceView& view, const Context& context,
               const PerCar<std::string>& reminders) {
    const Race& race = view.race();
    if (shows_only_the_original(race, context.settings) || race.over()) {
        return;
    }
    const Point origin = origin_of(race, context);
    draw_ways_back(canvas, view, context);
    const auto draw_tag = has_sprites(race, context.settings) ? draw_tag_sprites : draw_tag_cells;
    const auto pixel_of = [&](CarId id) {
        return corner_of_cell(origin) + view.motion().pose_of(id).pixel;
    };
    const auto room_of = [&](CarId id) {
        return Sprite::around(pixel_of(id), sign_bitmap(id, Bodywork::solid).size());
    };
    std::vector<Rect> taken;
    for (const CarId id : race.cars()) {
        if (!reminders[id].empty()) {
            taken.push_back(room_of(id));
        }
    }
    for (const CarId id : race.cars()) {
        const std::string news = words_for(view, id, context);
        const std::string words = shorten(news.empty() ? reminders[id] : news, longest_news);
        if (words.empty()) {
            continue;
        }
        const Size size{width_of(words) * cell_size.width + 2 * tag_padding + 1,
                        cell_size.height + 1};
        const Point car = pixel_of(id);
        const Rect wish = news.empty() ? place_behind(size, car, view.motion().pose_of(id).heading)
                                       : tag_place(size, car, travel_to_avoid(view, id));
        taken.push_back(room_of(id));
        taken.push_back(nearest_free_place(wish, taken, wish.y <= car.y));
        draw_tag(canvas, taken.back(), words, colour_of(id));
    }
}

} // namespace rally86
