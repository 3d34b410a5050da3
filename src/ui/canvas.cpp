#include "ui/canvas.hpp"

#include "core/range.hpp"
#include "core/text.hpp"

namespace rally86 {

void Canvas::clear() {
    cells_.fill({});
    sprites_.clear();
    covered_sprites_.fill(0);
    cut_off_.clear();
}

void Canvas::put(Point at, Glyph glyph, Style style) {
    if (cells_.contains(at)) {
        cells_[at] = {glyph, style.ink, style.paper.value_or(cells_[at].paper)};
        if (style.paper) {
            covered_sprites_[at] = count_of(sprites_);
        }
    }
}

void Canvas::restyle(Point at, Style style) {
    if (cells_.contains(at)) {
        cells_[at] = {cells_[at].glyph, style.ink, style.paper.value_or(cells_[at].paper)};
    }
}

void Canvas::fill(Rect area, Colour paper) {
    for (const Point at : area) {
        put(at, U' ', {Colour::text, paper});
    }
}

Point Canvas::write(Point at, std::string_view text, Style style) {
    return write(Rect{at.x, at.y, screen_size.width - at.x, 1}, text, style);
}

Point Canvas::write(Rect area, std::string_view text, Style style, Align align) {
    std::u32string letters = decode(text);
    if (count_of(letters) > area.width) {
        remember_cut(text);
        letters = decode(shorten(text, area.width));
    }
    const int spare = area.width - count_of(letters);
    Point at{area.x + spare * static_cast<int>(align) / 2, area.y};
    for (const char32_t letter : letters) {
        put(at, letter, style);
        ++at.x;
    }
    return at;
}

int Canvas::write_lines(Rect area, std::string_view text, Style style, Align align) {
    std::vector<std::string> lines = wrap_text(text, area.width);
    // Centred lines look best when they are about as long as each other.
    if (align == Align::centre && lines.size() > 1 && !contains(text, '\n')) {
        constexpr int slack = 8;
        const int even = std::min(width_of(text) / count_of(lines) + slack, area.width);
        if (auto balanced = wrap_text(text, even); balanced.size() == lines.size()) {
            lines = std::move(balanced);
        }
    }
    if (count_of(lines) > area.height) {
        remember_cut(text);
    }
    const int rows = std::min(count_of(lines), area.height);
    for (int row = 0; row < rows; ++row) {
        write(area.row(row), item(lines, row), style, align);
    }
    return rows;
}

void Canvas::panel(Rect area, std::string_view title, Colour border) {
    constexpr std::array<std::u32string_view, 3> parts{U"╭─╮", U"│ │", U"╰─╯"};
    const auto part = [](int place, int first, int end) {
        return (place > first ? 1 : 0) + (place == end - 1 ? 1 : 0);
    };
    for (const Point at : area) {
        put(at,
            item(item(parts, part(at.y, area.y, area.bottom())), part(at.x, area.x, area.right())),
            {border, Colour::panel});
    }
    if (!whole_screen.contains(area.corner()) || area.right() > screen_size.width ||
        area.bottom() > screen_size.height) {
        remember_cut("a panel");
    }
    if (!title.empty()) {
        write(area.inset(1, 0), ' ' + std::string{title} + ' ', {Colour::accent}, Align::centre);
    }
}

std::string Canvas::text() const {
    Grid<Cell> seen = cells_;
    for (int index = 0; index < count_of(sprites_); ++index) {
        const Sprite& sprite = item(sprites_, index);
        const Point at = cell_of_pixel(sprite.middle());
        const auto* glyph = std::get_if<Glyph>(&sprite.shape);
        if (glyph != nullptr && seen.contains(at) && !covers_sprite(at, index)) {
            seen[at].glyph = *glyph;
        }
    }
    std::u32string all;
    for (const Point at : whole_screen) {
        all += seen[at].glyph.character();
        all.append(at.x == screen_size.width - 1 ? 1 : 0, U'\n');
    }
    return encode(all);
}

void Canvas::remember_cut(std::string_view text) {
    if (cut_off_.empty()) {
        cut_off_ = text;
    }
}

} // namespace rally86
