#include "app/title_screen.hpp"

#include "app/logo.hpp"
#include "app/received_files.hpp"
#include "screen/widgets/dialog.hpp"
#include "screen/widgets/help_screen.hpp"
#include "screen/widgets/text_entry.hpp"

namespace rally86 {

namespace {

constexpr Rect logo_band{0, 0, screen_size.width, 7};
constexpr Rect menu_box{25, 12, 28, 11};

} // namespace

TitleScreen::TitleScreen(Context& context) : MenuScreen(context), demo_(context.fresh_seed()) {
    select(place_on_page(*catalog_entry("rally"), context));
}

Rect TitleScreen::menu_area() const {
    return menu_box.inset(1, 1);
}

void TitleScreen::turn_to(TitlePage page) {
    // Coming back, the cursor is on the row that led away.
    select(page == TitlePage::front ? place_on_page(*catalog_entry(name_of(page_)), context()) : 0);
    page_ = page;
}

void TitleScreen::choose_entry(const CatalogEntry& entry) {
    if (const auto page = from_name<TitlePage>(entry.name)) {
        turn_to(*page);
    } else {
        context().open(entry.open(context(), {}));
    }
}

MenuItems TitleScreen::items() {
    MenuItems entries;
    for (const CatalogEntry& entry : catalog()) {
        if (entry.page == page_ && entry.is_offered(context())) {
            const std::string name{entry.name};
            entries.push_back({.label = Message{"game." + name},
                               .choose = [this, &entry] { choose_entry(entry); },
                               .description = Message{"tagline." + name}});
        }
    }
    entries = numbered(std::move(entries));
    if (page_ != TitlePage::front) {
        entries.push_back(set_apart({Message{"menu.back"}, [this] { turn_to(TitlePage::front); }}));
    }
    return entries;
}

Shortcuts TitleScreen::shortcuts() {
    Shortcuts table = menu_shortcuts();
    for (const CatalogEntry& entry : catalog()) {
        if (entry.key && entry.is_offered(context())) {
            table.push_back({{*entry.key},
                             "keys.host_or_join",
                             [this, &entry] { choose_entry(entry); },
                             Listed::in_help});
        }
    }
    table.push_back({paste_keys(), "keys.open_pasted", [this] { receive_clipboard(context()); },
                     Listed::in_help});
    if (page_ != TitlePage::front) {
        table.push_back({back_keys(), "keys.back", [this] {
                             context().play(Cue::back);
                             turn_to(TitlePage::front);
                         }});
    } else if (context().can_quit) {
        table.push_back({back_keys(), "keys.quit", [this] {
                             confirm(context(), Message{"title.quit"}, "menu.quit",
                                     [this] { context().quit(); });
                         }});
    }
    return table;
}

void TitleScreen::update(const Input& /*input*/) {
    demo_.tick(context().settings);
    if (auto question = std::exchange(context().question_for_title, {})) {
        context().open(std::move(question));
    }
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
    canvas.panel({menu_box.x, menu_box.y, menu_box.width, menu_size().height + 2},
                 page_ != TitlePage::front ? text(message_for("game", page_)) : "");
    draw_menu(canvas);
    const Rect description = whole_screen.row(bottom_row.y - 1);
    canvas.fill(description, Colour::panel);
    draw_description(canvas, description);
}

} // namespace rally86
