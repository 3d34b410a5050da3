#include "app/files_screen.hpp"

#include "games/racing/flow/flows.hpp"
#include "games/racing/setup/map_picker.hpp"
#include "games/racing/setup/pack_list.hpp"

namespace rally86 {

namespace {
constexpr Rect files_box{20, 4, 38, 11};
} // namespace

MenuItems FilesScreen::items() {
    const FileExchange& exchange = context().file_exchange.value();
    const auto share_maps_of = [this](Game game) {
        return [this, game] {
            context().tracks.refresh();
            open<MapPicker>(game, Rules::modern, default_speed, MapChoice{}, nullptr);
        };
    };
    const auto share_packs = [this] { open<PackList>(Path{}, nullptr); };
    const auto list_replays = [this] { context().open(choose_replay(context())); };
    return numbered({with_note({Message{"files.open"}, exchange.choose_files}),
                     with_note({Message{"files.circuits"}, share_maps_of(Game::track)}),
                     with_note({Message{"files.arenas"}, share_maps_of(Game::rally)}),
                     with_note({Message{"files.packs"}, share_packs}),
                     with_note({Message{"files.replays"}, list_replays}),
                     set_apart(with_note({Message{"files.all"}, exchange.download_all_data}))});
}

Rect FilesScreen::menu_area() const {
    return files_box.inset(2, 2);
}

void FilesScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.files"));
    canvas.panel(files_box);
    draw_menu(canvas);
    draw_description(canvas, {9, files_box.bottom() + 1, 60, 4});
    canvas.write_lines({9, 23, 60, 4}, text("files.kept_here"), {}, Align::centre);
}

} // namespace rally86
