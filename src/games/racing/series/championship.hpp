#pragma once

#include "games/racing/series/series.hpp"

namespace rally86 {

/// The schedule of a pack: its races in order, for points. Its rivals take the cars that are free.
class Championship final : public Schedule {
public:
    explicit Championship(Pack pack) : pack_(std::move(pack)) {}

    /// A pack that has been edited or updated goes on with its new races, unless it is broken or
    /// no longer has those that have been run.
    SharedSchedule reread(const Series& series, Context& context) const override;
    Match next_race(const Series& series, Context& context) const override;
    bool is_over(const Series& series) const override {
        return series.legs().size() >= pack_.races.size();
    }
    bool has_standings() const override { return true; }
    Message title() const override { return Message::literal(pack_.title); }
    std::vector<std::string> race_titles() const override;
    const Pack* pack() const override { return &pack_; }
    HouseRules house_rules_in(int race, const RaceSetup& chosen) const override;
    /// The speed and the rules are offered only if some race leaves them to the players.
    std::vector<SetupRow> rows() const override;
    bool usable() const override { return pack_.usable(); }
    void draw_card(Canvas& canvas, Rect area, const Context& context) const override;

private:
    Pack pack_;
};

/// The race's rivals for which there are free cars. If the cars are too few, the last rivals get
/// them.
std::vector<Rival> racing_rivals(const PackRace& race, const RaceSetup& chosen);

/// Adds a car for each rival, or one for "my match" if a driver would be alone. A rival that is the
/// entrant of one of those cars already keeps it, and the others follow in order.
void add_rivals(Match& match, std::vector<Rival> rivals);

/// Gives each car after the first `chosen_cars` to the pack's rival that drives it, and adds that
/// rival to the roster if it is new.
void give_cars_to_rivals(CompetitorRoster& roster, const Match& match, int chosen_cars);

} // namespace rally86
