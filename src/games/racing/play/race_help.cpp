#include "games/racing/play/race_help.hpp"

#include "core/text.hpp"
#include "games/racing/view/item_view.hpp"
#include "screen/livery.hpp"
#include "screen/widgets/help_screen.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

namespace {

constexpr int scene_width = 17;

/// How a sign of a scene looks in a race, where `$` uses each item.
Cell scene_cell(char32_t mark, Look look) {
    switch (mark) {
    case U'$': return car_cell(CarId::first, look);
    case U'Ж': return car_cell(CarId::second, look);
    case U'→':
    case U'!': return {mark, Colour::background, Colour::flag};
    case U'*': return {mark, Colour::danger};
    case U'°':
    case U'○': return {mark, Colour::dim};
    case U'~': return {mark, colour_of(CarId::second)};
    default: return {mark, colour_of(CarId::first)};
    }
}

void draw_item_legend(Canvas& canvas, Rect area, const Context& context) {
    using Scene = std::array<std::u32string_view, 3>;
    constexpr EnumMap<Item, Scene> scenes{{{{U"   ≈", U"  ≈≈≈~~~Ж    ••$", U"   ≈"},
                                            {U"", U"      ••($)", U""},
                                            {U"", U"  ••••●●●●●●$", U""},
                                            {U"               !", U" $ ° ○ ○*→   ••Ж", U""},
                                            {U"", U" ••••●●●●●●$⚓", U""}}}};
    for (const Item each : all_items) {
        const Rect rows{area.x, area.y + 3 * static_cast<int>(each), area.width, 3};
        for (int y = 0; y < rows.height; ++y) {
            Point at = rows.row(y).corner();
            for (const char32_t mark : item(scenes[each], y)) {
                canvas.set(at, scene_cell(mark, context.settings.theme.look));
                ++at.x;
            }
        }
        const Point after = canvas.write(rows.corner() + Point{scene_width + 1, 1},
                                         ' ' + encode(glyph_of(each)) + ' ', lit(Colour::good));
        canvas.write_lines({after.x + 1, after.y, rows.right() - after.x - 1, 2},
                           context.text(message_for("help.item", each)));
    }
}

} // namespace

Help race_help(Game game, const Ruleset& ruleset, const Context& context) {
    if (ruleset.has_items()) {
        return {.topic = "party",
                .body = message_for("help.party", game),
                .legend = [&context](Canvas& canvas, Rect area) {
                    draw_item_legend(canvas, area, context);
                }};
    }
    const std::vector<std::u32string> rally{
        U"XXXXXXXXXXXXXXXXXXXXXXXX", U"X      +               X", U"X          →→⚑     +   X",
        U"X   +     ↗    ↖       X", U"X        ↗  +   ↖      X", U"X     →→↗        ←←Ж   X",
        U"X   $→      +          X", U"X                   +  X", U"XXXXXXXXXXXXXXXXXXXXXXXX"};
    const std::vector<std::u32string> track{
        U"XXXXXXXXXXXXXXXXXXXXXXXX", U"XX     $ :            XX", U"X   ↗  Ж :  →  →  → ↘  X",
        U"X   XXXXXXXXXXXXXXXX   X", U"X  ↑XXXXXXXXXXXXXXXX111X", U"X   XXXXXXXXXXXXXXXX   X",
        U"X   ↖  ←  ←  ←  ←  ←↙  X", U"XX          +         XX", U"XXXXXXXXXXXXXXXXXXXXXXXX"};
    const EnumMap<Game, std::vector<std::u32string>> pictures{{track, rally}};
    return {name_of(game),
            [rows = pictures[game], look = context.settings.theme.look](Canvas& canvas, Rect area) {
                draw_sample(canvas, area, rows, look);
            },
            Message{"help." + std::string{name_of(game)}, driving_keys(context)}};
}

} // namespace rally86
