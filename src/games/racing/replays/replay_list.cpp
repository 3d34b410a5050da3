#include "games/racing/replays/replay_list.hpp"

#include "core/text.hpp"
#include "files/formats/replay_file.hpp"
#include "games/racing/maps/map_choice.hpp"
#include "games/racing/series/event.hpp"
#include "screen/widgets/dialog.hpp"
#include "screen/widgets/sharing.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// Two cars' scores in the order of the cars, as "21:17", or more cars' places.
std::string outcome_text(RaceResults results) {
    if (results.size() != 2) {
        return results.size() > 2 ? places_text(results) : "";
    }
    std::ranges::sort(results, {}, &CarResult::car);
    return fmt::format("{}:{}", results.front().score, results.back().score);
}

} // namespace

ReplayList::ReplayList(Context& context, RaceAgainst on_race)
    : ListScreen(context, {2, 3, 74, 21}, "keys.watch"), on_race_(std::move(on_race)) {
    list();
}

void ReplayList::list() {
    replays_ = stored_replays(context().store);
    summaries_ = {};
    set_rows(count_of(replays_), selected());
}

void ReplayList::with_selected(const std::function<void(Replay)>& use) {
    try {
        use(load_replay(item(replays_, selected()).path));
    } catch (const Failure& failure) {
        context().notify(failure.message());
    }
}

void ReplayList::choose() {
    with_selected([this](Replay replay) { open<ReplayScreen>(std::move(replay), on_race_); });
}

Shortcuts ReplayList::shortcuts() {
    if (replays_.empty()) {
        return {back_shortcut()};
    }
    const auto keep = [this](const Replay& replay) {
        if (!item(replays_, selected()).kept && keep_replay(context().store, replay)) {
            context().notify("result.kept");
            list();
            const auto newest_kept = std::ranges::find(replays_, true, &StoredReplay::kept);
            set_rows(count_of(replays_), static_cast<int>(newest_kept - replays_.begin()));
        }
    };
    const auto remove = [this] {
        context().store.remove(item(replays_, selected()).path);
        list();
    };
    Shortcuts table = ListScreen::shortcuts();

    table.insert(table.end() - 1, {{Key::r, Key::right_shoulder}, "keys.race_run", [this] {
                                       with_selected(on_race_);
                                   }});
    table.insert(table.end() - 1,
                 {{Key::k, Key::gamepad_west}, "keys.keep", [this, keep] { with_selected(keep); }});
    if (context().file_exchange) {
        const auto download = [this](const Replay& replay) { download_replay(replay, context()); };
        table.insert(table.end() - 1, {{Key::tab, Key::gamepad_select},
                                       "keys.download",
                                       [this, download] { with_selected(download); }});
    }
    table.insert(table.end() - 1, {{Key::del, Key::left_shoulder},
                                   "keys.delete",
                                   [this, remove] {
                                       confirm(context(), Message{"replays.delete"},
                                               "replays.delete.yes", remove);
                                   },
                                   Listed::in_help});
    return table;
}

void ReplayList::update(const Input& /*input*/) {
    std::vector<Path> in_view;
    for (int index = rows_in_view().least; index <= rows_in_view().most; ++index) {
        in_view.push_back(item(replays_, index).path);
    }
    summaries_.work_on(in_view);
}

void ReplayList::draw_row(Canvas& canvas, int index, Rect row, Style style) const {
    const StoredReplay& stored = item(replays_, index);
    using State = ReplaySummary::State;
    const auto column = [&](int width, const std::string& words, Align align = Align::left) {
        canvas.write(Rect{row.x, row.y, width, 1}, shorten(words, width), style, align);
        row.x += width + 1;
    };
    column(1, stored.kept ? "★" : "");
    const Style usual = style;
    const bool selected = style.ink != Colour::text;
    style = selected ? usual : Style{Colour::dim};
    column(10, stored.date.substr(0, stored.date.find(' ')));
    style = usual;
    const ReplaySummary* summary = summaries_.find(stored.path);
    if (summary == nullptr) {
        return;
    }
    if (summary->state == State::unreadable || summary->state == State::too_large) {
        column(5, summary->state == State::unreadable ? "×" : "");
        column(36, shown(stored.path.filename()));
        column(16, summary->state == State::too_large ? text("replays.very_long") : "",
               Align::right);
        return;
    }
    const int cars = summary->setup.cars;
    const bool whole = summary->state == State::whole;
    const auto drivers = with_stand_ins(summary->names, summary->stand_ins, context());
    std::string names = drivers[CarId::first];
    for (const CarId car : first_cars(cars).subspan(1)) {
        names += (cars == 2 ? " - " : ", ") + drivers[car];
    }
    const std::string outcome = outcome_text(summary->results);
    const int score_width = std::max({2 * cars - 1, 5, width_of(outcome)});
    column(5, text(summary->setup.solo() ? Message{"game.short.trial"}
                                         : message_for("game.short", summary->setup.kind())));
    column(14, map_title(summary->setup, context()));
    column(29 - score_width, printable(names));
    column(score_width, outcome, Align::right);
    const Precision precision =
        summary->time < 600 * ticks_per_second ? Precision::hundredths : Precision::seconds;
    column(7, whole ? time_text(summary->time, precision) : "…", Align::right);
}

std::optional<Help> ReplayList::help() const {
    const Path place =
        replays_.empty() ? context().store.folders().replays() : item(replays_, selected()).path;
    return help_with_folder("replay", place, context());
}

void ReplayList::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.replays"));
    const Rect box{1, 2, 76, 23};
    canvas.panel(box);
    if (replays_.empty()) {
        canvas.write(box.row(11), text("replays.none"), {Colour::dim}, Align::centre);
    }
    draw_list(canvas);
    if (!replays_.empty()) {
        canvas.write(box.row(box.height - 1).inset(2, 0),
                     ' ' + item(replays_, selected()).date + ' ', {Colour::dim}, Align::right);
    }
    draw_note(canvas, "replays.folder", context());
}

} // namespace rally86
