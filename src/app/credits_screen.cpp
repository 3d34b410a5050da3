#include "app/credits_screen.hpp"

#include "app/logo.hpp"

namespace rally86 {

Shortcuts CreditsScreen::shortcuts() {
    Shortcut back = back_shortcut();
    back.chords.insert(back.chords.end(), {Key::enter, Key::gamepad_south});
    return {back};
}

void CreditsScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.credits"));
    draw_logo(canvas, 2, text("title.name"));
    int row = 9;
    for (const std::string part : {"credits.races", "credits.more", "credits.ours"}) {
        canvas.write(whole_screen.row(row), text(part + ".title"), {Colour::accent}, Align::centre);
        row += canvas.write_lines({2, row + 1, screen_size.width - 4, bottom_row.y - row - 1},
                                  text(part), {}, Align::centre) +
               3;
    }
}

} // namespace rally86
