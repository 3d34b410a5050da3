#include "core/text.hpp"
#include "screen/drop_ins/theme_file.hpp"
#include "support/session.hpp"
#include "ui/raster.hpp"

#include <set>

namespace rally86 {

TEST_CASE("every theme's text has a contrast of 4.5 or more") {
    for (const Theme& theme : built_in_themes()) {
        CHECK_MESSAGE(check_contrast(theme).empty(), theme.name);
    }
}

TEST_CASE("a canvas prints as text, and knows when text was cut off") {
    Canvas canvas;
    canvas.write(Rect{1, 0, 7, 1}, "Трек", {}, Align::right);
    CHECK(canvas.cut_off() == "");
    canvas.write(Rect{9, 0, 4, 1}, "Ралли");
    CHECK(canvas.text().starts_with("    Трек Рал… "));
    CHECK(canvas.cut_off() == "Ралли");
}

TEST_CASE("a missing glyph is a box, and only a change is painted") {
    CHECK(Glyph{U'語'}.pattern().bits == Glyph{U'□'}.pattern().bits);
    Canvas canvas;
    Raster raster;
    CHECK(raster.paint(canvas, default_theme().palette));
    CHECK_FALSE(raster.paint(canvas, default_theme().palette));
    canvas.put({1, 1}, U'█', {Colour::first});
    CHECK(raster.paint(canvas, default_theme().palette));
    CHECK(raster.pixels()[{6, 10}] == default_theme().palette[Colour::first]);
}

TEST_CASE("a sprite is blended over the cells, leaves no trace, and is covered by a later menu") {
    const Palette& palette = default_theme().palette;
    const auto picture_of = [&](const Canvas& canvas) {
        Raster fresh;
        fresh.paint(canvas, palette);
        return fresh.pixels();
    };
    Canvas canvas;
    canvas.fill(whole_screen, Colour::panel);
    canvas.add({{4, 8, 4, 4}, Filled{}, Rgba{200, 100, 0}, 50});
    Raster raster;
    raster.paint(canvas, palette);
    const Rgba blend = mix(palette[Colour::panel], {200, 100, 0}, 50);
    CHECK(raster.pixels()[{4, 8}] == blend);
    CHECK(raster.pixels()[{8, 8}] == palette[Colour::panel]);
    CHECK(strips_of(canvas).front() == Strip{{0, 0, 2, 1}, std::nullopt});
    CHECK_FALSE(raster.paint(canvas, palette));

    canvas.fill({1, 1, 1, 1}, Colour::wall);
    CHECK(raster.paint(canvas, palette));
    CHECK(raster.pixels()[{5, 11}] == blend);
    CHECK(raster.pixels()[{6, 11}] == palette[Colour::wall]);

    for (const Point middle : {Point{-3, -2}, {-40, 9}, {100, 100}, {103, 101}, {467, 299}}) {
        canvas.clear();
        canvas.add(Sprite::of(bitmap_named("bubble"), middle));
        raster.paint(canvas, palette);
        CHECK((raster.pixels() == picture_of(canvas)));
    }
}

TEST_CASE("a strip ends with its row, and where ink or another paper begins") {
    Canvas canvas;
    canvas.fill({1, 0, 4, 1}, Colour::panel);
    canvas.write(Point{3, 0}, "abc");
    const std::vector<Strip> strips = strips_of(canvas);
    REQUIRE(count_of(strips) == 3 + screen_size.height);
    CHECK(strips[0] == Strip{{0, 0, 1, 1}, Colour::background});
    CHECK(strips[1] == Strip{{1, 0, 2, 1}, Colour::panel});
    CHECK(strips[2] == Strip{{3, 0, 3, 1}, std::nullopt});
    CHECK(strips[3] == Strip{{6, 0, 72, 1}, Colour::background});
    CHECK(strips.back() == Strip{whole_screen.row(29), Colour::background});
}

TEST_CASE("the font has Latin-1, Latin Extended-A, Ukrainian and Belarusian, each letter its own") {
    std::u32string letters = U"ЄєЇїЎўҐґ";
    for (char32_t letter = U'¡'; letter <= U'ſ'; ++letter) {
        letters += letter;
    }
    std::set<std::uint64_t> patterns;
    for (const char32_t letter : letters) {
        CAPTURE(describe(letter));
        CHECK(font_has(letter));
        const bool has_a_twin = contains(std::u32string_view{U"ĐÏï"}, letter);
        CHECK((patterns.insert(Glyph{letter}.pattern().bits).second || has_a_twin));
    }
    CHECK(printable("Jose\u0301 Su\u0308d у\u0306") == "José Süd ў");
    CHECK(to_lower("ÉŁŽЇЎҐ×") == "éłžїўґ×");
    CHECK(to_upper(U'ö') == U'Ö');
}

} // namespace rally86
