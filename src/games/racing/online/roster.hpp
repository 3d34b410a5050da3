#pragma once

#include "games/racing/results/standings_view.hpp"
#include "net/net_session.hpp"

namespace rally86 {

inline constexpr Rect roster_area{1, 17, 34, 6};

/// Draws a panel with each car's sign and driver, and how that machine's link is doing.
void draw_roster(Canvas& canvas, const Match& match, const CarOwners& owners,
                 const MachineRoster& roster, const Context& context);

/// Which of the offered race's drivers are ready, and for which the computer would drive.
Presences presences_in(const NetSession& session);

/// Tells the player when another machine comes, goes, is taken over or is ready.
class RosterWatch {
public:
    void update(const NetSession& session, Context& context);
    /// True from this machine's loss of its cars until it has them back, or the race is over.
    bool is_cut_off() const { return cut_off_; }

private:
    MachineRoster last_;
    bool cut_off_ = false;
    /// They are kept, since a machine that has left is in no offered race.
    PerMachine<std::string> names_;
};

} // namespace rally86
