#pragma once

#include "games/racing/flow/race_flow.hpp"
#include "games/racing/online/roster.hpp"

namespace rally86 {

/// What the flows of a host and a guest share. Each owns its network session, and ticks it under
/// the lobby and all that follows.
class NetworkFlow : public RaceFlow {
public:
    void leave() override { session().say_goodbye(parting_); }

protected:
    explicit NetworkFlow(Context& context) : RaceFlow(context, {.punctual = true}) {}

    virtual NetSession& session() = 0;
    /// Its own rows for the race's menu.
    virtual MenuItems race_menu_items() { return {}; }
    /// Keys that the race has only for a while.
    virtual Shortcuts passing_keys() { return {}; }
    void end_for_good() override { parting_ = Parting::for_good; }
    /// Opens the screen for the race that the session has begun.
    void open_shared_race();
    void advance_race() override;
    /// Closes the flow from its lobby. It asks first if this machine has `company`.
    void ask_to_leave(bool company);

    RosterWatch watch_;
    /// The last race that was given a screen.
    std::shared_ptr<SharedRace> race_;

private:
    void open_menu();

    bool is_paused_ = false;
    Parting parting_ = Parting::window_closed;
};

/// A box that says why a network game has ended, or cannot begin.
std::shared_ptr<Screen> failure_box(Context& context, const Message& reason);

} // namespace rally86
