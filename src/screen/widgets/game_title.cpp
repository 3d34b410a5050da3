#include "screen/widgets/game_title.hpp"

#include "ui/picture.hpp"

namespace rally86 {

void GameTitle::play(std::shared_ptr<Screen> game) {
    shown_.clear();
    context().open(std::move(game));
}

void GameTitle::update(const Input& /*input*/) {
    if (const RecordTable wanted = table(); std::exchange(shown_, wanted.id) != wanted.id) {
        records_ = load_records(context().store, wanted);
    }
}

void GameTitle::draw(Canvas& canvas) const {
    canvas.clear();
    draw_large(canvas, {0, 1, screen_size.width, 6}, text("game." + name_), 6, Colour::first);
    canvas.write(whole_screen.row(8), text("tagline." + name_), {Colour::dim}, Align::centre);
    canvas.panel({2, 10, 38, 14});
    draw_menu(canvas);
    canvas.panel({42, 10, 34, 14}, text("records.top_ten"));
    draw_records(canvas, {44, 12, 29, records_in_a_table}, records_, context(),
                 [](int points) { return std::to_string(points); });
    draw_description(canvas, {3, 25, 72, 2});
}

} // namespace rally86
