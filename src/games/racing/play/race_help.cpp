#include "games/racing/play/race_help.hpp"

#include "games/racing/view/item_legend.hpp"
#include "screen/widgets/help_screen.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

namespace {

std::vector<std::u32string> help_picture(RaceKind kind) {
    // clang-format off
    const std::map<std::string_view, std::vector<std::u32string>> pictures{
        {"rally",    {U"XXXXXXXXXXXXXXXXXXXXXXXX",
                      U"X      +               X",
                      U"X          →→ ⚑    +   X",
                      U"X   +     ↗     ↖      X",
                      U"X        ↗  +    ↖     X",
                      U"X       ↗        ↑     X",
                      U"X   $ →→    +   ↗      X",
                      U"X           Ж →→    +  X",
                      U"XXXXXXXXXXXXXXXXXXXXXXXX"}},
        {"track",    {U"XXXXXXXXXXXXXXXXXXXXXXXX",
                      U"XX     $ :            XX",
                      U"X   ↗  Ж :  →  →  → ↘  X",
                      U"X   XXXXXXXXXXXXXXXX   X",
                      U"X  ↑XXXXXXXXXXXXXXXX111X",
                      U"X   XXXXXXXXXXXXXXXX   X",
                      U"X   ↖  ←  ←  ←  ←  ←↙  X",
                      U"XX          +         XX",
                      U"XXXXXXXXXXXXXXXXXXXXXXXX"}},
        {"knockout", {U"XXXXXXXXXXXXXXXXXXXXXXXX",
                      U"XX ▒            $  →  XX",
                      U"X  ▒  Ж  →  →        ↘ X",
                      U"X   XXXXXXXXXXXXXXXX   X",
                      U"X   XXXXXXXXXXXXXXXX   X",
                      U"X   XXXXXXXXXXXXXXXX   X",
                      U"X                      X",
                      U"XX                    XX",
                      U"XXXXXXXXXXXXXXXXXXXXXXXX"}},
        {"keepaway", {U"XXXXXXXXXXXXXXXXXXXXXXXX",
                      U"X      +               X",
                      U"X            ⚑     +   X",
                      U"X   +        $ →→      X",
                      U"X          ↗     ↘     X",
                      U"X         ↗       ↘    X",
                      U"X   Ж →→→    +         X",
                      U"X                   +  X",
                      U"XXXXXXXXXXXXXXXXXXXXXXXX"}}};
    // clang-format on
    return pictures.at(name_of(kind));
}

} // namespace

Help race_help(RaceKind kind, const Ruleset& ruleset, const Context& context) {
    if (ruleset.has_items() && kind.mode == RaceMode::usual) {
        return {.topic = "party",
                .body = message_for("help.party", kind),
                .legend = [&context](Canvas& canvas, Rect area) {
                    draw_item_legend(canvas, area, context);
                }};
    }
    const Message last_words =
        ruleset.has_items() ? message_for("help.party", kind) : driving_keys(context);
    return {name_of(kind),
            [rows = help_picture(kind), look = context.settings.theme.look](
                Canvas& canvas, Rect area) { draw_sample(canvas, area, rows, look); },
            Message{"help." + std::string{name_of(kind)}, last_words}};
}

} // namespace rally86
