#include "app/catalog.hpp"
#include "cli/commands.hpp"
#include "files/replay_file.hpp"
#include "files/saving.hpp"
#include "games/racing/play/race_screen.hpp"
#include "games/racing/replays/replay_screen.hpp"

#include <cstdlib>

namespace rally86 {

namespace {

Exit report_failures(const Call& call, const Context& context) {
    for (const Message& failure : context.failures) {
        print_aside("rally86: " + call.text(failure) + '\n');
    }
    return context.failures.empty() ? Exit::success : Exit::failure;
}

/// Runs the game in a window, with whatever `begin` opens over the title screen.
Exit run(const Call& call, const std::function<void(Context&)>& begin) {
    Context context = context_of(call);
    clear_abandoned_files(context.store.folders().config);
    clear_abandoned_files(context.store.folders().data);
    Settings& settings = context.settings;
    settings = load_settings(context.store, settings);
    settings.language = call.language.value_or(settings.language);
    settings.theme = call.theme.value_or(settings.theme);
    settings.fullscreen = settings.fullscreen || call.fullscreen;
    settings.muted = settings.muted || call.mute;

    App app{std::move(context)};
    begin(app.context());
    run_in_window(app, call.window,
                  [&] { std::_Exit(static_cast<int>(report_failures(call, app.context()))); });
    return report_failures(call, app.context());
}

} // namespace

Exit show_title(const Call& call) {
    return run(call, [](Context& /*context*/) {});
}

Exit play(const Call& call) {
    return run(call, [&](Context& context) {
        if (from_name<Game>(call.game)) {
            context.open(std::make_shared<RaceScreen>(context, match_of(call, context)));
        } else {
            const Launch launch{call.load ? std::optional{to_path(*call.load)} : std::nullopt,
                                call.seed, call.speed, true};
            context.open(catalog_entry(call.game)->open(context, launch));
        }
    });
}

Exit replay(const Call& call) {
    const Replay loaded = load_replay(call.file());
    if (call.trace) {
        print(trace_of(loaded));
        return Exit::success;
    }
    return run(call, [&](Context& context) {
        context.open(std::make_shared<ReplayScreen>(context, loaded));
    });
}

Exit edit(const Call& call) {
    return run(call, [&](Context& context) {
        Launch launch;
        if (!call.files.empty()) {
            // "new.json" names a file to make, even if the tracks folders have one of that name.
            const bool names_file = extension_of(call.file()) == ".json";
            launch.load = names_file ? call.file() : map_path(call.files.front(), context.tracks);
        }
        context.open(catalog_entry("editor")->open(context, launch));
    });
}

} // namespace rally86
