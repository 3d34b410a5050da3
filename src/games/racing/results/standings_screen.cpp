#include "games/racing/results/standings_screen.hpp"

#include "core/text.hpp"
#include "games/racing/play/race_screen.hpp"
#include "games/racing/results/standings_view.hpp"
#include "games/racing/storage/saved_series.hpp"

namespace rally86 {

StandingsScreen::StandingsScreen(Context& context, const Series& so_far, StandingsHooks hooks)
    : MenuScreen(context), series_(so_far), hooks_(std::move(hooks)) {
    show(so_far.is_over() ? so_far : so_far.next(context));
}

void StandingsScreen::show(const Series& series) {
    series_ = series;
    if (!series_.is_over()) {
        save_series(series_, context().store); // The next race has been drawn.
    }
    map_ = map_of(series_.match().setup, context());
    hooks_.shown(series_);
}

MenuItems StandingsScreen::items() {
    if (series_.is_over()) {
        return numbered({{Message{"standings.done"}, [this] { go_back(); }},
                         {Message{"standings.again"}, [this] {
                              show(series_.next(context()));
                              select(0);
                          }}});
    }
    const Message next{"standings.next", series_.legs().size() + 1,
                       message_for("game", series_.match().setup.game)};
    return numbered({{next, [this] { start(); }},
                     {Message{series_.legs().empty() ? "menu.back" : "standings.later"},
                      [this] { go_back(); }}});
}

Shortcuts StandingsScreen::shortcuts() {
    Shortcuts table = menu_shortcuts();
    table.push_back({back_keys(), "keys.back", [this] { go_back(); }});
    return table;
}

void StandingsScreen::start() {
    if (hooks_.start) {
        hooks_.start(series_);
    } else {
        close();
        open<RaceScreen>(series_);
    }
}

void StandingsScreen::go_back() {
    close();
    hooks_.left();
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
