#include "games/racing/maps/pack_card.hpp"

#include "core/text.hpp"
#include "screen/widgets/problem_list.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

constexpr int rivals_width = 5;
constexpr int kind_width = 12;

void draw_race_row(Canvas& canvas, Rect row, int number, const PackRace& race,
                   const Context& context) {
    const int title_width = row.width - rivals_width - kind_width - 2;
    canvas.write(row, shorten(fmt::format("{} {}", number, race.title),
                              race.track ? title_width : row.width));
    if (!race.track) {
        return;
    }
    const bool plain = race.rules.value_or(Rules::modern) == Rules::modern;
    const Message kind = plain ? message_for("game", race.track->draft.game)
                               : message_for("setup.rules", *race.rules);
    canvas.write(row.corner() + Point{title_width + 1, 0},
                 shorten(to_lower(context.text(kind)), kind_width), {Colour::dim});
    std::string rivals;
    for (const Level level : race.rivals) {
        rivals += ' ' + std::string{name_of(level)};
    }
    canvas.write(row, rivals, {Colour::dim}, Align::right);
}

void draw_race_rows(Canvas& canvas, Rect area, const Pack& pack, const Context& context) {
    if (std::ranges::any_of(pack.races,
                            [](const PackRace& race) { return !race.rivals.empty(); })) {
        canvas.write(area, context.text("pack.rivals"), {Colour::dim}, Align::right);
    }
    const int room = area.height - 1;
    const int listed = count_of(pack.races) <= room ? count_of(pack.races) : room - 1;
    for (int index = 0; index < listed; ++index) {
        draw_race_row(canvas, area.row(index + 1), index + 1, item(pack.races, index), context);
    }
    if (listed < count_of(pack.races)) {
        canvas.write(area.row(room), context.text("pack.more_races", count_of(pack.races) - listed),
                     {Colour::dim});
    }
}

} // namespace

void draw_pack_card(Canvas& canvas, Rect area, const Pack& pack, const Context& context,
                    int free_rows) {
    canvas.panel(area, shorten(pack.title, area.width - 6),
                 pack.usable() ? Colour::frame : Colour::danger);
    const Rect inside = area.inset(2, 2);
    const auto from_row = [&](int row) {
        return Rect{inside.x, inside.y + row, inside.width, inside.height - row - free_rows};
    };
    if (!pack.usable()) {
        canvas.write(inside, context.text("pack.broken"), {Colour::danger});
        draw_problems(canvas, from_row(2), pack.problems, context);
        return;
    }

    int row = 0;
    for (const std::string& line : wrap_within(pack.description, {inside.width, 4})) {
        canvas.write(inside.row(row++), line);
    }
    if (!pack.author.empty()) {
        canvas.write(inside.row(row++),
                     shorten(context.text("map.author", pack.author), inside.width), {Colour::dim});
    }
    draw_race_rows(canvas, from_row(row), pack, context);
}

} // namespace rally86
