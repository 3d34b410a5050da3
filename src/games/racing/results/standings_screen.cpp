#include "games/racing/results/standings_screen.hpp"

#include "core/text.hpp"
#include "games/racing/results/standings_view.hpp"

namespace rally86 {

MenuItems StandingsScreen::items() {
    if (series_.is_over()) {
        return numbered({{Message{"standings.done"}, [this] { report_(NextStep::back); }},
                         {Message{"standings.again"}, [this] { report_(NextStep::new_series); }}});
    }
    const Message next{"standings.next", series_.legs().size() + 1,
                       message_for("game", series_.match().setup.kind())};
    return numbered({{next, [this] { report_(NextStep::race); }},
                     {Message{series_.legs().empty() ? "menu.back" : "standings.later"},
                      [this] { report_(NextStep::back); }}});
}

void StandingsScreen::draw(Canvas& canvas) const {
    draw_page(canvas, series_title(series_, context()));
    draw_standings(canvas, series_, &map_, context());
    if (const Pack* pack = series_.schedule().pack(); pack != nullptr && !series_.is_over()) {
        canvas.write_lines({3, 23, 72, 2},
                           shorten(item(pack->races, count_of(series_.legs())).note, 130), {},
                           Align::centre);
    }
    draw_menu(canvas);
}

} // namespace rally86
