#include "games/racing/play/race_help.hpp"

#include "games/racing/view/item_legend.hpp"
#include "screen/widgets/help_screen.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

Help race_help(Game game, const Ruleset& ruleset, const Context& context) {
    if (ruleset.has_items()) {
        return {.topic = "party",
                .body = message_for("help.party", game),
                .legend = [&context](Canvas& canvas, Rect area) {
                    draw_item_legend(canvas, area, context);
                }};
    }
    const std::vector<std::u32string> rally{
        U"XXXXXXXXXXXXXXXXXXXXXXXX", U"X      +               X", U"X          →→ ⚑    +   X",
        U"X   +     ↗     ↖      X", U"X        ↗  +    ↖     X", U"X       ↗        ↑     X",
        U"X   $ →→    +   ↗      X", U"X           Ж →→    +  X", U"XXXXXXXXXXXXXXXXXXXXXXXX"};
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
