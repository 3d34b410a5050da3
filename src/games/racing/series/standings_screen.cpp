#include "games/racing/series/standings_screen.hpp"

#include "games/racing/play/race_screen.hpp"
#include "games/racing/series/standings_view.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

StandingsScreen::StandingsScreen(Context& context, Series so_far, CupHooks hooks)
    : MenuScreen(context), so_far_(std::move(so_far)), next_(so_far_.next(context)),
      next_map_(
          look_up(next_.match().map, next_.match().setup.game, next_.match().setup.rules, context)),
      hooks_(std::move(hooks)) {
    hooks_.shown(so_far_, next_.match());
}

MenuItems StandingsScreen::items() {
    const Message next = so_far_.champion()
                             ? Message{"cup.again"}
                             : Message{"cup.next", next_.legs().size() + 1,
                                       message_for("game", next_.match().setup.game)};
    return numbered(
        {{next, [this] { go_on(); }}, {Message{"cup.leave"}, [this] { ask_to_leave(); }}});
}

Shortcuts StandingsScreen::shortcuts() {
    Shortcuts table = menu_shortcuts();
    table.push_back({back_keys(), "keys.back", [this] { ask_to_leave(); }});
    return table;
}

void StandingsScreen::go_on() {
    if (so_far_.champion()) {
        so_far_ = next_;
        hooks_.shown(so_far_, next_.match());
    } else if (hooks_.start) {
        hooks_.start(next_);
    } else {
        close();
        open<RaceScreen>(next_);
    }
}

void StandingsScreen::ask_to_leave() {
    before_leaving(context(), so_far_, [this] {
        close();
        hooks_.left();
    });
}

void StandingsScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.cup"));
    draw_standings(canvas, so_far_, &next_map_, context());
    draw_menu(canvas);
}

void before_leaving(Context& context, const Series& series, const std::function<void()>& action) {
    if (series.at_stake()) {
        confirm(context, Message{"cup.leave.question"}, "cup.leave", action);
    } else {
        action();
    }
}

} // namespace rally86
