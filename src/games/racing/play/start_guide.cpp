#include "games/racing/play/start_guide.hpp"

#include "core/text.hpp"
#include "games/racing/view/race_view.hpp"

namespace rally86 {

namespace {

std::vector<std::string> callout_lines(const Match& match, CarId id, const Context& context) {
    constexpr int longest_line = 28;
    std::vector<std::string> lines{
        shorten(encode(sign_of(id)) + ' ' + driver_name(match, id, context), longest_line)};
    if (const auto seat = match.seat_of(id)) {
        std::string keys = steering_keys(match, id, context);
        if (const Action action = match.setup.ruleset().action; action != Action::nothing) {
            keys += ", " +
                    context.text(action == Action::uses_item ? "race.item_key" : "race.boost_key",
                                 context.controllers(match.people()).label(*seat, Control::action));
        }
        lines.push_back(shorten(keys, longest_line));
    }
    return lines;
}

void insert_cells(CellSet& cells, Rect area) {
    for (const Point at : intersection(area, whole_screen)) {
        cells.insert(at);
    }
}

} // namespace

void StartGuide::update(const Race& race, const Match& match, const Context& context) {
    const Point origin = origin_of(race, context);
    std::vector<Callout> callouts;
    for (const CarId id : race.cars()) {
        callouts.push_back(
            {origin + race.car(id).at, callout_lines(match, id, context), colour_of(id)});
    }
    if (callouts == callouts_ && race.state().car_turns == car_turns_) {
        return;
    }
    car_turns_ = race.state().car_turns;
    callouts_ = std::move(callouts);
    CellSet keep_clear = mark_the_way(race, origin);
    placed_ = place_callouts(callouts_, keep_clear);
    for (const PlacedCallout& each : placed_) {
        insert_cells(keep_clear, each.box);
        insert_cells(keep_clear, each.pointer);
        insert_cells(keep_clear, Rect::of({1, 1}, each.callout.car).inset(-2, -1));
    }
    countdown_box_ = clearest_place(Countdown::size, keep_clear);
}

CellSet StartGuide::mark_the_way(const Race& race, Point origin) {
    constexpr int cells_ahead = 12;
    marks_.clear();
    CellSet marked;
    const auto& circuit = race.track().circuit;
    for (const CarId id : race.cars()) {
        const Car& car = race.car(id);
        const Route way = circuit ? way_ahead(*circuit, car.at, car.lap, cells_ahead) : Route{};
        for (int index = 1; index < count_of(way); ++index) {
            const Point at = origin + item(way, index);
            const Point step = item(way, index) - item(way, index - 1);
            marked.insert(at);
            if (index % 2 == 0 && distance(step, {}) == 1) {
                marks_.push_back({at, arrow_for(step), colour_of(id)});
            }
        }
    }
    if (const auto flag = race.flag()) {
        const Point at = origin + *flag;
        insert_cells(marked, Rect::of({1, 1}, at).inset(-2, -1));
        marks_.push_back({at - Point{2, 0}, U'▶', Colour::flag});
        marks_.push_back({at + Point{2, 0}, U'◀', Colour::flag});
    }
    return marked;
}

void StartGuide::draw(Canvas& canvas, const Countdown& countdown) const {
    for (const PlacedCallout& each : placed_) {
        each.draw(canvas);
    }
    draw_way(canvas);
    countdown.draw(canvas, countdown_box_);
}

void StartGuide::draw_way(Canvas& canvas) const {
    for (const Mark& mark : marks_) {
        const auto has_mark = [&mark](const PlacedCallout& each) {
            return each.pointer.contains(mark.at);
        };
        if (whole_screen.contains(mark.at) &&
            (is_bare_road(canvas[mark.at]) || std::ranges::any_of(placed_, has_mark))) {
            canvas.put(mark.at, mark.glyph, {mark.colour});
        }
    }
}

std::string steering_keys(const Match& match, CarId id, const Context& context) {
    const auto seat = match.seat_of(id);
    return seat ? context.text(context.controllers(match.people()).steering_label(*seat)) : "";
}

} // namespace rally86
