#include "app/catalog.hpp"
#include "cli/commands.hpp"
#include "files/formats/replay_file.hpp"
#include "files/saving.hpp"
#include "games/racing/flow/flows.hpp"
#include "platform/background_threads.hpp"
#include "platform/sockets/system_network.hpp"
#include "race/session/replaying.hpp"

#include <cstdlib>

namespace rally86 {

namespace {

Exit report_failures(const Options& options, const Context& context) {
    for (const Message& failure : context.failures) {
        print_stderr("rally86: " + options.line(failure));
    }
    return context.failures.empty() ? Exit::success : Exit::failure;
}

} // namespace

Exit run_game(const Options& options, const std::function<void(Context&)>& begin) {
    Context context = context_of(options);
    clear_abandoned_files(context.store.folders().config);
    clear_abandoned_files(context.store.folders().data);
    context.network = system_network(context.store.folders());
    context.run_in_background = background_threads();
    Settings& settings = context.settings;
    settings = load_settings(context.store, settings, context.drop_ins);
    settings.language = options.language.value_or(settings.language);
    settings.theme = options.theme.value_or(settings.theme);
    settings.fullscreen = settings.fullscreen || options.fullscreen;
    settings.muted = settings.muted || options.mute;

    App app{std::move(context)};
    begin(app.context());
    run_in_window(app, options.window,
                  [&] { std::_Exit(static_cast<int>(report_failures(options, app.context()))); });
    return report_failures(options, app.context());
}

Exit show_title(const Options& options) {
    return run_game(options, [](Context& /*context*/) {});
}

Exit play(const Options& options) {
    return run_game(options, [&](Context& context) {
        if (from_name<Game>(options.game)) {
            context.open(race_at_home(context, Series{match_of(options, Player::human, context)}));
        } else {
            const Launch launch{options.load ? std::optional{to_path(*options.load)} : std::nullopt,
                                options.seed, options.speed, true};
            context.open(catalog_entry(options.game)->open(context, launch));
        }
    });
}

Exit host_game(const Options& options) {
    return run_game(options, [&](Context& context) {
        const Match match = match_of(options, Player::human, context);
        Choices choices = choices_of(match);
        for (const Seat seat : all_seats) {
            const Player usual = seat == Seat::first ? Player::human : Player::nobody;
            choices.seats[seat] = {options.players[seat].value_or(usual)};
        }
        const HostOptions::FirstRace race{event_of(match.setup), choices, match.setup.seed};
        context.open(host_races(context, HostOptions{.listen = options.listen,
                                                     .port = options.port.value_or(default_port),
                                                     .first_race = race,
                                                     .record_to = match.record_to,
                                                     .guests = options.guests}));
    });
}

Exit join_game(const Options& options) {
    JoinOptions joining{.host = options.host,
                        .players = {},
                        .record_to = options.recording_path(),
                        .from_command_line = true,
                        .wish = options.watch ? Wish::watch : Wish::drive};
    for (const Seat seat : all_seats) {
        if (seat == Seat::first || options.players[seat]) {
            joining.players.push_back(
                entrant_for(options.players[seat].value_or(Player::human), seat));
        }
    }
    return run_game(options, [&](Context& context) { context.open(join_races(context, joining)); });
}

Exit replay(const Options& options) {
    const Replay loaded = load_replay(options.file());
    if (options.trace) {
        print(trace_of(loaded));
        return Exit::success;
    }
    return run_game(options,
                    [&](Context& context) { context.open(watch_replay(context, loaded)); });
}

Exit edit(const Options& options) {
    return run_game(options, [&](Context& context) {
        Launch launch;
        if (!options.files.empty()) {
            // "new.json" names a file to make, even if the tracks folders have one of that name.
            const bool names_file = extension_of(options.file()) == ".json";
            launch.load =
                names_file ? options.file() : map_path(options.files.front(), context.tracks);
        }
        context.open(catalog_entry("editor")->open(context, launch));
    });
}

} // namespace rally86
