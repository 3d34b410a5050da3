#pragma once

#include "race/session/race_session.hpp"
#include "screen/widgets/countdown.hpp"

namespace rally86 {

/// Why a race is standing still, for the middle of the screen.
struct Banner {
    Message headline;
    std::optional<Message> hint = {};
    Colour colour = Colour::danger;

    bool operator==(const Banner&) const = default;
};

/// Where the race screen gets its race from: this machine alone, or several that share it.
class RaceFeed {
public:
    virtual ~RaceFeed() = default;

    /// The race to draw. Over a network it is a prediction, which may be rolled back.
    virtual const Race& shown() const { return revealed(); }
    /// The race as far as the listener has been told of it. It is never rolled back.
    virtual const Race& revealed() const = 0;
    virtual Replay recording() const = 0;

    virtual void set_source(CarId car, InputSource source) = 0;
    virtual void set_listener(RaceListener listener) = 0;
    /// Lets a tick pass, and returns whether the race has changed.
    virtual bool tick(Context& context) = 0;
    /// False for a moment that is being hurried through, which passes in silence.
    virtual bool is_recent(const Race& moment) const = 0;
    const Countdown& countdown() const { return countdown_; }

    /// Stops the race until its screen is on top again, and tells it to `resume`. A shared race
    /// cannot be stopped in this way.
    virtual void pause() {}
    virtual bool is_paused() const { return false; }
    virtual void resume() {}
    /// The cars that the computer is driving in the place of people.
    virtual StandIns stand_ins() const { return {}; }
    /// `menu_key` names the key that opens the race's menu.
    virtual std::optional<Banner> banner(const std::string& /*menu_key*/) const {
        return std::nullopt;
    }

protected:
    Countdown countdown_;
};

} // namespace rally86
