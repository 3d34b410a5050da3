#include "games/racing/hud/news.hpp"

#include "core/text.hpp"
#include "games/racing/hud/hud.hpp"
#include "screen/livery.hpp"
#include "ui/raster.hpp"

namespace rally86 {

namespace {

constexpr int longest_news = 24;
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

/// Where a tag goes for a car that has lately come by `way`. It is behind the car and above it, or
/// below a car that is climbing. It swings round by degrees as the way changes.
Rect tag_place(Size size, Point car, Point way) {
    constexpr int full_swing = 18;
    constexpr int off_the_car = 15;
    constexpr int half_a_car = 8;
    const int climb = -way.y - std::abs(way.x) / 2 - full_swing;
    int down = Range{-off_the_car, off_the_car}.clamp(climb * 3);
    if (car.y + down - size.height / 2 < room_for_tags.y ||
        car.y + down + size.height / 2 > room_for_tags.bottom()) {
        down = -down;
    }
    const int farthest =
        size.width / 2 + half_a_car - 2 * half_a_car * std::abs(down) / off_the_car;
    const int back = Range{-full_swing, full_swing}.clamp(way.x) * farthest / full_swing;
    return Sprite::around(car + Point{-back, down}, size);
}

/// Where a tag goes for a car that has not set off. Cars start side by side, so it is straight
/// behind.
Rect place_behind(Size size, Point car, Point heading) {
    constexpr int half_a_car = 8;
    const Point away{size.width / 2 + half_a_car, size.height / 2 + half_a_car};
    return Sprite::around(car - Point{heading.x * away.x, heading.y * away.y}, size);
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

/// Lights up a gate, and marks the quickest way to it.
void draw_way_to_gate(Canvas& canvas, Point origin, const Race& race, CarId id, char32_t digit) {
    constexpr int most_moves = 60;
    const Layout& layout = race.track().layout;
    CellSet gate;
    for (const Point cell : layout.signs.area()) {
        if (layout.signs[cell] == digit) {
            gate.insert(cell);
            canvas.put(origin + cell, digit, lit(Colour::good));
        }
    }
    Point at = race.car(id).at;
    const Reach way = Reach::to(layout.terrain, gate, at);
    const std::vector<Point> cells = gate.cells();
    for (int moves = 0; moves < most_moves; ++moves) {
        const auto move = way.move_nearer(layout.terrain, at, item(cells, count_of(cells) / 2));
        if (!move || gate.contains(at)) {
            return;
        }
        // Counted from the gate, the arrows stand still as the car comes.
        if (move->passage == nullptr && way.moves_at(at) % 2 == 0) {
            canvas.put(origin + at, arrow_for(move->to - at), {Colour::good});
        }
        at = move->to;
    }
}

} // namespace

void draw_news(Canvas& canvas, const RaceView& view, const Context& context,
               const PerCar<std::string>& reminders) {
    constexpr int turns_of_the_way = 5;
    const Race& race = view.race();
    if (shows_only_the_original(race, context.settings) || race.over()) {
        return;
    }
    const Point origin = origin_of(race, context);
    for (const CarId id : race.cars()) {
        if (const auto gate = view.commentary().missed_gate(id); gate && view.own()[id]) {
            draw_way_to_gate(canvas, origin, race, id, *gate);
        }
    }
    const auto draw_tag = has_sprites(race, context.settings) ? draw_tag_sprites : draw_tag_cells;
    const auto pixel_of = [&](CarId id) {
        return corner_of_cell(origin) + view.motion().pose_of(id).pixel;
    };
    std::vector<Rect> taken;
    for (const CarId id : race.cars()) {
        if (!reminders[id].empty()) {
            taken.push_back(Sprite::around(pixel_of(id), bitmap_named("car_e").size()));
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
        const Point way =
            view.motion().way_made(id, turns_of_the_way * turn_ticks(race.setup().speed));
        const Rect wish = news.empty() ? place_behind(size, car, view.motion().pose_of(id).heading)
                                       : tag_place(size, car, way);
        taken.push_back(nearest_free_place(wish, taken, wish.y <= car.y));
        draw_tag(canvas, taken.back(), words, colour_of(id));
    }
}

} // namespace rally86
