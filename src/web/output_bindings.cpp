// The methods that the shell calls for what to show and play. web/src/game.ts describes each.

#include "web/bindings.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

using emscripten::val;

std::string css_colour(Page& page, Colour colour) {
    const Rgba rgba = page.app().settings().theme.palette[colour];
    return fmt::format("#{:02x}{:02x}{:02x}", rgba.red, rgba.green, rgba.blue);
}

val pixels_of(Page& page) {
    const std::span<const Rgba> pixels = page.pixels().values();
    return view_of<std::uint8_t>({&pixels.front().red, pixels.size_bytes()});
}

std::string screen_text(Page& page) {
    return page.canvas().text();
}

val area_in(Page& page, int width, int height) {
    const Rect area = picture_area({width, height}, page.app().settings().scaling);
    val object = val::object();
    object.set("x", area.x);
    object.set("y", area.y);
    object.set("width", area.width);
    object.set("height", area.height);
    return object;
}

val looks_of(Page& page) {
    const Settings& settings = page.app().settings();
    val object = val::object();
    object.set("language", settings.language.code());
    object.set("fullscreen", settings.fullscreen);
    object.set("scanlines", settings.scanlines);
    object.set("glow", settings.glow);
    val colours = val::object();
    for (const Colour colour : {Colour::background, Colour::panel, Colour::frame, Colour::text}) {
        colours.set(std::string{name_of(colour)}, css_colour(page, colour));
    }
    object.set("colours", colours);
    return object;
}

val controls_of(Page& page) {
    val object = val::object();
    object.set("steering", page.touch().steers());
    if (const std::optional<TextField> field = page.app().top().text_field()) {
        val entry = val::object();
        entry.set("text", field->text);
        entry.set("longest", field->longest);
        object.set("textField", entry);
    }
    val colours = val::array();
    for (const TouchPad pad : all_of<TouchPad>()) {
        if (const std::optional<Seat> seat = page.touch().seat_of(pad)) {
            colours.call<void>("push", css_colour(page, colour_of(usual_car(*seat))));
        }
    }
    object.set("carColours", colours);
    return object;
}

val render_sound(Page& page, int frames) {
    return view_of(page.render_sound(frames));
}

void drop_sounds(Page& page) {
    page.app().take_sounds();
}

std::string translated(Page& page, const std::string& key) {
    return page.app().context().text(key);
}

} // namespace

void bind_output(const emscripten::class_<Page>& game) {
    game.function("paint", &Page::paint)
        .function("pixels", &pixels_of)
        .function("screenText", &screen_text)
        .function("pictureArea", &area_in)
        .function("looks", &looks_of)
        .function("controls", &controls_of)
        .function("renderSound", &render_sound)
        .function("dropSounds", &drop_sounds)
        .function("text", &translated);
}

} // namespace rally86
