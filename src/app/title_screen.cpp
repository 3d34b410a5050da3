#include "app/title_screen.hpp"

#include "app/credits_screen.hpp"
#include "app/logo.hpp"
#include "screen/options/options_screen.hpp"
#include "screen/widgets/dialog.hpp"
#include "screen/widgets/help_screen.hpp"

namespace rally86 {

namespace {

constexpr Rect logo_band{0, 0, screen_size.width, 7};
constexpr Rect menu_box{25, 9, 28, 17};

} // namespace

TitleScreen::TitleScreen(Context& context) : MenuScreen(context), demo_(context.fresh_seed()) {
    select(static_cast<int>(catalog_entry("rally") - catalog().data()));
}

Rect TitleScreen::menu_area() const {
    return menu_box.inset(1, 1);
}

void TitleScreen::turn_to(Shelf shelf) {
    shelf_ = shelf;
    select(shelf == Shelf::front ? count_of(shelf_items(shelf)) : 0);
}

MenuItems TitleScreen::shelf_items(Shelf shelf) {
    MenuItems entries;
    for (const CatalogEntry& entry : catalog()) {
        if (entry.shelf == shelf) {
            const std::string name{entry.name};
            entries.push_back(
                {.label = Message{"game." + name},
                 .choose = [this, &entry] { context().open(entry.open(context(), {})); },
                 .description = Message{"tagline." + name},
                 .key = entry.key});
        }
    }
    return entries;
}

MenuItems TitleScreen::items() {
    MenuItems entries = shelf_items(shelf_);
    if (shelf_ == Shelf::more_games) {
        entries = numbered(std::move(entries));
        entries.push_back(set_apart({Message{"menu.back"}, [this] { turn_to(Shelf::front); }}));
        return entries;
    }
    entries.push_back({.label = Message{"menu.more_games"},
                       .choose = [this] { turn_to(Shelf::more_games); },
                       .description = Message{"tagline.more_games"}});
    entries.push_back({.label = Message{"menu.options"},
                       .choose = [this] { open<OptionsScreen>(); },
                       .description = Message{"tagline.options"}});
    entries.push_back({.label = Message{"menu.credits"},
                       .choose = [this] { open<CreditsScreen>(); },
                       .description = Message{"tagline.credits"}});
    entries = numbered(std::move(entries));
    std::ranges::move(shelf_items(Shelf::network), std::back_inserter(entries));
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

std::optional<Help> TitleScreen::help() const {
    return Help{.topic = "title", .body = Message{"help.title", driving_keys(context())}};
}

void TitleScreen::draw(Canvas& canvas) const {
    demo_.draw(canvas, context());
    canvas.fill(logo_band, Colour::background);
    draw_logo(canvas, 1, text("title.name"));
    canvas.write(logo_band.row(1 + logo_height), text("title.line"),
                 {Colour::dim, Colour::background}, Align::centre);
    canvas.panel(menu_box, shelf_ == Shelf::more_games ? text("menu.more_games") : "");
    draw_menu(canvas);
    const Rect description = whole_screen.row(bottom_row.y - 1);
    canvas.fill(description, Colour::panel);
    draw_description(canvas, description);
}

} // namespace rally86
