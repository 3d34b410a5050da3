#pragma once

#include "games/racing/online/host_screen.hpp"
#include "games/racing/online/join_screen.hpp"
#include "screen/launch.hpp"

namespace rally86 {

// The ways into racing. Each returns a screen to open, which is joined up to all that follows it.

/// The set-up of an event. It begins with the remembered choices, unless it is given others.
std::shared_ptr<Screen> set_up_event(Context& context, Event event,
                                     std::optional<Choices> choices = {});
std::shared_ptr<Screen> set_up_pack(Context& context, const Path& folder);
std::shared_ptr<Screen> set_up_career(Context& context);
std::shared_ptr<Screen> race_at_home(Context& context, const Series& series);
/// One person's race on a map's file: against its author's run, or else against "my match".
std::shared_ptr<Screen> race_on_map(Context& context, const Path& file, const SharedTrack& track);
/// A race on a track that may not be saved yet. Nothing of it is stored.
std::shared_ptr<Screen> test_drive(Context& context, const SharedTrack& track, Company company,
                                   FinishListener on_finish);

std::shared_ptr<Screen> choose_replay(Context& context);
std::shared_ptr<Screen> watch_replay(Context& context, Replay replay);

/// Throws a `Failure` if it cannot listen.
std::shared_ptr<Screen> host_races(Context& context, HostOptions options);
/// The same from the title, where a failure gives a box that says why.
std::shared_ptr<Screen> open_lobby(Context& context);
std::shared_ptr<Screen> choose_host(Context& context);
std::shared_ptr<Screen> join_races(Context& context, JoinOptions options);

} // namespace rally86
