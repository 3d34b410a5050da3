#include "games/racing/maps/pack_card.hpp"

#include "core/text.hpp"
#include "screen/widgets/problem_list.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

constexpr int rivals_width = 9;
constexpr int kind_width = 9;

/// The author and the version. A long name of an author gives way to the version.
std::string credit_of(const Pack& pack, int width, const Context& context) {
    constexpr int longest_version = 12;
    std::string version =
        pack.version.empty() ? ""
                             : context.text("pack.version", shorten(pack.version, longest_version));
    if (!is_worth_naming(pack.author)) {
        return version;
    }
    const std::string tail = version.empty() ? "" : ", " + version;
    return shorten(context.text("map.author", pack.author), width - width_of(tail)) + tail;
}

/// The name of a race's best rival, or nothing.
std::string top_rival_of(const PackRace& race, const Context& context) {
    if (race.rivals.empty()) {
        return "";
    }
    const Rival& best = *std::ranges::max_element(race.rivals);
    return best.name.empty() ? shorten(context.text(message_for("rival", best.level)), rivals_width)
                             : best.name;
}

bool has_house_rules(const PackRace& race) {
    return race.house.under(ruleset_of(race.rules.value_or(Rules::party))).any();
}

void draw_race_rows(Canvas& canvas, Rect area, const Pack& pack, const Context& context) {
    int widest_rival = rivals_width;
    std::vector<std::string> titles;
    for (const PackRace& race : pack.races) {
        titles.push_back(race.title);
        widest_rival = std::max(widest_rival, width_of(top_rival_of(race, context)));
        if (!race.rivals.empty()) {
            canvas.write(area, context.text("pack.rivals"), {Colour::dim}, Align::right);
        }
        if (has_house_rules(race)) {
            canvas.write(area, context.text("pack.house"), {Colour::good});
        }
    }
    const int title_width = area.width - widest_rival - kind_width - 2;
    const int listed = draw_race_titles(canvas, area, titles, title_width, context);
    for (int index = 0; index < listed; ++index) {
        const PackRace& race = item(pack.races, index);
        const Rect row = area.row(index + 1);
        const bool plain =
            race.rules.value_or(Rules::modern) == Rules::modern || race.mode != RaceMode::usual;
        const Message kind =
            plain ? message_for("game", race.kind()) : message_for("pack.rules", *race.rules);
        const Point after = canvas.write(row.corner() + Point{title_width + 1, 0},
                                         shorten(context.text(kind), kind_width), {Colour::dim});
        if (has_house_rules(race)) {
            canvas.put(after, U'*', {Colour::good});
        }
        canvas.write(row, top_rival_of(race, context), {Colour::dim}, Align::right);
    }
}

} // namespace

int draw_race_titles(Canvas& canvas, Rect area, const std::vector<std::string>& titles, int width,
                     const Context& context) {
    const int room = area.height - 1;
    const int listed = count_of(titles) <= room ? count_of(titles) : room - 1;
    for (int index = 0; index < listed; ++index) {
        canvas.write(area.row(index + 1),
                     shorten(fmt::format("{} {}", index + 1, item(titles, index)), width));
    }
    if (listed < count_of(titles)) {
        canvas.write(area.row(room), context.text("pack.more_races", count_of(titles) - listed),
                     {Colour::dim});
    }
    return listed;
}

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
    if (const std::string credit = credit_of(pack, inside.width, context); !credit.empty()) {
        canvas.write(inside.row(row++), credit, {Colour::dim});
    }
    draw_race_rows(canvas, from_row(row), pack, context);
}

} // namespace rally86
