#include "games/racing/view/hud.hpp"

#include "core/text.hpp"
#include "race/default_arena.hpp"
#include "screen/screen.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

constexpr int longest_beside_gauge = 18;

Align side_of(CarId id) {
    return id == CarId::first ? Align::left : Align::right;
}

std::string boost_gauge(const Boost& boost) {
    constexpr int length = Boost::half_turns;
    const int missing =
        (boost.turns_until_ready() * length + Boost::recharge_turns - 1) / Boost::recharge_turns;
    std::u32string gauge(length, U'▯');
    std::fill_n(gauge.begin(), boost.active() ? boost.half_turns_left() : length - missing, U'▮');
    return encode(gauge);
}

} // namespace

Hud::Hud(Canvas& canvas, const Race& race, const Context& context)
    : canvas_(canvas), race_(race), context_(context), origin_(origin_of(race, context)),
      original_(context.settings.theme == Theme::original),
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

void Hud::write(int row, Align side, const std::vector<Piece>& pieces) const {
    int total = -1;
    for (const Piece& piece : pieces) {
        total += width_of(piece.text) + 1;
    }
    int used = side == Align::centre ? (screen_size.width - total) / 2 : 0;
    for (const Piece& piece : pieces) {
        const int width = width_of(piece.text);
        const Rect area{side == Align::right ? screen_size.width - used - width : used, row, width,
                        1};
        bool covers_road = false;
        for (const Point at : area) {
            covers_road = covers_road || is_road(at);
        }
        if (piece.always || !covers_road) {
            canvas_.write(area, piece.text,
                          {piece.style.ink, piece.style.paper.value_or(Colour::panel)});
        }
        used += width + 1;
    }
}

Hud::Piece Hud::piece_of(const Remark& remark) const {
    const std::string words = context_.text(remark.message);
    if (remark.tone == Remark::Tone::quiet) {
        return {words, {Colour::dim}};
    }
    return {' ' + words + ' ',
            lit(remark.tone == Remark::Tone::bad ? Colour::danger : Colour::good)};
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
    if (original_ || race_.on_classic_field()) {
        draw_original_row();
    }
    if (shows_only_original_row()) {
        return;
    }

    const int row = status_row();
    clear_row(row);
    for (const CarId id : race_.cars()) {
        const Car& car = race_.car(id);
        std::vector<Piece> pieces{
            {' ' + encode(sign_of(id)) + ' ', lit(colour_of(id)), true},
            {fmt::format("{:>{}}/{}", car.score, setup.goal < 10 ? 1 : 2, setup.goal), {}, true}};
        const auto remark = commentary.remark(race_, id);
        // A long remark takes the gauge's place, or it would run into the clock.
        const bool room_for_gauge =
            !remark || width_of(piece_of(*remark).text) <= longest_beside_gauge;
        if (race_.ruleset().action == Action::fires_boost && room_for_gauge) {
            pieces.push_back(
                {boost_gauge(car.boost),
                 {car.boost.ready() || car.boost.active() ? colour_of(id) : Colour::dim}});
        }
        if (remark) {
            pieces.push_back(piece_of(*remark));
        }
        write(row, side_of(id), pieces);
    }
    if (aside) {
        write(row, Align::right, {piece_of(*aside)});
    }
    write(
        row, Align::centre,
        {{time_text(race_.elapsed(), setup.solo() ? Precision::hundredths : Precision::seconds)}});
}

void Hud::draw_keys(const Match& match, const std::vector<KeyHint>& shared) const {
    if (!shows_only_original_row() && status_row() == bottom_row.y) {
        return;
    }
    clear_row(bottom_row.y);
    const Controllers controllers = context_.controllers(match.people());
    for (const CarId id : race_.cars()) {
        const auto seat = match.seat_of(id);
        std::string keys =
            context_.text(seat ? controllers.steering_label(*seat) : Message{"device.computer"});
        if (seat && race_.ruleset().action == Action::fires_boost) {
            keys = context_.text("race.keys", keys, controllers.label(*seat, Control::action));
        }
        write(bottom_row.y, side_of(id), {{' ' + shorten(keys, 25) + ' ', {colour_of(id)}}});
    }
    std::vector<Piece> pieces;
    for (const KeyHint& hint : shared) {
        pieces.push_back({hint.keys, {Colour::accent}});
        pieces.push_back({hint.action + ' ', {Colour::dim}});
    }
    if (race_.setup().solo()) {
        std::ranges::reverse(pieces);
        write(bottom_row.y, Align::right, pieces);
    } else {
        write(bottom_row.y, Align::centre, pieces);
    }
}

} // namespace rally86
