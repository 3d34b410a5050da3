#include "games/racing/view/item_legend.hpp"

#include "games/racing/view/car_sprites.hpp"
#include "games/racing/view/item_sprites.hpp"
#include "games/racing/view/item_view.hpp"
#include "screen/car_sprite.hpp"

namespace rally86 {

namespace {

constexpr Size scene_size{17, 3};

/// How a sign of a scene looks in a race, where `$` uses each item.
Cell scene_cell(char32_t mark, Look look) {
    switch (mark) {
    case U'$': return car_cell(CarId::first, look);
    case U'Ж': return car_cell(CarId::second, look);
    case U'→':
    case U'!': return {mark, Colour::background, Colour::flag};
    case U'*': return {mark, Colour::danger};
    case U'°':
    case U'○': return {mark, Colour::dim};
    case U'~': return {mark, colour_of(CarId::second)};
    default: return {mark, colour_of(CarId::first)};
    }
}

void draw_scene_in_cells(Canvas& canvas, Point corner, Item shown, Look look) {
    using Scene = std::array<std::u32string_view, scene_size.height>;
    constexpr EnumMap<Item, Scene> scenes{{{{U"   ≈", U"  ≈≈≈~~~Ж    ••$", U"   ≈"},
                                            {U"", U"      ••($)", U""},
                                            {U"", U"  ••••●●●●●●$", U""},
                                            {U"               !", U" $ ° ○ ○*→   ••Ж", U""},
                                            {U"", U" ••••●●●●●●$⚓", U""}}}};
    for (const Point cell : Rect::of(scene_size)) {
        canvas.set(corner + cell, scene_cell(cell_in(scenes[shown], cell, U' '), look));
    }
}

void draw_scene_in_sprites(Canvas& canvas, Point corner, Item shown) {
    constexpr Point east{1, 0};
    const auto column = [corner](int x) { return middle_of_cell(corner + Point{x, 1}); };
    canvas.add({Rect{column(0).x, column(0).y - 12, scene_size.width * cell_size.width - 6, 25},
                Filled{}, Colour::faint});
    std::vector<CarSprite> cars{{CarId::first, column(8)}};
    switch (shown) {
    case Item::oil:
        canvas.add(Sprite::of(bitmap_named("oil"), column(3), colour_of(CarId::first)));
        cars = {{CarId::second, column(7), {-1, -1}}, {CarId::first, column(13)}};
        break;
    case Item::shield: canvas.add(Sprite::of(bitmap_named("bubble"), column(8))); break;
    case Item::boost: draw_boost_flame(canvas, column(8), east, 1); break;
    case Item::rocket:
        canvas.add(Sprite::of(bitmap_named("rocket", east), column(8)));
        cars = {{CarId::first, column(3)}, {CarId::second, column(13)}};
        break;
    case Item::tow: draw_tow_truck(canvas, column(8), east); break;
    }
    draw_car_sprites(canvas, cars);
}

} // namespace

void draw_item_legend(Canvas& canvas, Rect area, const Ruleset& ruleset, const Context& context) {
    const Look look = context.settings.theme.look;
    int listed = 0;
    for (const Item each : all_items) {
        if (!(each == Item::boost ? ruleset.has_boost() : ruleset.crate_items[each])) {
            continue;
        }
        const Point corner{area.x, area.y + scene_size.height * listed++};
        const Point icon = corner + Point{scene_size.width + 2, 1};
        if (look == Look::scenic) {
            draw_scene_in_sprites(canvas, corner, each);
            canvas.add(Sprite::of(icon_of(each), middle_of_cell(icon)));
        } else {
            draw_scene_in_cells(canvas, corner, each, look);
            canvas.put(icon, glyph_of(each));
        }
        const Point words = icon + Point{3, 0};
        canvas.write_lines({words.x, words.y, area.right() - words.x, 2},
                           context.text(message_for("help.item", each)));
    }
}

} // namespace rally86
