#include "screen/options/options_screen.hpp"

#include "core/text.hpp"
#include "screen/options/controls_screen.hpp"
#include "screen/widgets/map_view.hpp"
#include "screen/widgets/new_record.hpp"

namespace rally86 {

namespace {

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
        choice_item("options.language", settings.language),
        set_apart(with_description(choice_item("options.theme", settings.theme),
                                   Message{"options.theme.note"})),
        with_description(switch_item("options.fullscreen", settings.fullscreen),
                         Message{"options.fullscreen.note"}),
        with_description(choice_item("options.scaling", settings.scaling),
                         Message{"options.scaling.note"}),
        with_description(switch_item("options.effects", settings.effects),
                         Message{"options.effects.note"}),
        with_description(switch_item("options.scanlines", settings.scanlines),
                         Message{"options.scanlines.note"}),
        with_description(switch_item("options.glow", settings.glow), Message{"options.glow.note"}),
        set_apart(volume_item("options.music", settings.music_volume)),
        volume_item("options.sounds", settings.effects_volume),
        {.label = Message{"options.all_sound"},
         .value = Message{settings.muted ? "value.off" : "value.on"},
         .adjust = [&settings](int /*step*/) { settings.muted = !settings.muted; },
         .description = Message{"options.all_sound.note"}},
        set_apart({.label = Message{"options.controls"},
                   .choose = [this] { open<ControlsScreen>(); },
                   .description = Message{"options.controls.note"}}),
        name_item(context(), Seat::first, Message{"options.name", "$"}),
        name_item(context(), Seat::second, Message{"options.name", "Ж"}),
    };
}

void OptionsScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("menu.options"));
    canvas.panel({1, 2, 46, 20});
    draw_menu(canvas);
    const Rect sample{49, 2, 28, 20};
    canvas.panel(sample, text("options.sample"));
    draw_sample(
        canvas, sample.inset(2, 2),
        {U"XXXXXXXXXXXXXXXXXXXXXXXX", U"XXX          :       XXX", U"XX    $      :        XX",
         U"X          Ж :         X", U"X    XXXXXXXXXXXXXX    X", U"X    XXXXXXXXXXXXXX 111X",
         U"X    XXXXXXXXXXXXXX    X", U"X    XXXXXXXXXXXXXX    X", U"X    XXXXXXXXXXXXXX    X",
         U"X                      X", U"X      +        ⚑      X", U"X          +           X",
         U"XX                +   XX", U"XXX                  XXX", U"XXXXXXXXXXXXXXXXXXXXXXXX"},
        look_of(context().settings.theme));
    draw_description(canvas, {4, 23, 70, 4});
}

} // namespace rally86
