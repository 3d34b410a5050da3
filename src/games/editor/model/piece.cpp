#include "games/editor/model/piece.hpp"

#include "core/text.hpp"
#include "games/editor/model/drawing.hpp"
#include "track/layout.hpp"

namespace rally86 {

namespace {

bool belongs_to(Rect area, const Label& label) {
    return area.contains(label.at + Point{(width_of(label.text) - 1) / 2, 0});
}

/// Moves a label along its row until it lies on the map, or at least begins there.
void keep_on_map(Label& label, int map_width) {
    label.at.x = std::max(std::min(label.at.x, map_width - width_of(label.text)), 0);
}

/// The same piece with each cell in the place that `place_of` gives it.
Piece rearranged(const Piece& piece, const auto& place_of) {
    Piece moved = piece;
    for (const Point cell : piece.cells.area()) {
        moved.cells[place_of(cell)] = piece.cells[cell];
        moved.decor[place_of(cell)] = piece.decor[cell];
    }
    return moved;
}

char32_t mirrored_sign(char32_t written, Mirror mirror) {
    const CellType* type = type_of(written);
    const Point arrow = type != nullptr ? type->arrow : Point{};
    const bool turns = (mirror == Mirror::left_right ? arrow.x : arrow.y) != 0;
    return turns ? one_way_sign(-arrow) : written;
}

std::string mirrored_text(const std::string& text, Mirror mirror) {
    // Each sign stands beside its opposite.
    const std::u32string_view pairs = mirror == Mirror::left_right ? U"←→↖↗↙↘◀▶<>" : U"↑↓↖↙↗↘▲▼";
    std::u32string letters = decode(text);
    for (char32_t& letter : letters) {
        if (const std::size_t place = pairs.find(letter); place != std::u32string_view::npos) {
            letter = pairs[place % 2 == 0 ? place + 1 : place - 1];
        }
    }
    // An arrow with a shaft, such as "<---", is a picture and not a word.
    const bool is_picture = std::ranges::all_of(letters, [pairs](char32_t letter) {
        return contains(pairs, letter) || contains(std::u32string_view{U"-=─ "}, letter);
    });
    if (is_picture && mirror == Mirror::left_right) {
        std::ranges::reverse(letters);
    }
    return encode(letters);
}

} // namespace

Piece copy_of(const TrackDraft& draft, Rect area) {
    Piece piece{Grid<char32_t>{area.size()}};
    for (const Point cell : area) {
        piece.cells[cell - area.corner()] = written_at(draft, cell);
        piece.decor[cell - area.corner()] = draft.looks.cover_at(cell);
    }
    for (const Label& label : draft.labels) {
        if (belongs_to(area, label)) {
            piece.labels.emplace_back(label).at = label.at - area.corner();
        }
    }
    return piece;
}

void stamp(TrackDraft& draft, const Piece& piece, Point corner) {
    const Rect area = Rect::of(piece.size(), corner);
    const Grid<char32_t> signs = signs_of(draft);
    std::u32string starts_elsewhere;
    for (const Point cell : signs.area()) {
        if (is_start(signs[cell]) && !area.contains(cell)) {
            starts_elsewhere += signs[cell];
        }
    }
    for (const Point cell : area) {
        const char32_t written = piece.cells[cell - corner];
        const bool doubles_a_start = contains(starts_elsewhere, map_sign(written).value_or(0));
        write_at(draft, cell, doubles_a_start ? sign::road : written);
        set_cover(draft, cell, piece.decor[cell - corner]);
    }
    std::erase_if(draft.labels, [area](const Label& label) { return belongs_to(area, label); });
    for (Label label : piece.labels) {
        label.at = label.at + corner;
        keep_on_map(label, signs.size().width);
        draft.labels.push_back(std::move(label));
    }
}

void clear_area(TrackDraft& draft, Rect area) {
    const Grid<char32_t> signs = signs_of(draft);
    int road_majority = 0;
    for (const Point cell : area.inset(-1, -1)) {
        if (!area.contains(cell)) {
            road_majority += signs.value_or(cell, sign::wall) == sign::wall ? -1 : 1;
        }
    }
    stamp(draft, {Grid<char32_t>{area.size(), road_majority >= 0 ? sign::road : sign::wall}},
          area.corner());
}

Piece mirrored(const Piece& piece, Mirror mirror) {
    const auto place_of = [size = piece.size(), mirror](Point cell) {
        return mirror == Mirror::left_right ? Point{size.width - 1 - cell.x, cell.y}
                                            : Point{cell.x, size.height - 1 - cell.y};
    };
    Piece image = rearranged(piece, place_of);
    for (const Point cell : image.cells.area()) {
        image.cells[cell] = mirrored_sign(image.cells[cell], mirror);
    }
    for (Label& label : image.labels) {
        const Point last_letter = label.at + Point{width_of(label.text) - 1, 0};
        label.at = std::min(place_of(label.at), place_of(last_letter));
        label.text = mirrored_text(label.text, mirror);
        for (auto& [language, text] : label.translations) {
            text = mirrored_text(text, mirror);
        }
    }
    return image;
}

void mirror_map(TrackDraft& draft, Mirror mirror) {
    stamp(draft, mirrored(copy_of(draft, area_of(draft)), mirror), {});
    if (draft.is_circuit()) {
        draft.direction = cycle(draft.direction, 1);
    }
}

void shift_map(TrackDraft& draft, Point step) {
    const auto place_of = [size = draft.size(), step](Point cell) {
        return wrap(cell + step, size);
    };
    Piece whole = rearranged(copy_of(draft, area_of(draft)), place_of);
    for (Label& label : whole.labels) {
        // A label cannot be split between two edges, so it stops at the side of the map.
        label.at = {label.at.x + step.x, place_of(label.at).y};
    }
    stamp(draft, whole, {});
}

} // namespace rally86
