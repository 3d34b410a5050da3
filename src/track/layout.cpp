#include "track/layout.hpp"

#include "core/text.hpp"
#include "track/tunnels.hpp"

namespace rally86 {

namespace {

Message advice_for(char32_t unknown) {
    const char32_t capital = to_upper(unknown);
    return map_sign(capital) ? Message{"cure.capital", encode(capital)} : Message{"cure.signs"};
}

constexpr int most_reported_runs = 10;

/// Each run of one unknown character, along rows or columns, is one error.
void check_characters(const Grid<char32_t>& signs, Problems& problems) {
    CellSet reported;
    int runs = 0;
    for (const Point cell : signs.area()) {
        const char32_t written = signs[cell];
        if (map_sign(written) || reported.contains(cell) || ++runs > most_reported_runs) {
            continue;
        }
        problems.push_back({written == U'\t' ? Message{"problem.tab"}
                                             : Message{"problem.unknown_character",
                                                       describe(written), advice_for(written)},
                            cell});
        reported.insert_all(joined_cells(signs, cell));
    }
}

/// Finds a car's start, and leaves road in its place.
Point take_start(Grid<char32_t>& signs, CarId car, Problems& problems) {
    const std::string name = encode(sign_of(car));
    std::vector<Point> found;
    for (const Point cell : signs.area()) {
        if (signs[cell] == sign_of(car)) {
            found.push_back(cell);
            signs[cell] = sign::road;
        }
    }
    if (found.empty()) {
        problems.push_back({Message{"problem.missing_start", name}});
        return {};
    }
    if (found.size() > 1) {
        problems.push_back(
            {Message{"problem.doubled_start", name, found[0].y + 1, found[0].x + 1}, found[1]});
    }
    return found[0];
}

/// Null if the map has no features, or if they have errors.
std::shared_ptr<const Features> read_features(const Grid<char32_t>& signs, const CellSet& open,
                                              Problems& problems) {
    const auto is_feature = [](char32_t mark) { return type_of(mark)->surface > Surface::solid; };
    if (std::ranges::none_of(signs.values(), is_feature)) {
        return nullptr;
    }
    Grid<Feature> features{signs.size()};
    for (const Point cell : open.cells()) {
        const CellType& type = *type_of(signs[cell]);
        features[cell] = {.surface = type.surface, .arrow = type.arrow};
    }
    const std::size_t known = problems.size();
    join_tunnels(signs, features, problems);
    return problems.size() == known ? std::make_shared<const Features>(open, std::move(features))
                                    : nullptr;
}

} // namespace

Grid<char32_t> signs_of(const TrackDraft& draft) {
    const Size size = draft.size();
    Grid<char32_t> signs{
        {std::min(size.width, screen_size.width), std::min(size.height, screen_size.height)},
        sign::wall};
    for (const Point cell : signs.area()) {
        const std::u32string& row = item(draft.rows, cell.y);
        if (cell.x < count_of(row)) {
            const char32_t written = item(row, cell.x);
            signs[cell] = map_sign(written).value_or(written);
        }
    }
    return signs;
}

CellSet cells_holding(const Grid<char32_t>& signs, char32_t mark) {
    return CellSet::where(signs.area(), [&](Point cell) { return signs[cell] == mark; });
}

std::optional<Problem> error_if_too_large(Size size) {
    if (size.width > screen_size.width || size.height > screen_size.height) {
        return Problem{Message{"problem.map_too_large", size.width, size.height, screen_size.width,
                               screen_size.height}};
    }
    return std::nullopt;
}

std::optional<Layout> read_layout(const TrackDraft& draft, Problems& problems) {
    const Size size = draft.size();
    if (const auto error =
            size.width == 0 ? Problem{Message{"problem.empty_map"}} : error_if_too_large(size)) {
        problems.push_back(*error);
        return std::nullopt;
    }

    const std::size_t known = problems.size();
    Layout layout;
    layout.signs = signs_of(draft);
    check_characters(layout.signs, problems);
    for (const CarId car : marked_cars) {
        layout.starts[car] = take_start(layout.signs, car, problems);
    }
    for (const CarId car : extra_cars) {
        if (contains(layout.signs.values(), sign_of(car))) {
            layout.extra_starts[car] = take_start(layout.signs, car, problems);
        }
    }
    if (problems.size() > known) {
        return std::nullopt;
    }

    layout.terrain.open = CellSet::where(layout.signs.area(),
                                         [&](Point cell) { return !is_solid(layout.signs[cell]); });
    layout.finish = cells_holding(layout.signs, sign::finish);
    layout.flag_spots = cells_holding(layout.signs, sign::flag_spot);
    layout.crates = cells_holding(layout.signs, sign::crate);
    layout.crates.for_each([&](Point cell) { layout.signs[cell] = sign::road; });
    layout.terrain.features = read_features(layout.signs, layout.terrain.open, problems);
    if (problems.size() > known) {
        return std::nullopt;
    }
    return layout;
}

std::optional<Point> first_modern_cell(const TrackDraft& draft) {
    const Grid<char32_t> signs = signs_of(draft);
    for (const Point cell : signs.area()) {
        const CellType* type = type_of(signs[cell]);
        if (type != nullptr && type->format > 1 && type->kind != CellKind::start) {
            return cell;
        }
    }
    return std::nullopt;
}

} // namespace rally86
