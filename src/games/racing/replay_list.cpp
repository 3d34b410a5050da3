#include "games/racing/replay_list.hpp"

#include "core/text.hpp"
#include "files/replay_file.hpp"
#include "games/racing/map_choice.hpp"
#include "games/racing/replay_screen.hpp"
#include "screen/dialog.hpp"

#include <fmt/format.h>

namespace rally86 {

ReplayList::ReplayList(Context& context) : Screen(context) {
    list();
}

void ReplayList::list() {
    replays_ = stored_replays(context().store);
    summaries_.clear();
    cursor_.set(count_of(replays_), cursor_.selected());
}

const ReplayList::Summary& ReplayList::summary(const Path& path) const {
    const auto [entry, added] = summaries_.try_emplace(path, Summary{"×", shown(path.filename())});
    if (!added) {
        return entry->second;
    }
    try {
        const Replay replay = load_replay(path);
        const Race race = replay.outcome();
        const bool alone = replay.setup.cars == 1;
        const auto& [first, second] = replay.names.values;
        entry->second = {
            text(alone ? Message{"game.short_trial"} : message_for("game", replay.setup.game)),
            map_title(replay.setup, context()), printable(alone ? first : first + " - " + second),
            alone ? ""
                  : fmt::format("{}:{}", race.car(Seat::first).score, race.car(Seat::second).score),
            time_text(race.elapsed())};
    } catch (const Failure&) { // NOLINT(bugprone-empty-catch): choosing the row gives the reason.
    }
    return entry->second;
}

void ReplayList::with_selected(const std::function<void(Replay)>& use) {
    try {
        use(load_replay(item(replays_, cursor_.selected()).path));
    } catch (const Failure& failure) {
        context().notify(failure.message());
    }
}

void ReplayList::watch() {
    with_selected([this](Replay replay) { open<ReplayScreen>(std::move(replay)); });
}

Shortcuts ReplayList::shortcuts() {
    if (replays_.empty()) {
        return {back_shortcut()};
    }
    const auto keep = [this](const Replay& replay) {
        if (!item(replays_, cursor_.selected()).kept && keep_replay(context().store, replay)) {
            context().notify(Message{"result.kept"});
            list();
            const auto newest_kept = std::ranges::find(replays_, true, &StoredReplay::kept);
            cursor_.set(count_of(replays_), static_cast<int>(newest_kept - replays_.begin()));
        }
    };
    const auto remove = [this] {
        context().store.remove(item(replays_, cursor_.selected()).path);
        list();
    };
    Shortcuts table;
    cursor_.add_shortcuts(table, context());
    table.push_back({confirm_keys(), "keys.watch", [this] { watch(); }});
    table.push_back({{Key::k, Key::button2}, "keys.keep", [this, keep] { with_selected(keep); }});
    table.push_back({{Key::del, Key::button4},
                     "keys.delete",
                     [this, remove] {
                         confirm(context(), Message{"replays.delete"}, "replays.delete.yes",
                                 remove);
                     },
                     Listed::in_help});
    table.push_back(back_shortcut());
    return table;
}

void ReplayList::update(const Input& input) {
    if (cursor_.point(input)) {
        watch();
    }
}

void ReplayList::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.replays"));
    const Rect box{1, 2, 76, 23};
    canvas.panel(box);
    if (replays_.empty()) {
        canvas.write(box.row(11), text("replays.none"), {Colour::dim}, Align::centre);
    }
    cursor_.draw(canvas, [&](int index, Rect row, Style style) {
        constexpr std::array<int, 5> widths{6, 19, 26, 5, 9};
        canvas.write(row, item(replays_, index).kept ? "★" : "", style);
        int x = row.x + 2;
        for (int column = 0; column < count_of(widths); ++column) {
            const int width = item(widths, column);
            canvas.write(Rect{x, row.y, width, 1},
                         shorten(item(summary(item(replays_, index).path), column), width), style,
                         column < 3 ? Align::left : Align::right);
            x += width + 1;
        }
    });
    canvas.write(Point{2, 25}, text("replays.folder"), {Colour::dim});
    const Path place = replays_.empty() ? context().store.folders().replays()
                                        : item(replays_, cursor_.selected()).path;
    canvas.write_lines({2, 26, 74, 3}, shorten(shown(place), 148));
}

} // namespace rally86
