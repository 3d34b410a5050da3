#pragma once

#include "drivers/driver.hpp"
#include "games/racing/view/race_view.hpp"
#include "support/display.hpp"
#include "support/session.hpp"

namespace rally86 {

/// A race and its view, which a test runs tick by tick. No car has a driver at first.
class Viewing {
public:
    explicit Viewing(const RaceSetup& setup, OwnCars own = every_car)
        : session_(setup), view_(race(), own) {
        for (const CarId id : race().cars()) {
            session_.set_source(id, stand_still);
        }
    }

    const Race& race() const { return session_.race(); }
    RaceView& view() { return view_; }
    Context& context() { return app_.context(); }
    Settings& settings() { return context().settings; }
    /// The cell of the screen that the rules have the first car on.
    Point car() { return origin_of(race(), context()) + race().car(CarId::first).at; }

    void let_the_computer_drive() {
        for (const CarId id : race().cars()) {
            set_driver(session_, id,
                       item(std::array{Level::nine, Level::six, Level::four, Level::one},
                            static_cast<int>(id)));
        }
    }

    void press(std::string_view keys) {
        session_.set_source(CarId::first,
                            [held = input(keys)](const Race& /*race*/) { return held; });
    }

    /// Returns the car turns that have come into sight. `watcher` gets those that are played.
    std::vector<CarTurn> tick(const Watcher& watcher = {}) {
        session_.tick([&](const Race& moment, const CarTurn& car_turn) {
            view_.add_turn(moment, car_turn);
            if (watcher) {
                watcher(moment, car_turn);
            }
        });
        return view_.tick(race(), settings());
    }

    /// Holds the first car's keys until so many more turns have been played.
    void hold(std::string_view keys, int turns) {
        press(keys);
        for (const int end = race().turns() + turns; race().turns() < end;) {
            tick();
        }
    }

    Canvas drawn() {
        Canvas canvas;
        view_.draw_field(canvas, context());
        view_.draw_cars(canvas, context());
        return canvas;
    }

private:
    Session app_;
    RaceSession session_;
    RaceView view_;
};

} // namespace rally86
