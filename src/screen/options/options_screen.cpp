#include "screen/options/options_screen.hpp"

#include "core/text.hpp"
#include "screen/options/controls_screen.hpp"
#include "screen/options/drop_ins_screen.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

namespace {

constexpr int longest_drop_in_name = 18;

MenuItem language_item(Language& language, const DropIns& drop_ins) {
    const std::string name = translate(Message{"language.name"}, language);
    return {.label = Message{"options.language"},
            .value = Message::literal(shorten(name, longest_drop_in_name)),
            .adjust = [&](int step) { language = next_in(drop_ins.languages(), language, step); }};
}

MenuItem theme_item(Theme& theme, const DropIns& drop_ins) {
    const std::string key = "options.theme." + theme.name;
    const bool built_in = std::ranges::count(built_in_themes(), theme.name, &Theme::name) > 0;
    return {.label = Message{"options.theme"},
            .value = built_in ? Message{key}
                              : Message::literal(shorten(theme.name, longest_drop_in_name)),
            .adjust = [&](int step) { theme = next_in(drop_ins.themes(), theme, step); }};
}

/// The count of files that cannot be used, such as "× 2", if there are any.
std::optional<Message> broken_files(const DropIns& drop_ins) {
    const auto broken = std::ranges::count(drop_ins.files(), false, &DropIn::usable);
    return broken > 0 ? std::optional{Message::literal("× " + std::to_string(broken))}
                      : std::nullopt;
}

/// Steps through neither, scanlines, glow and both.
MenuItem television_item(Settings& settings) {
    constexpr auto looks = names("value.off", "options.television.scanlines",
                                 "options.television.glow", "options.television.both");
    const int look = (settings.scanlines ? 1 : 0) + (settings.glow ? 2 : 0);
    const auto step_through = [&settings, look, count = count_of(looks)](int step) {
        const int next = wrap(look + step, count);
        settings.scanlines = next % 2 == 1;
        settings.glow = next >= 2;
    };
    return with_note({.label = Message{"options.television"},
                      .value = Message{item(looks, look)},
                      .adjust = step_through});
}

MenuItem volume_item(std::string_view label, int& volume) {
    MenuItem entry = number_item(label, volume, volumes);
    std::u32string gauge(static_cast<std::size_t>(volumes.most), U'▯');
    std::fill_n(gauge.begin(), volume, U'▮');
    entry.value = Message::literal(encode(gauge));
    return entry;
}

} // namespace

MenuItems OptionsScreen::items() {
    Settings& settings = context().settings;
    return {
        language_item(settings.language, context().drop_ins),
        with_note(theme_item(settings.theme, context().drop_ins)),
        {.label = Message{"options.drop_ins"},
         .choose = [this] { open<DropInsScreen>(); },
         .value = broken_files(context().drop_ins),
         .description = Message{"options.drop_ins.note"}},
        set_apart(with_note(switch_item("options.fullscreen", settings.fullscreen))),
        with_note(choice_item("options.scaling", settings.scaling)),
        with_note(switch_item("options.gliding", settings.gliding)),
        with_note(switch_item("options.effects", settings.effects)),
        television_item(settings),
        set_apart(volume_item("options.music", settings.music_volume)),
        volume_item("options.sounds", settings.effects_volume),
        {.label = Message{"options.all_sound"},
         .value = Message{settings.muted ? "value.off" : "value.on"},
         .adjust = [&settings](int /*step*/) { settings.muted = !settings.muted; },
         .description = Message{"options.all_sound.note"}},
        set_apart(with_note({Message{"options.controls"}, [this] { open<ControlsScreen>(); }})),
    };
}

void OptionsScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.options"));
    canvas.panel({1, 2, 46, 22});
    draw_menu(canvas);
    const Rect sample{49, 2, 28, 22};
    canvas.panel(sample, text("options.sample"));
    draw_sample(
        canvas, sample.inset(2, 3),
        {U"XXXXXXXXXXXXXXXXXXXXXXXX", U"XXX          :       XXX", U"XX    $      :        XX",
         U"X          Ж :         X", U"X    XXXXXXXXXXXXXX    X", U"X    XXXXXXXXXXXXXX 111X",
         U"X    XXXXXXXXXXXXXX    X", U"X    XXXXXXXXXXXXXX    X", U"X    XXXXXXXXXXXXXX    X",
         U"X                      X", U"X      +        ⚑      X", U"X          +           X",
         U"XX                +   XX", U"XXX                  XXX", U"XXXXXXXXXXXXXXXXXXXXXXXX"},
        context().settings.theme.look);
    draw_description(canvas, {4, 25, 70, 3});
}

} // namespace rally86
