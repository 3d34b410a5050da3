#include "games/racing/view/hud.hpp"

#include "core/text.hpp"
#include "race/setup/default_arena.hpp"
#include "screen/screen.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

constexpr int clock_width = 6;
constexpr int half_row = (screen_size.width - clock_width) / 2;

} // namespace

Hud::Hud(Canvas& canvas, const Race& race, const Context& context)
    : canvas_(canvas), race_(race), context_(context), origin_(origin_of(race, context)),
      original_(context.settings.theme.look == Look::original),
      original_row_(race.track().layout.signs.size() == classic_field.size() ? origin_.y : 0) {}

bool Hud::is_road(Point at) const {
    return race_.track().layout.terrain.open.contains(at - origin_);
}

int Hud::status_row() const {
    return original_ && original_row_ == 0 ? bottom_row.y : 0;
}

void Hud::clear_row(int row) const {
    const Rect map = race_.track().layout.signs.area();
    for (const Point at : whole_screen.row(row)) {
        if (!map.contains(at - origin_)) {
            canvas_.put(at, U' ', {Colour::text, Colour::panel});
        }
    }
}

void Hud::write(Rect area, Align side, const HudPieces& pieces) const {
    int used = side == Align::centre ? (area.width - total_width(pieces)) / 2 : 0;
    for (const HudPiece& piece : pieces) {
        const int width = width_of(piece.text);
        const Rect place{side == Align::right ? area.right() - used - width : area.x + used, area.y,
                         width, 1};
        bool covers_road = false;
        for (const Point at : place) {
            covers_road = covers_road || is_road(at);
        }
        if (piece.always || !covers_road) {
            canvas_.write(place, piece.text,
                          {piece.style.ink, piece.style.paper.value_or(Colour::panel)});
        }
        used += width + 1;
    }
}

int Hud::room_for_a_car() const {
    return crowded() ? half_row / 2 : half_row;
}

void Hud::write_for(CarId id, int row, const HudPieces& pieces) const {
    const int left = static_cast<int>(id) * room_for_a_car();
    const Rect area{left < half_row ? left : left + clock_width, row, room_for_a_car(), 1};
    write(area, crowded() || id == CarId::first ? Align::left : Align::right, pieces);
}

void Hud::draw_original_row() const {
    const auto plate = [this](int column, const std::string& text, Colour ink, bool always) {
        const Point at{(original_row_ == 0 ? classic_field.x : origin_.x) + column, original_row_};
        if (always || !is_road(at)) {
            canvas_.write(at, text, {ink, Colour::background});
        }
    };
    plate(0, fmt::format("$-{:02}.", race_.car(CarId::first).score), Colour::first, true);
    plate(26, context_.text("race.speed_plate", race_.setup().speed), Colour::text, false);
    if (!race_.setup().solo()) {
        plate(59, fmt::format(".Ж-{:02}", race_.car(CarId::second).score), Colour::second, true);
    }
}

void Hud::draw_status(const Commentary& commentary, const std::optional<Remark>& aside) const {
    const RaceSetup& setup = race_.setup();
    if (original_ || race_.setup().on_classic_field()) {
        draw_original_row();
    }
    if (shows_only_original_row()) {
        return;
    }

    const int row = status_row();
    clear_row(row);
    for (const CarId id : race_.cars()) {
        write_for(id, row,
                  crowded() ? short_status(race_, id, commentary, context_)
                            : full_status(race_, id, commentary, context_, room_for_a_car() - 2));
    }
    if (aside) {
        write(whole_screen.row(row), Align::right, {piece_of(*aside, context_)});
    }
    write(
        whole_screen.row(row), Align::centre,
        {{time_text(race_.elapsed(), setup.solo() ? Precision::hundredths : Precision::seconds)}});
}

HudPiece Hud::keys_of(const Match& match, CarId id) const {
    const Controllers controllers = context_.controllers(match.people());
    const auto seat = match.seat_of(id);
    std::string keys =
        seat ? context_.text(controllers.steering_label(*seat)) : driver_name(match, id, context_);
    if (const Action action = race_.ruleset().action; seat && action != Action::nothing) {
        keys +=
            "  " + context_.text(action_hint(action, controllers.label(*seat, Control::action)));
    }
    return {' ' + shorten(keys, 25) + ' ', {colour_of(id)}};
}

HudPiece Hud::footnote_of(const Match& match, CarId id, const Commentary& commentary) const {
    const auto remark = commentary.remark(race_, id);
    const auto held = race_.car(id).kit.item;
    const std::string score = fmt::format(" {}/{}", race_.car(id).score, race_.setup().goal);
    const std::string name =
        shorten(driver_name(match, id, context_), room_for_a_car() - 2 - width_of(score));
    HudPiece piece{' ' + name + score, {colour_of(id)}};
    // The name of a car that is driven elsewhere may carry the mark of a stand-in.
    const bool has_room = !held && !match.is_remote(id);
    if (remark && (!remark->stale || (remark->tone != Remark::Tone::quiet && has_room))) {
        piece = piece_of(*remark, context_);
    } else if (const auto seat = match.seat_of(id); seat && held) {
        const Message key = context_.controllers(match.people()).label(*seat, Control::action);
        piece = {' ' + context_.text("device.keys_for", key, message_for("item", *held)),
                 {Colour::good}};
    }
    piece.text = shorten(piece.text, room_for_a_car() - 1);
    return piece;
}

void Hud::draw_keys(const Match& match, const Commentary& commentary,
                    const std::vector<KeyHint>& shared) const {
    if (!shows_only_original_row() && status_row() == bottom_row.y) {
        return;
    }
    clear_row(bottom_row.y);
    for (const CarId id : race_.cars()) {
        write_for(id, bottom_row.y,
                  {crowded() ? footnote_of(match, id, commentary) : keys_of(match, id)});
    }

    HudPieces pieces;
    for (const KeyHint& hint : shared) {
        pieces.push_back({hint.keys, {Colour::accent}});
        pieces.push_back({hint.action + ' ', {Colour::dim}});
    }
    if (race_.setup().solo()) {
        std::ranges::reverse(pieces);
    } else if (crowded() && !shared.empty()) {
        pieces = {{shorten(shared.front().keys, clock_width - 1), {Colour::accent}}};
    }
    write(bottom_row, race_.setup().solo() ? Align::right : Align::centre, pieces);
}

Message action_hint(Action action, const Message& key) {
    return Message{action == Action::uses_item ? "race.item_key" : "race.boost_key", key};
}

} // namespace rally86
