#include "games/racing/results/standings_screen.hpp"

#include "core/text.hpp"

namespace rally86 {

MenuItems StandingsScreen::items() {
    if (series_.is_over()) {
        return numbered({{Message{"standings.done"}, [this] { report_(NextStep::back); }},
                         {Message{"standings.again"}, [this] { report_(NextStep::new_series); }}});
    }
    const Message next{"standings.next", series_.legs().size() + 1,
                       message_for("game", series_.match().setup.kind())};
    return numbered({{next, [this] { report_(NextStep::race); }},
                     {Message{"standings.drivers"}, [this] { report_(NextStep::drivers); }},
                     {Message{series_.legs().empty() ? "menu.back" : "standings.later"},
                      [this] { report_(NextStep::back); }}});
}

Shortcuts StandingsScreen::shortcuts() {
    Shortcuts table = MenuScreen::shortcuts();
    if (!series_.is_over()) {
        table.insert(table.end() - 1,
                     {{Key::gamepad_start}, "keys.start", [this] { report_(NextStep::race); }});
    }
    return table;
}

void StandingsScreen::update(const Input& /*input*/) {
    if (!series_.is_over()) {
        seats_.sync_drivers();
    }
}

std::string StandingsScreen::note() const {
    const Pack* pack = series_.schedule().pack();
    if (pack != nullptr && !item(pack->races, count_of(series_.legs())).note.empty()) {
        return shorten(item(pack->races, count_of(series_.legs())).note, longest_note);
    }
    return text(message_for("tagline", series_.match().setup.kind()));
}

void StandingsScreen::draw(Canvas& canvas) const {
    draw_page(canvas, series_title(series_, context()));
    draw_standings(canvas, series_, &map_, seats_.presences(), context());
    if (!series_.is_over()) {
        canvas.write_lines({3, 22, 72, 2}, note(), {}, Align::centre);
        if (const std::optional<Message> company = seats_.company()) {
            canvas.write(whole_screen.row(bottom_row.y - 1), shorten(text(*company), 76),
                         {Colour::dim}, Align::centre);
        }
    }
    draw_menu(canvas);
}

} // namespace rally86
