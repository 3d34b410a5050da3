#include "games/racing/play/start_guide.hpp"

#include "core/text.hpp"
#include "games/racing/view/hud.hpp"

#include <limits>

namespace rally86 {

namespace {

constexpr int arrow_cells = 12;
constexpr Rect between_rows = whole_screen.inset(0, 1);

/// Hands out parts of the screen that nothing else has.
class FreeSpace {
public:
    void take(Rect area) {
        for (const Point at : area) {
            if (whole_screen.contains(at)) {
                taken_.insert(at);
            }
        }
    }
    void take(Point at) { take({at.x, at.y, 1, 1}); }

    /// The first of the wishes that is free once pushed onto the screen, or else the free place
    /// that is nearest to the first.
    Rect claim(std::initializer_list<Rect> wishes) {
        const auto found =
            std::ranges::find_if(wishes, [this](Rect wish) { return is_free(on_screen(wish)); });
        const Rect area =
            found != wishes.end() ? on_screen(*found) : nearest_free(on_screen(*wishes.begin()));
        take(area);
        return area;
    }

    bool is_free(Rect area) const {
        for (const Point at : area) {
            if (taken_.contains(at)) {
                return false;
            }
        }
        return true;
    }

private:
    static Rect on_screen(Rect area) {
        // A translation may be of any length.
        area.width = std::min(area.width, between_rows.width);
        area.x = std::clamp(area.x, 0, between_rows.right() - area.width);
        area.y = std::clamp(area.y, between_rows.y, between_rows.bottom() - area.height);
        return area;
    }
    Rect nearest_free(Rect wish) const {
        Rect best = wish;
        int least = std::numeric_limits<int>::max();
        for (const Point corner : between_rows) {
            const Rect area = on_screen(Rect::of(wish.size(), corner));
            // A row is about as high as two columns are wide.
            const int away = std::abs(area.x - wish.x) + 2 * std::abs(area.y - wish.y);
            if (away < least && is_free(area)) {
                best = area;
                least = away;
            }
        }
        return best;
    }

    CellSet taken_;
};

std::vector<std::string> callout_lines(const Match& match, CarId id, const Context& context) {
    const std::string mark = encode(sign_of(id)) + ' ';
    const auto seat = match.seat_of(id);
    if (!seat) {
        return {mark + driver_name(match, id, context)};
    }
    const Controllers controllers = context.controllers(match.people());
    std::vector<std::string> lines{mark + context.text(controllers.steering_label(*seat))};
    if (const Action action = match.setup.ruleset().action; action != Action::nothing) {
        lines.push_back(
            context.text(action_hint(action, controllers.label(*seat, Control::action))));
    }
    return lines;
}

void draw_callout(Canvas& canvas, FreeSpace& space, Point car, bool prefers_below,
                  const std::vector<std::string>& lines, Colour colour) {
    int width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, width_of(line) + 2);
    }
    const int height = count_of(lines);
    const Rect above{car.x - width / 2, car.y - 1 - height, width, height};
    const Rect below{above.x, car.y + 2, width, height};
    const Rect area = prefers_below ? space.claim({below, above}) : space.claim({above, below});
    canvas.fill(area, colour);
    for (int row = 0; row < height; ++row) {
        canvas.write(area.row(row), item(lines, row), {Colour::background}, Align::centre);
    }

    const int down = static_cast<int>(car.y >= area.bottom()) - static_cast<int>(car.y < area.y);
    const Point towards = down != 0 ? Point{0, down} : Point{car.x < area.x ? -1 : 1, 0};
    const auto way = std::ranges::find(straight_steps, towards) - straight_steps.begin();
    if (const Point at = car - towards; space.is_free({at.x, at.y, 1, 1})) {
        space.take(at);
        canvas.put(at, item(std::u32string_view{U"▶▼◀▲"}, static_cast<int>(way)), {colour});
    }
}

} // namespace

void draw_start_guide(Canvas& canvas, const Race& race, const Match& match,
                      const Countdown& countdown, const Context& context) {
    const Point origin = origin_of(race, context);
    FreeSpace space;
    for (const CarId id : race.cars()) {
        const Car& car = race.car(id);
        const auto& circuit = race.track().circuit;
        const Route way =
            circuit ? way_ahead(*circuit, car.at, car.lap, arrow_cells) : Route{car.at};
        for (int index = 0; index < count_of(way); ++index) {
            const Point at = origin + item(way, index);
            space.take(at);
            if (index > 0 && index % 2 == 0 && is_bare_road(canvas[at])) {
                canvas.put(at, arrow_for(item(way, index) - item(way, index - 1)), {colour_of(id)});
            }
        }
    }
    if (const auto flag = race.flag()) {
        const Point at = origin + *flag;
        space.take({at.x - 2, at.y, 5, 1});
        canvas.put(at - Point{2, 0}, U'▶', {Colour::flag});
        canvas.put(at + Point{2, 0}, U'◀', {Colour::flag});
    }
    for (const CarId id : race.cars()) {
        const Point at = race.car(id).at;
        const auto is_above = [&](CarId rival) { return race.car(rival).at.y < at.y; };
        const bool prefers_below = race.setup().solo()
                                       ? race.track().layout.starts[CarId::second].y < at.y
                                       : std::ranges::any_of(race.cars(), is_above);
        draw_callout(canvas, space, origin + at, prefers_below, callout_lines(match, id, context),
                     colour_of(id));
    }
    const auto [x, y, width, height] = whole_screen.centred(Countdown::size);
    countdown.draw(canvas, space.claim({{x, y, width, height},
                                        {x, y - height, width, height},
                                        {x, y + height, width, height},
                                        {x - 2 * width, y, width, height},
                                        {x + 2 * width, y, width, height}}));
}

} // namespace rally86
