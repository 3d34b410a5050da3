#include "games/racing/view/car_status.hpp"

#include "core/text.hpp"
#include "games/racing/view/item_view.hpp"
#include "screen/livery.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// A bar that is `part` out of `whole` full, and empty only when that is 0.
std::string bar(int part, int whole, int length) {
    std::u32string cells(static_cast<std::size_t>(length), U'▯');
    std::fill_n(cells.begin(), std::min((part * length + whole - 1) / whole, length), U'▮');
    return encode(cells);
}

HudPiece badge(CarId id) {
    return {.text = ' ' + encode(sign_of(id)) + ' ', .style = lit(colour_of(id)), .always = true};
}

/// Classic laps are unchecked, so there is no telling how far a car has come.
bool has_gaps(const Race& race) {
    return !race.setup().solo() && !laps_are_unchecked(race.setup().game, race.ruleset());
}

HudPiece place(int number, const Context& context) {
    return {context.text("race.place." + std::to_string(number)),
            {number == 1 ? Colour::accent : Colour::text},
            HudPriority::place};
}

/// Seconds or points behind, which is blank for the leader. It keeps its width as it changes.
HudPiece gap(const Race& race, CarId id, const Commentary& commentary, const Context& context) {
    const Ticks time = std::min(commentary.time_gap(id), 999 * ticks_per_second);
    std::string figure = race.gaps_are_moves() ? '+' + rough_seconds_text(time, context)
                                               : fmt::format("-{}", commentary.gap(id));
    if (commentary.did_not_finish(id)) {
        figure = context.text("race.did_not_finish");
    }
    if (commentary.place(id) == 1 || race.car(id).finished_at) {
        figure.clear();
    }
    return {fmt::format("{:<{}}", figure, race.gaps_are_moves() ? 4 : 3),
            {Colour::dim},
            figure.empty() ? HudPriority::blank : HudPriority::gap};
}

/// Whichever matters now: the stall, the tow, the boost, or how near the next boost is.
std::optional<HudPiece> gauge(const Race& race, CarId id, const Commentary& commentary,
                              int length) {
    const Car& car = race.car(id);
    const Style own{colour_of(id)};
    const Style filling{car.drafting ? Colour::good : Colour::dim};
    if (car.wrecked) {
        return HudPiece{bar(car.stall, commentary.stall_length(id), length), {Colour::danger}};
    }
    if (car.kit.tow_left > 0) {
        return HudPiece{bar(car.kit.tow_left, Kit::tow_car_turns, length), own, HudPriority::gauge};
    }
    if (car.boost.active()) {
        return HudPiece{bar(car.boost.car_turns_left(), Boost::car_turns, length), own,
                        HudPriority::gauge};
    }
    if (race.ruleset().has_items()) {
        return HudPiece{bar(car.kit.draft * length / Kit::draft_for_boost, length, length), filling,
                        HudPriority::gauge};
    }
    if (race.ruleset().action == Action::fires_boost) {
        const int missing = (car.boost.turns_until_ready() * length + Boost::recharge_turns - 1) /
                            Boost::recharge_turns;
        return HudPiece{bar(length - missing, length, length), car.boost.ready() ? own : filling,
                        HudPriority::gauge};
    }
    return std::nullopt;
}

HudPiece icon(Item held) {
    return {' ' + encode(glyph_of(held)) + ' ', lit(Colour::good)};
}

} // namespace

int total_width(const HudPieces& pieces) {
    int width = -1;
    for (const HudPiece& piece : pieces) {
        width += width_of(piece.text) + 1;
    }
    return width;
}

std::string seconds_text(Ticks time, const Context& context) {
    const int tenths = time * 10 / ticks_per_second;
    return context.text("value.tenths", tenths / 10, tenths % 10);
}

std::string rough_seconds_text(Ticks time, const Context& context) {
    return time < 10 * ticks_per_second ? seconds_text(time, context)
                                        : std::to_string(time / ticks_per_second);
}

HudPiece piece_of(const Remark& remark, const Context& context) {
    const std::string words = context.text(remark.message);
    const HudPriority priority = remark.stale ? HudPriority::stale_news : HudPriority::kept;
    if (remark.tone == Remark::Tone::quiet) {
        return {words, {Colour::dim}, priority};
    }
    return {' ' + words + ' ',
            lit(remark.tone == Remark::Tone::bad ? Colour::danger : Colour::good), priority};
}

HudPieces full_status(const Race& race, CarId id, const Commentary& commentary,
                      const Context& context, int width) {
    const Car& car = race.car(id);
    const int goal = race.setup().goal;
    HudPieces pieces{
        badge(id),
        {.text = fmt::format("{:>{}}/{}", car.score, goal < 10 ? 1 : 2, goal), .always = true}};
    if (has_gaps(race)) {
        pieces.push_back(place(commentary.place(id), context));
        pieces.push_back(gap(race, id, commentary, context));
    }
    if (car.kit.item && !car.wrecked) {
        pieces.push_back(icon(*car.kit.item));
        pieces.push_back({context.text(message_for("item", *car.kit.item)),
                          {Colour::good},
                          HudPriority::item_name});
    } else if (const auto shown = gauge(race, id, commentary, Boost::car_turns)) {
        pieces.push_back(*shown);
    }
    if (const auto remark = commentary.remark(race, id)) {
        pieces.push_back(piece_of(*remark, context));
    }

    while (total_width(pieces) > width) {
        const auto least = std::ranges::min_element(pieces, {}, &HudPiece::priority);
        if (least->priority == HudPriority::kept) {
            break;
        }
        pieces.erase(least);
    }
    return pieces;
}

HudPieces short_status(const Race& race, CarId id, const Commentary& commentary,
                       const Context& context) {
    const Car& car = race.car(id);
    HudPiece figure = gap(race, id, commentary, context);
    if (commentary.place(id) == 1) {
        const std::string with_goal = fmt::format("{}/{}", car.score, race.setup().goal);
        figure = {.text = width_of(with_goal) <= 3 ? with_goal : std::to_string(car.score),
                  .always = true};
    }

    const bool shows_item = car.kit.item && !car.wrecked;
    return {badge(id),
            shows_item ? icon(*car.kit.item) : gauge(race, id, commentary, 3).value_or(HudPiece{}),
            place(commentary.place(id), context), figure};
}

} // namespace rally86
