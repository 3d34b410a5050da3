#include "games/racing/play/race_help.hpp"

#include "games/racing/series/house_line.hpp"
#include "games/racing/view/item_legend.hpp"
#include "race/modes.hpp"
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

/// The usual text for laps says who gets which item, which may not hold under house rules.
Message party_text_for(const RaceSetup& setup) {
    const bool is_untrue = setup.house.items != every_item && mode_of(setup.kind()).counts_laps;
    return is_untrue ? Message{"help.house.party"} : message_for("help.party", setup.kind());
}

/// The usual keys are said to boost, so they are left out where there is no boost.
Message last_words_for(const RaceSetup& setup, const Context& context) {
    if (setup.ruleset().has_items()) {
        return party_text_for(setup);
    }
    return setup.house.boost ? driving_keys(context) : Message::literal("");
}

/// The usual texts tell how long a stall is and how to use the boost. Under house rules that change
/// either, there are shorter texts that do not. That of Keep-away holds in any case.
Message help_text_for(const RaceSetup& setup, const Context& context) {
    const Message last_words = last_words_for(setup, context);
    const HouseRules& house = setup.house;
    if ((house.stall == crash_stall && house.boost) || setup.mode == RaceMode::keepaway) {
        return Message{"help." + std::string{name_of(setup.kind())}, last_words};
    }
    return Message{"help.house." + std::string{name_of(setup.kind())}, last_words};
}

} // namespace

Help race_help(const RaceSetup& setup, const Context& context) {
    const RaceKind kind = setup.kind();
    const bool teaches_items = setup.ruleset().has_items() && kind.mode == RaceMode::usual;
    const auto legend = [setup, teaches_items, &context](Canvas& canvas, Rect area) {
        draw_house_line(canvas, setup.house, context);
        if (teaches_items) {
            draw_item_legend(canvas, area, setup.ruleset(), context);
        }
    };
    if (teaches_items) {
        return {.topic = "party", .body = party_text_for(setup), .legend = legend};
    }
    return {.topic = name_of(kind),
            .picture = [rows = help_picture(kind), look = context.settings.theme.look](
                           Canvas& canvas, Rect area) { draw_sample(canvas, area, rows, look); },
            .body = help_text_for(setup, context),
            .legend = legend};
}

} // namespace rally86
