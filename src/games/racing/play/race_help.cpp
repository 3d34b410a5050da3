#include "games/racing/play/race_help.hpp"

#include "screen/widgets/help_screen.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

Help race_help(Game game, const Context& context) {
    const std::vector<std::u32string> rally{
        U"XXXXXXXXXXXXXXXXXXXXXXXX", U"X      +               X", U"X          →→⚑     +   X",
        U"X   +     ↗    ↖       X", U"X        ↗  +   ↖      X", U"X     →→↗        ←←Ж   X",
        U"X   $→      +          X", U"X                   +  X", U"XXXXXXXXXXXXXXXXXXXXXXXX"};
    const std::vector<std::u32string> track{
        U"XXXXXXXXXXXXXXXXXXXXXXXX", U"XX     $ :            XX", U"X   ↗  Ж :  →  →  → ↘  X",
        U"X   XXXXXXXXXXXXXXXX   X", U"X  ↑XXXXXXXXXXXXXXXX111X", U"X   XXXXXXXXXXXXXXXX   X",
        U"X   ↖  ←  ←  ←  ←  ←↙  X", U"XX          +         XX", U"XXXXXXXXXXXXXXXXXXXXXXXX"};
    return {name_of(game),
            [rows = game == Game::rally ? rally : track, look = look_of(context.settings.theme)](
                Canvas& canvas, Rect area) { draw_sample(canvas, area, rows, look); },
            Message{game == Game::rally ? "help.rally" : "help.track", driving_keys(context)}};
}

} // namespace rally86
