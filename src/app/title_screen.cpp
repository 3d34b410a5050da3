#include "app/title_screen.hpp"

#include "app/credits_screen.hpp"
#include "app/logo.hpp"
#include "screen/dialog.hpp"
#include "screen/options_screen.hpp"

namespace rally86 {

TitleScreen::TitleScreen(Context& context) : MenuScreen(context), demo_(context.fresh_seed()) {
    select(static_cast<int>(catalog_entry("rally") - catalog().data()));
}

void TitleScreen::turn_to(Shelf shelf) {
    shelf_ = shelf;
    select(shelf == Shelf::front ? count_of(shelf_items()) : 0);
}

MenuItems TitleScreen::shelf_items() {
    MenuItems entries;
    for (const CatalogEntry& entry : catalog()) {
        if (entry.shelf == shelf_) {
            const std::string name{entry.name};
            entries.push_back(
                {.label = Message{"game." + name},
                 .choose = [this, &entry] { context().open(entry.open(context(), {})); },
                 .note = Message{"tagline." + name}});
        }
    }
    return entries;
}

MenuItems TitleScreen::items() {
    MenuItems entries = shelf_items();
    if (shelf_ == Shelf::more_games) {
        return numbered(std::move(entries));
    }
    entries.push_back({.label = Message{"menu.more_games"},
                       .choose = [this] { turn_to(Shelf::more_games); },
                       .note = Message{"tagline.more_games"}});
    entries.push_back({.label = Message{"menu.options"},
                       .choose = [this] { open<OptionsScreen>(); },
                       .note = Message{"tagline.options"}});
    entries.push_back({.label = Message{"menu.credits"},
                       .choose = [this] { open<CreditsScreen>(); },
                       .note = Message{"tagline.credits"}});
    entries = numbered(std::move(entries));
    entries.push_back(set_apart({Message{"menu.help"}, [this] { context().wants_help = true; }}));
    entries.push_back({Message{"menu.quit"}, [this] { context().quit(); }});
    return entries;
}

Shortcuts TitleScreen::shortcuts() {
    Shortcuts table = menu_shortcuts();
    if (shelf_ == Shelf::more_games) {
        table.push_back({back_keys(), "keys.back", [this] {
                             context().play(Cue::back);
                             turn_to(Shelf::front);
                         }});
        return table;
    }
    table.push_back({back_keys(), "keys.quit", [this] {
                         confirm(context(), Message{"title.quit"}, "menu.quit",
                                 [this] { context().quit(); });
                     }});
    return table;
}

void TitleScreen::update(const Input& input) {
    MenuScreen::update(input);
    demo_.tick();
}

void TitleScreen::draw(Canvas& canvas) const {
    demo_.draw(canvas, context());
    draw_logo(canvas, 3, text("title.name"));
    canvas.write(whole_screen.row(8), text("title.line"), {Colour::dim, Colour::background},
                 Align::centre);
    const Rect menu = menu_area();
    canvas.panel({menu.x - 1, menu.y - 1, menu.width + 2, menu_size().height + 2},
                 shelf_ == Shelf::more_games ? text("menu.more_games") : "");
    draw_menu(canvas);
    const Rect note = whole_screen.row(bottom_row.y - 1);
    canvas.fill(note, Colour::panel);
    draw_note(canvas, note);
}

} // namespace rally86
