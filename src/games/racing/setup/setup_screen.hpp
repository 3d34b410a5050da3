#pragma once

#include "games/racing/setup/race_form.hpp"
#include "games/racing/setup/seat_joiner.hpp"
#include "race/session/medals.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The choices that a set-up begins with.
Choices remembered_choices(Context& context, Event event);

/// Players, map, speed, rules and goal, before a race, a time trial, a cup or a championship.
class SetupScreen final : public MenuScreen {
public:
    SetupScreen(Context& context, Event event, Choices choices, StartSeries on_start);

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override;
    std::vector<Seat> seats_for_gamepads() const override;
    void autosave() override { remember(); }
    void leave() override { remember(); }

private:
    MenuItems items() override;
    Rect menu_area() const override { return {2, 3, 32, 0}; }
    MenuItem author_run_item();

    const EventInfo& info() const { return form_.info(); }
    Match match() const { return form_.match(); }
    void start(Start kind);
    void report_start(const Series& series);
    std::optional<Path> career_step() const;
    /// Moves on to the next pack of the career, if the one before it has just been won.
    void advance_career();
    void remember();
    /// Looks at the records and medals of the chosen race again.
    void look_up_records();

    StartSeries on_start_;
    RaceForm form_;
    Choices saved_;
    SeatJoiner joiner_;
    /// The pack that the career was at when the last race began.
    std::optional<Path> career_step_;
    std::optional<Message> best_;
    std::optional<EnumMap<Medal, Ticks>> medals_;
    /// The best medal that the record has earned.
    std::optional<Medal> medal_;
    /// The map's own time to beat, in a time trial.
    std::optional<Replay> author_run_;
    Ticks author_time_ = 0;
    /// A race may have set a record since.
    bool back_from_race_ = false;
};

} // namespace rally86
