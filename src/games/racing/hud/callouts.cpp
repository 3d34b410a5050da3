#include "games/racing/hud/callouts.hpp"

#include "core/text.hpp"

#include <limits>
#include <numeric>
#include <tuple>

namespace rally86 {

namespace {

constexpr Rect between_rows = whole_screen.inset(0, 1);
constexpr int longest_pointer = 14;

// What counts against a place. The place that costs least is taken.
constexpr int cost_of_a_clash = 10'000;
constexpr int cost_of_a_hidden_cell = 40;
constexpr int cost_of_barring_a_car = 15;
constexpr int cost_of_one_line = 12;

struct CalloutOption {
    PlacedCallout place;
    int cost = 0;
};

/// A car's sprite reaches into the cells beside it.
Rect room_of_car(Point car) {
    return {car.x - 1, car.y, 3, 1};
}

bool overlap(Rect one, Rect two) {
    return !intersection(one, two).empty();
}

int cells_within(Rect area, const CellSet& cells) {
    int count = 0;
    for (const Point at : area) {
        count += cells.contains(at) ? 1 : 0;
    }
    return count;
}

Size box_size(const Callout& callout) {
    int width = 0;
    for (const std::string& line : callout.lines) {
        width = std::max(width, width_of(line) + 2);
    }
    return {std::min(width, between_rows.width), count_of(callout.lines)};
}

/// The callout at the end of a pointer of some length. Seen across the pointer, `align` says
/// whether the box begins there, has it in the middle, or ends there.
PlacedCallout callout_at(const Callout& callout, Point outwards, int length, Align align) {
    const Size size = box_size(callout);
    const Point first = callout.car + outwards;
    const Point last = callout.car + outwards * length;
    const Point edge = last + outwards;
    const auto start = [align](int at, int step, int extent) {
        const Align along_pointer = step > 0 ? Align::left : Align::right;
        return at - (extent - 1) * static_cast<int>(step == 0 ? align : along_pointer) / 2;
    };
    Rect box = Rect::of(
        size, {start(edge.x, outwards.x, size.width), start(edge.y, outwards.y, size.height)});
    if (outwards.x == 0) {
        box.x = std::clamp(box.x, 0, between_rows.right() - box.width);
    }
    const Rect pointer{std::min(first.x, last.x), std::min(first.y, last.y),
                       std::abs(last.x - first.x) + 1, std::abs(last.y - first.y) + 1};
    return {callout, box, pointer, outwards};
}

/// The cost of a place, whatever the other callouts do.
int own_cost(const PlacedCallout& place, const std::vector<Callout>& all,
             const CellSet& keep_clear) {
    int cost = cost_of_a_hidden_cell * cells_within(place.box, keep_clear) +
               cost_of_a_hidden_cell / 2 * cells_within(place.pointer, keep_clear) +
               2 * (place.pointer.width + place.pointer.height);
    for (const Callout& other : all) {
        const bool clashes =
            overlap(place.box, room_of_car(other.car)) || place.pointer.contains(other.car);
        const Rect its_line = place.outwards.x == 0 ? Rect{other.car.x, place.box.y, 1, 1}
                                                    : Rect{place.box.x, other.car.y, 1, 1};
        const bool bars_it = other.car != place.callout.car && overlap(place.box, its_line);
        cost += (clashes ? cost_of_a_clash : 0) + (bars_it ? cost_of_barring_a_car : 0);
    }
    const bool is_on_screen = intersection(place.box, between_rows) == place.box;
    return cost + (is_on_screen ? 0 : count_of(all) * 3 * cost_of_a_clash);
}

/// All the places for a callout, the cheapest first.
std::vector<CalloutOption> options_for(const Callout& callout, const std::vector<Callout>& all,
                                       const CellSet& keep_clear) {
    std::vector<CalloutOption> options;
    const auto add = [&](const Callout& shape, int extra_cost) {
        for (const Point outwards : straight_steps) {
            for (int length = outwards.x == 0 ? 1 : 2; length <= longest_pointer; ++length) {
                for (const Align align : {Align::centre, Align::left, Align::right}) {
                    PlacedCallout place = callout_at(shape, outwards, length, align);
                    const int cost = own_cost(place, all, keep_clear) + extra_cost;
                    options.push_back({std::move(place), cost});
                }
            }
        }
    };
    add(callout, 0);
    if (callout.lines.size() > 1) {
        add({callout.car, {callout.lines.front() + "  " + callout.lines.back()}, callout.colour},
            cost_of_one_line);
    }
    // Ties are broken by the box, so that every standard library gives the same picture.
    std::ranges::sort(options, {}, [](const CalloutOption& each) {
        const Rect box = each.place.box;
        return std::tuple{each.cost, box.y, box.x, box.width};
    });
    return options;
}

/// The option that costs least beside the callouts that are placed already.
CalloutOption best_option(const std::vector<CalloutOption>& options,
                          const std::vector<PlacedCallout>& placed) {
    const CalloutOption* best = &options.front();
    int least = std::numeric_limits<int>::max();
    for (auto option = options.begin(); option != options.end() && option->cost < least; ++option) {
        const PlacedCallout& one = option->place;
        const auto clashes = std::ranges::count_if(placed, [&one](const PlacedCallout& two) {
            return overlap(one.box, two.box) || overlap(one.box, two.pointer) ||
                   overlap(one.pointer, two.box) || overlap(one.pointer, two.pointer);
        });
        if (const int cost = option->cost + static_cast<int>(clashes) * cost_of_a_clash;
            cost < least) {
            best = &*option;
            least = cost;
        }
    }
    return {best->place, least};
}

} // namespace

void PlacedCallout::draw(Canvas& canvas) const {
    canvas.fill(box, callout.colour);
    for (int row = 0; row < box.height; ++row) {
        canvas.write(box.row(row), shorten(item(callout.lines, row), box.width),
                     {Colour::background}, Align::centre);
    }
    const auto way = std::ranges::find(straight_steps, outwards) - straight_steps.begin();
    // A long arrow along the road would seem to show the way to drive.
    const bool has_arrowhead = pointer.width * pointer.height <= 3;
    const Point tip = callout.car + outwards * (outwards.x == 0 ? 1 : 2);
    for (const Point at : pointer) {
        if (at == tip && has_arrowhead) {
            canvas.put(at, item(std::u32string_view{U"◀▲▶▼"}, static_cast<int>(way)),
                       {callout.colour});
        } else if (!room_of_car(callout.car).contains(at)) {
            canvas.put(at, outwards.x == 0 ? U'│' : U'─', {callout.colour});
        }
    }
}

// The first callout to be placed may shut another in, so every order of them is tried.
std::vector<PlacedCallout> place_callouts(const std::vector<Callout>& callouts,
                                          const CellSet& keep_clear) {
    std::vector<std::vector<CalloutOption>> options;
    options.reserve(callouts.size());
    for (const Callout& callout : callouts) {
        options.push_back(options_for(callout, callouts, keep_clear));
    }
    std::vector<std::size_t> order(callouts.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<PlacedCallout> best;
    int least = std::numeric_limits<int>::max();
    for (bool has_order = true; has_order; has_order = std::ranges::next_permutation(order).found) {
        std::vector<PlacedCallout> placed;
        int cost = 0;
        for (const std::size_t index : order) {
            CalloutOption option = best_option(options[index], placed);
            placed.push_back(std::move(option.place));
            cost += option.cost;
        }
        if (cost < least) {
            best = std::move(placed);
            least = cost;
        }
    }
    return best;
}

Rect clearest_place(Size size, const CellSet& keep_clear) {
    const Rect middle = whole_screen.centred(size);
    const auto cost_of = [&](Rect area) {
        // A row is about as high as two columns are wide.
        return cost_of_a_clash * cells_within(area, keep_clear) + std::abs(area.x - middle.x) +
               2 * std::abs(area.y - middle.y);
    };
    Rect best = middle;
    int least = cost_of(middle);
    const Rect corners{between_rows.x, between_rows.y, between_rows.width - size.width + 1,
                       between_rows.height - size.height + 1};
    for (auto corner = corners.begin(); corner != corners.end() && least > 0; ++corner) {
        if (const int cost = cost_of(Rect::of(size, *corner)); cost < least) {
            best = Rect::of(size, *corner);
            least = cost;
        }
    }
    return best;
}

} // namespace rally86
