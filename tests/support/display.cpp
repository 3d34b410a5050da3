#include "support/display.hpp"

#include "games/racing/flow/flows.hpp"
#include "support/sandbox.hpp"
#include "track/checks/checks.hpp"

namespace rally86 {

namespace {

/// A circuit with room to drive far in any direction from the start.
SharedTrack roomy_circuit() {
    TrackDraft draft{
        .rows = std::vector(screen_size.height, std::u32string(screen_size.width, sign::wall))};
    const auto lay = [&draft](Rect area, char32_t mark) {
        for (const Point cell : area) {
            item(item(draft.rows, cell.y), cell.x) = mark;
        }
    };
    lay(whole_screen.inset(1, 1), sign::road);
    lay({20, 8, 20, 4}, sign::wall);
    lay({30, 12, 1, 17}, sign::finish);
    lay({33, 13, 1, 1}, sign_of(CarId::first));
    lay({32, 13, 1, 1}, sign_of(CarId::second));
    return admit_track(draft, LapRule::full_circuit).track;
}

/// One person alone on that circuit, just after the countdown.
class LoneDrive {
public:
    LoneDrive(int frames_a_second, int speed, const Settings& settings)
        : app_{{.store = Store{home_.folders()},
                .tracks = TrackLibrary{home_.folders()},
                .settings = settings,
                .random = Random{1}}},
          display_(app_, frames_a_second) {
        static const SharedTrack track = roomy_circuit();
        const Match match{
            .setup = {.game = Game::track, .track = track, .speed = speed, .cars = 1}};
        app_.context().open(race_at_home(app_.context(), Series{match}));
        for (Ticks tick = 0; tick < countdown_length + ticks_per_second / 4; ++tick) {
            app_.tick({});
        }
    }

    /// Where the next frame has the car: its pixel, or in a plain theme its cell.
    Point next_frame(const Signals& signals = {}) {
        const Canvas& canvas = display_.next_frame(signals);
        for (const Point at : whole_screen.inset(0, 1)) {
            if (canvas[at] == Cell{sign_of(CarId::first), Colour::background, Colour::first}) {
                return at;
            }
        }
        return pixel_of_car(canvas, CarId::first).value();
    }

    /// Presses keys, and counts the frames until the car has moved.
    int frames_to_move(const Signals& keys) {
        const Point start = next_frame();
        int frames = 1;
        for (Point place = next_frame(keys); place == start; place = next_frame()) {
            if (++frames > 10 * ticks_per_second) {
                throw std::runtime_error("the car does not move");
            }
        }
        return frames;
    }

private:
    Sandbox home_;
    App app_;
    SimulatedDisplay display_;
};

int frames_in(Ticks time, int frames_a_second) {
    return time * frames_a_second / ticks_per_second;
}

} // namespace

std::optional<Sprite> sprite_showing(const Canvas& canvas, const Bitmap& bitmap) {
    for (int index = count_of(canvas.sprites()) - 1; index >= 0; --index) {
        const Sprite& sprite = item(canvas.sprites(), index);
        const Point cell = cell_of_pixel(sprite.middle());
        if (sprite.shape == decltype(sprite.shape){&bitmap} && whole_screen.contains(cell) &&
            !canvas.covers_sprite(cell, index)) {
            return sprite;
        }
    }
    return std::nullopt;
}

std::optional<Point> pixel_of_car(const Canvas& canvas, CarId id) {
    for (const Bodywork bodywork : {Bodywork::solid, Bodywork::hollow}) {
        if (const auto sign = sprite_showing(canvas, sign_bitmap(id, bodywork))) {
            return sign->middle();
        }
    }
    return std::nullopt;
}

const Canvas& SimulatedDisplay::next_frame(const Signals& signals) {
    using namespace std::chrono_literals;
    // A display is not in step with the ticks.
    const TickClock::Time now{1'234'567ns + 1'000'000'000ns * ++frames_ / rate_};
    for (Ticks due = clock_.take_due(now, !signals.empty()); due > 0; --due) {
        app_.tick(due == 1 ? signals : Signals{});
    }
    app_.interpolate(clock_.part_of_tick(now));
    app_.draw(canvas_);
    return canvas_;
}

int most_uneven_step(int frames_a_second) {
    const KeySignal right{Key::d, true};
    const KeySignal down{Key::s, true};
    const KeySignal boost{Key::space, true};
    int most = 0;
    for (int speed = speeds.least; speed <= speeds.most; ++speed) {
        for (const Signals& keys :
             {Signals{right}, Signals{down}, Signals{right, down}, Signals{down, boost}}) {
            LoneDrive drive{frames_a_second, speed, {}};
            drive.frames_to_move(keys);
            Point last = drive.next_frame();
            std::vector<Point> steps;
            while (count_of(steps) < frames_in(4 * turn_ticks(speed), frames_a_second)) {
                const Point place = drive.next_frame();
                steps.push_back(place - std::exchange(last, place));
            }
            for (const auto axis : {&Point::x, &Point::y}) {
                const auto [shortest, longest] = std::ranges::minmax(steps, {}, axis);
                most = std::max(most, longest.*axis - shortest.*axis);
            }
        }
    }
    return most;
}

std::vector<int> frames_to_answer_keys(int frames_a_second, const Settings& settings) {
    std::vector<int> counts;
    for (int speed = speeds.least; speed <= speeds.most; ++speed) {
        LoneDrive drive{frames_a_second, speed, settings};
        const int frames_of_a_turn = frames_in(turn_ticks(speed), frames_a_second) + 1;
        for (int press = 0; press < frames_of_a_turn; ++press) {
            const Key key = press % 2 == 0 ? Key::d : Key::a;
            counts.push_back(drive.frames_to_move({KeySignal{key, true}, KeySignal{key, false}}));
            // With the frame that `frames_to_move` begins with, each press is a frame later in its
            // turn.
            for (int frame = counts.back(); frame < 4 * frames_of_a_turn; ++frame) {
                drive.next_frame();
            }
        }
    }
    return counts;
}

} // namespace rally86
