#include "games/racing/online/evening.hpp"
#include "games/racing/play/race_screen.hpp"
#include "games/racing/replays/replay_screen.hpp"
#include "games/racing/viewing.hpp"
#include "support/pilot.hpp"
#include "track/checks/checks.hpp"

#include <deque>
#include <set>

namespace rally86 {

namespace {

/// True for a pixel on the straight line of a hop, give or take the rounding.
bool lies_on_hop(Point pixel, Hop hop) {
    const Point along = corner_of_cell(hop.step());
    const Point offset =
        pixel - middle_of_cell(hop.manner == Hop::Manner::tunnel ? hop.to : hop.from);
    const Point forward{offset.x * hop.step().x, offset.y * hop.step().y};
    const bool is_between = std::abs(offset.x) <= std::abs(along.x) &&
                            std::abs(offset.y) <= std::abs(along.y) && forward.x >= 0 &&
                            forward.y >= 0;
    return is_between && std::abs(dot(offset, {-along.y, along.x})) <= cell_size.height;
}

/// Follows a drawn car along the hops that it has really made.
struct PathAudit {
    /// The hop that the drawn car is on, and those that it has yet to begin.
    std::deque<Hop> hops;
    bool has_reached_its_end = false;
    int frames_off_the_path = 0;
    int cells_reached = 0;

    void look(Point pixel) {
        const auto is_at_end = [&] { return pixel == middle_of_cell(hops.front().to); };
        // It may go on to the next hop only from the very cell that this one ends on.
        if (has_reached_its_end && !is_at_end() && hops.size() > 1) {
            hops.pop_front();
            has_reached_its_end = false;
        }
        frames_off_the_path += lies_on_hop(pixel, hops.front()) ? 0 : 1;
        if (is_at_end() && !std::exchange(has_reached_its_end, true)) {
            ++cells_reached;
        }
    }
};

RaceSetup alone_in_a_lane(std::string_view lane) {
    return {.track = admit_track(draft_of(lane, Game::rally), LapRule::full_circuit).track};
}

/// The longest step that something drawn makes between two ticks, and how many it makes.
struct StepLog {
    std::optional<Point> last;
    int longest = 0;
    int count = 0;

    void look(std::optional<Point> pixel) {
        if (last && pixel && pixel != last) {
            longest = std::max(longest, distance(*pixel, *last));
            ++count;
        }
        last = pixel;
    }
};

} // namespace

TEST_CASE("a drawn car keeps to the path that it has driven, and reaches every cell of it") {
    // So many that even a chain of dash pads has a frame for each pixel.
    constexpr int frames_per_turn = 400;
    std::set<RaceEvent> events;
    int number = 0;
    for (const Game game : all_of<Game>()) {
        const std::vector<SharedTrack> tracks = shipped(game);
        for (const SharedTrack& track : std::span{tracks}.last(game == Game::track ? 8 : 2)) {
            CAPTURE(track->draft.name);
            const int speed = item(std::array{5, 9, 2}, number++ % 3);
            Viewing viewing{{.game = game,
                             .rules = Rules::party,
                             .track = track,
                             .speed = speed,
                             .goal = 9,
                             .cars = 4}};
            viewing.let_the_computer_drive();
            const int frames_per_tick = frames_per_turn / turn_ticks(speed);
            PerCar<PathAudit> audits;
            PerCar<int> hops_made;
            for (const CarId id : all_cars) {
                const Point start = viewing.race().car(id).at;
                audits[id].hops = {{start, start}};
            }
            const Watcher note_hops = [&](const Race& /*race*/, const CarTurn& car_turn) {
                std::ranges::copy(car_turn.path, std::back_inserter(audits[car_turn.car].hops));
                hops_made[car_turn.car] += count_of(car_turn.path);
                events.insert(car_turn.events.begin(), car_turn.events.end());
            };
            while (viewing.race().turns() < 200) {
                viewing.tick(note_hops);
                for (int frame = 0; frame < frames_per_tick; ++frame) {
                    viewing.view().interpolate(static_cast<double>(frame) / frames_per_tick);
                    for (const CarId id : all_cars) {
                        audits[id].look(viewing.view().motion().pose_of(id).pixel);
                    }
                }
            }
            for (const CarId id : all_cars) {
                CHECK(audits[id].frames_off_the_path == 0);
                CHECK(audits[id].cells_reached >= hops_made[id] - 2 * jump_length);
            }
        }
    }
    using enum CarEvent;
    for (const CarEvent event :
         {boosted, grazed, dashed, jumped, tunnelled, stuck_in_mud, slid, called_tow, blown_up}) {
        CHECK(events.contains(event));
    }
}

TEST_CASE("a car sets off in the tick of its move, and is on its cell as the next falls due") {
    for (int speed = speeds.least; speed <= speeds.most; ++speed) {
        Viewing viewing{{.game = Game::track, .track = track_of(oval), .speed = speed, .cars = 1}};
        const Point start = sure(pixel_of_car(viewing.drawn(), CarId::first));
        viewing.hold("U", 1);
        CHECK(pixel_of_car(viewing.drawn(), CarId::first) == start - Point{0, 1});
        for (Ticks tick = 1; tick < turn_ticks(speed); ++tick) {
            viewing.tick();
        }
        viewing.view().interpolate(0.99);
        CHECK(pixel_of_car(viewing.drawn(), CarId::first) == start - Point{0, cell_size.height});
    }
}

TEST_CASE("at a steady speed a car's step varies by a pixel at most, at 60 Hz and at 144") {
    CHECK(most_uneven_step(60) <= 1);
    CHECK(most_uneven_step(144) <= 1);
}

TEST_CASE("a gliding car answers a key in the same frame as one that steps") {
    for (const int rate : {60, 144}) {
        CHECK(frames_to_answer_keys(rate, {}) ==
              frames_to_answer_keys(rate, {.theme = theme_called("green")}));
    }
}

TEST_CASE("a car crawls through mud without stopping") {
    Viewing viewing{alone_in_a_lane("$~~~~~~X Ж")};
    viewing.hold("R", 1);
    Ticks standing = 0;
    for (Ticks tick = 0; tick < 8 * turn_ticks(default_speed); ++tick) {
        const Point before = viewing.view().motion().pose_of(CarId::first).pixel;
        viewing.tick();
        standing = viewing.view().motion().pose_of(CarId::first).pixel == before ? standing + 1 : 0;
        CHECK(standing < 2 * turn_ticks(default_speed) / cell_size.width);
    }
}

TEST_CASE("a jump has an arc and a shadow, and a tunnel swallows a car and gives it back") {
    Viewing viewing{alone_in_a_lane("$=XXXX AXA  Ж")};
    viewing.press("R");
    std::vector<int> heights;
    std::vector<int> opacities;
    for (Ticks tick = 0; tick < 4 * turn_ticks(default_speed); ++tick) {
        viewing.tick();
        const Canvas canvas = viewing.drawn();
        const Sprite sign =
            sure(sprite_showing(canvas, sign_bitmap(CarId::first, Bodywork::solid)));
        if (const auto shadow = sprite_showing(canvas, bitmap_named("shadow"))) {
            CHECK(shadow->middle() ==
                  middle_of_cell(viewing.car()) +
                      Point{sign.middle().x - middle_of_cell(viewing.car()).x, 0});
            heights.push_back(shadow->middle().y - sign.middle().y);
        }
        opacities.push_back(sign.opacity);
    }
    REQUIRE(heights.size() > 6);
    const auto top = std::ranges::max_element(heights);
    CHECK(*top >= cell_size.height);
    CHECK(std::is_sorted(heights.begin(), top));
    CHECK(std::is_sorted(top, heights.end(), std::greater{}));
    const auto darkest = std::ranges::min_element(opacities);
    CHECK(*darkest == 0);
    CHECK(std::is_sorted(opacities.begin(), darkest, std::greater{}));
    CHECK(std::is_sorted(darkest, opacities.end()));
    CHECK(opacities.back() == opaque);
}

TEST_CASE("a flag, a crate and a lap come into sight as the drawn car gets to them") {
    int flags = 0;
    int crates = 0;
    int laps = 0;
    for (const Game game : all_of<Game>()) {
        Viewing viewing{{.game = game,
                         .rules = Rules::party,
                         .track = shipped(game).front(),
                         .goal = 4,
                         .cars = 1}};
        viewing.let_the_computer_drive();
        const RaceView& view = viewing.view();
        while (!view.race().over()) {
            const Race before = view.race();
            const std::vector<CarTurn> arrived = viewing.tick();
            const Point car = cell_of_pixel(view.motion().pose_of(CarId::first).pixel);
            const auto brings = [&](CarEvent event) {
                return std::ranges::any_of(
                    arrived, [event](const CarTurn& each) { return each.has(event); });
            };
            const Car& seen = view.race().car(CarId::first);
            CHECK((seen.score != before.car(CarId::first).score) == brings(CarEvent::scored));
            CHECK((view.race().flag() != before.flag()) <= brings(CarEvent::scored));
            if (brings(CarEvent::scored) && game == Game::rally) {
                CHECK(before.flag() == car);
                ++flags;
            } else if (brings(CarEvent::scored)) {
                CHECK(before.track().circuit.value().course.line.contains(car));
                ++laps;
            }
            if (brings(CarEvent::opened_crate)) {
                CHECK(before.field().crates.contains(car));
                ++crates;
            }
        }
    }
    CHECK(flags == 4);
    CHECK(laps == 4);
    CHECK(crates > 3);
}

TEST_CASE("the result and its fanfare wait for the drawn car, but the race is stored at once") {
    Session session;
    open_race(session, {.setup = {.goal = 1}, .entrants = {{Level::hard, Seat::second}}});
    while (dynamic_cast<const RaceScreen*>(&session.app().top()) != nullptr) {
        session.wait(1);
    }
    const Sound fanfare{Cue::win, Voice::low};
    CHECK(stored_replays(session.context().store).size() == 1);
    CHECK_FALSE(contains(session.heard(), fanfare));
    CHECK(session.find(U'⚑'));
    CHECK_FALSE(session.shows("wins"));
    session.wait(turn_ticks(default_speed));
    CHECK(contains(session.heard(), fanfare));
    CHECK_SHOWS(session, "wins");
}

TEST_CASE("a rocket glides all the way into its target") {
    RaceSetup setup = on_first_circuit(9, 4);
    setup.rules = Rules::party;
    Viewing viewing{setup};
    viewing.let_the_computer_drive();
    const RaceView& view = viewing.view();
    StepLog rocket;
    int hits = 0;
    while (!viewing.race().over()) {
        for (const CarTurn& car_turn : viewing.tick()) {
            if (car_turn.has(CarEvent::blown_up) && rocket.last) {
                CHECK(distance(*rocket.last, view.motion().pose_of(car_turn.car).pixel) <=
                      cell_size.height / 2);
                ++hits;
                rocket.last.reset();
            }
        }
        const std::vector<Pose> rockets = view.motion().rockets(view.race());
        rocket.look(rockets.size() == 1 ? std::optional{rockets.front().pixel} : std::nullopt);
    }
    CHECK(hits > 0);
    CHECK(rocket.longest <= 4);
}

TEST_CASE("the title's race, a ghost and a replay at any speed glide") {
    const Replay run = computer_race(on_first_circuit(2, 1));
    Session session;
    const auto steps_in = [&session](Ticks time) {
        StepLog car;
        for (; time > 0; --time) {
            session.wait(1);
            session.app().interpolate(0);
            car.look(pixel_of_car(session.canvas(), CarId::first));
        }
        return car;
    };
    const StepLog on_the_title = steps_in(ticks_per_second);
    CHECK(on_the_title.count > 30);
    CHECK(on_the_title.longest <= 2);

    session.context().open(std::make_shared<ReplayScreen>(session.context(), run, nullptr));
    session.press({Key::down, Key::down});
    for (const int quarters : {1, 2, 4, 8}) {
        const StepLog in_a_replay = steps_in(ticks_per_second);
        CHECK(in_a_replay.count >= 7 * quarters);
        CHECK(in_a_replay.longest <= (quarters + 1) / 2);
        session.press(Key::up);
    }

    open_race(session, match_against(run));
    session.wait_for_countdown();
    StepLog ghost;
    for (Ticks tick = 0; tick < ticks_per_second; ++tick) {
        session.wait(1);
        for (const Sprite& sprite : session.canvas().sprites()) {
            if (sprite.colour == Colour::dim &&
                sprite.area.size() == sign_bitmap(CarId::first, Bodywork::ghost).size()) {
                CHECK(sprite.opacity < opaque);
                ghost.look(sprite.middle());
            }
        }
    }
    CHECK(ghost.count > 30);
    CHECK(ghost.longest <= 2);
}

TEST_CASE("with gliding off a car steps, and nothing is held back") {
    Viewing viewing{{.goal = 2}};
    viewing.settings().gliding = false;
    viewing.let_the_computer_drive();
    while (!viewing.race().over()) {
        viewing.tick();
        viewing.view().interpolate(0.5);
        REQUIRE(viewing.view().race() == viewing.race());
        REQUIRE(viewing.view().motion().pose_of(CarId::first).pixel ==
                middle_of_cell(viewing.race().car(CarId::first).at));
    }
}

TEST_CASE("a wrong prediction is eased out within a tenth of a second, and takes its trail along") {
    Race truth{{.game = Game::track, .track = track_of(oval), .cars = 1}};
    Race guess = truth;
    RaceView view{truth};
    const Settings settings;
    view.add_predicted_turn(guess, guess.play(input("U")));
    StepLog car;
    const auto run = [&](const Race& shown, Ticks time) {
        for (; time > 0; --time) {
            view.tick(shown, settings);
            car.look(view.motion().pose_of(CarId::first).pixel);
        }
    };
    run(guess, 10);
    const CarTurn real_turn = truth.play(input("DR"));
    view.add_turn(truth, real_turn);
    run(truth, ticks_per_second / 10 + 1);
    CHECK(car.last == middle_of_cell(truth.car(CarId::first).at));
    CHECK(car.longest <= 3);
    CHECK(view.motion().car(CarId::first).glides().size() == 1);
    CHECK(view.motion().car(CarId::first).latest_glide()->path == real_turn.path);
}

TEST_CASE("over a poor line no car is seen to jump, and a trail keeps up with its car") {
    Evening evening;
    evening.host_by_computer(Event::rally, {.goal = 9});
    Session& guest = evening.join_by_computer();
    guest.network().line = {.round_trip = 250, .jitter = 30, .lost = 5};
    guest.wait_for("0:02");
    const auto& screen = dynamic_cast<const RaceScreen&>(guest.app().top());
    StepLog drawn;
    StepLog ruled;
    for (Ticks tick = 0; tick < 15 * ticks_per_second; ++tick) {
        guest.wait(1);
        const CarMotion& rival = screen.view().motion().car(CarId::first);
        const Point cell = screen.race().car(CarId::first).at;
        drawn.look(screen.view().motion().pose_of(CarId::first).pixel);
        ruled.look(middle_of_cell(cell));
        REQUIRE((rival.latest_glide() == nullptr || rival.latest_glide()->destination() == cell));
    }
    CHECK(ruled.longest >= 2 * cell_size.height);
    CHECK(drawn.longest <= 5);
    CHECK(drawn.count > 4 * ruled.count);
}

} // namespace rally86
