#include "games/racing/replays/replay_screen.hpp"

#include "core/text.hpp"
#include "files/file_name.hpp"
#include "files/formats/replay_file.hpp"
#include "games/racing/hud/hud.hpp"
#include "games/racing/hud/news.hpp"
#include "games/racing/maps/keep_map.hpp"
#include "games/racing/series/match.hpp"
#include "games/racing/view/race_sounds.hpp"
#include "screen/widgets/dialog.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {
constexpr Range speed_quarters{1, 32};
constexpr int real_time = 4;
constexpr int fastest_with_sound = 2 * real_time;
constexpr Rect timeline{8, bottom_row.y, 10, 1};
} // namespace

void download_replay(const Replay& replay, const Context& context) {
    const Path name = file_name_for(map_title(replay.setup, context) + " replay");
    context.file_exchange.value().download(name, replay_text(replay));
}

ReplayScreen::ReplayScreen(Context& context, Replay replay, RaceAgainst on_race)
    : Screen(context, {.tune = false}), playback_(std::move(replay)), on_race_(std::move(on_race)) {
}

Shortcuts ReplayScreen::shortcuts() {
    std::vector<Chord> play_keys = confirm_keys();
    play_keys.emplace_back(Key::gamepad_start);
    Shortcuts table{{play_keys, playing_ ? "keys.pause" : "keys.play", [this] { toggle(); }}};
    add_arrows(table, Axes::level, playing_ ? "keys.seek" : "keys.step",
               [this](Point step) { move(step.x); });
    add_arrows(table, Axes::upright, "keys.pace", [this](Point step) {
        quarters_ = speed_quarters.clamp(step.y < 0 ? quarters_ * 2 : quarters_ / 2);
    });
    const auto jump = [this](int tenths) {
        return [this, tenths] {
            playback_.seek(playback_.race().turns() +
                           tenths * (playback_.outcome().turns() / 10 + 1));
        };
    };
    table.push_back(
        {{Key::page_up, Key::left_shoulder}, "keys.jump", jump(-1), Listed::in_help, true});
    table.push_back(
        {{Key::page_down, Key::right_shoulder}, "keys.jump", jump(1), Listed::in_help, true});
    table.push_back({{Key::home}, "keys.ends", jump(-10), Listed::in_help});
    table.push_back({{Key::end}, "keys.ends", jump(10), Listed::in_help});
    table.push_back({{Key::tab, Key::gamepad_west}, "keys.more", [this] { open_menu(); }});
    table.push_back(back_shortcut());
    return table;
}

void ReplayScreen::open_menu() {
    const Replay& replay = playback_.replay();
    MenuItems entries;
    if (on_race_ && replay.setup.mode == RaceMode::usual) {
        entries.push_back({Message{"replay.race"}, [this, &replay] { on_race_(replay); }});
    }
    if (replay.setup.track) {
        entries.push_back(keep_map_item(replay.setup.track, context()));
    }
    if (context().file_exchange) {
        entries.push_back(
            {Message{"share.download"}, [this, &replay] { download_replay(replay, context()); }});
    }
    entries.push_back({Message{"menu.back"}, [] {}});
    playing_ = false;
    open<Dialog>(Message::literal(shorten(map_title(replay.setup, context()), 40)),
                 std::move(entries));
}

void ReplayScreen::toggle() {
    if (playback_.at_end()) {
        playback_.seek(0);
    }
    playing_ = !playing_;
}

// Two seconds at a time while it plays, and a turn at a time while it is paused.
void ReplayScreen::move(int direction) {
    const Race& race = playback_.race();
    const int turns = playing_ ? 2 * ticks_per_second / turn_ticks(race.setup().speed) : 1;
    // From the middle of a turn, the first step back is to its start.
    const int from = direction < 0 ? race.turns_begun() : race.turns();
    playback_.seek(from + direction * turns);
}

void ReplayScreen::point(const MouseSignal& mouse) {
    if (mouse.action == MouseAction::left_down && timeline.contains(mouse.cell)) {
        playback_.seek((mouse.cell.x - timeline.x) * (playback_.outcome().turns() + 1) /
                       (timeline.width - 1));
    }
}

void ReplayScreen::update(const Input& /*input*/) {
    const bool is_coming_to_rest = playback_.at_end() && playback_.view().is_animating();
    if (!playing_ && !is_coming_to_rest) {
        return;
    }
    const bool is_heard = quarters_ <= fastest_with_sound;
    const RaceSounds sounds{context(), playback_.view().own()};
    const auto make_sounds = [&sounds, is_heard](const Race& race, const CarTurn& car_turn) {
        if (is_heard) {
            sounds.play_driving(car_turn);
            sounds.play_alarm(car_turn, race);
        }
    };
    for (quarter_ticks_ += quarters_; quarter_ticks_ >= real_time; quarter_ticks_ -= real_time) {
        for (const CarTurn& car_turn : playback_.tick(context().settings, make_sounds)) {
            if (is_heard) {
                sounds.play_arrival(car_turn, playback_.race());
            }
        }
    }
    playing_ = !playback_.at_end();
}

void ReplayScreen::interpolate(double part_of_tick) {
    if (playing_) {
        playback_.interpolate((quarter_ticks_ + part_of_tick * quarters_) / real_time);
    }
}

std::optional<Soundscape> ReplayScreen::soundscape() const {
    Soundscape heard = playback_.view().soundscape(context().settings);
    heard.is_paused = !playing_;
    if (quarters_ > fastest_with_sound) {
        heard.engines = {};
    }
    return heard;
}

PerCar<std::string> ReplayScreen::names() const {
    return with_stand_ins(playback_.replay().names, playback_.replay().stand_ins, context());
}

void ReplayScreen::draw_controls(Canvas& canvas) const {
    canvas.fill(bottom_row, Colour::panel);
    const std::string pace = quarters_ < real_time ? fmt::format("1/{}×", real_time / quarters_)
                                                   : fmt::format("{}×", quarters_ / real_time);
    canvas.write(bottom_row.inset(1, 0), (playing_ ? "▶ " : "‖ ") + pace);
    const int played = playback_.at_end() ? timeline.width
                                          : playback_.race().turns() * timeline.width /
                                                (playback_.outcome().turns() + 1);
    for (const Point at : timeline) {
        canvas.put(at, at.x - timeline.x < played ? U'▮' : U'▯', {Colour::dim});
    }
    const int left =
        canvas.write(Point{timeline.right() + 1, bottom_row.y}, clock_text(playback_.race())).x + 1;
    draw_hints(canvas, {left, bottom_row.y, screen_size.width - left, 1}, key_hints_);
}

void ReplayScreen::draw(Canvas& canvas) const {
    const Race& race = playback_.race();
    const RaceView& view = playback_.view();
    view.draw_field(canvas, context());
    Hud{canvas, view, context()}.draw_drivers(names());
    draw_controls(canvas);
    draw_news(canvas, view, context());
    view.draw_cars(canvas, context());
    if (playback_.at_end()) {
        const auto winner = race.winner();
        std::string words = text(race.over() ? "result.no_winner" : "replay.unfinished");
        if (winner) {
            words = text(race.setup().solo() ? "replay.finished" : "replay.winner",
                         encode(sign_of(*winner)), shorten(names()[*winner], 20));
        }
        const Rect box = whole_screen.centred({width_of(words) + 6, 3});
        canvas.panel(box);
        canvas.write(box.row(1), words, {winner ? colour_of(*winner) : Colour::text},
                     Align::centre);
    }
}

} // namespace rally86
