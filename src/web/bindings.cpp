// Makes `Page` the class that the shell knows as `Game`. web/src/game.ts describes each method.

#include "web/bindings.hpp"

namespace rally86 {

namespace {

using emscripten::val;

std::unique_ptr<Page> start_page(const val& shell, const std::string& languages, Seed seed) {
    return std::make_unique<Page>(Shell{shell}, languages, seed);
}

void advance_to(Page& page, double milliseconds) {
    const std::chrono::duration<double, std::milli> time{milliseconds};
    page.advance(TickClock::Time{std::chrono::duration_cast<TickClock::Time::duration>(time)});
}

void open_files(Page& page, const val& names, const std::string& origin) {
    std::vector<Path> files;
    for (const std::string& name : emscripten::vecFromJSArray<std::string>(names)) {
        files.push_back(to_path(name));
    }
    page.app().open_files(files, from_name<FileOrigin>(origin).value());
}

void show_notice(Page& page, const std::string& key) {
    page.app().context().notices.show_now(Message{key});
}

void show_refusal(Page& page, const std::string& key) {
    Context& context = page.app().context();
    page.app().interrupt();
    context.open(refusal_box(Message{key}, context));
}

void leave_fullscreen(Page& page) {
    page.app().context().settings.fullscreen = false;
    page.app().interrupt();
}

} // namespace

EMSCRIPTEN_BINDINGS(rally86) {
    const emscripten::class_<Page> game{"Game"};
    game.constructor(&start_page)
        .function("advance", &advance_to)
        .function("suspend", &Page::suspend)
        .function("hasJob", &Page::has_job)
        .function("runJob", &Page::run_job)
        .function("openFiles", &open_files)
        .function("notify", &show_notice)
        .function("refuse", &show_refusal)
        .function("leaveFullscreen", &leave_fullscreen);
    bind_input(game);
    bind_output(game);
}

} // namespace rally86
