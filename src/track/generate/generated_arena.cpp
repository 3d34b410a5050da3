#include "track/cells/travel.hpp"
#include "track/generate/brushes.hpp"
#include "track/generate/parts.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// How crowded an arena is.
struct ArenaStyle {
    /// In each quarter.
    int islands = 0;
    /// The rows of the narrowest way between two walls.
    int gap = 0;
    int obstacles = 0;
    int obstacles_per_flag = 0;
};

/// One for each difficulty. A seed's arena depends on these, so they never change.
constexpr std::array<ArenaStyle, difficulties.most> arena_styles{
    {{1, 5, 0, 0}, {2, 4, 4, 1}, {3, 3, 12, 2}, {4, 3, 20, 4}, {6, 2, 30, 5}}};
constexpr int usual_arena_difficulty = 3;

/// An arena has only a few kinds of feature, which go with its scenery.
struct ArenaTheme {
    Scenery scenery = Scenery::plain;
    std::optional<CellKind> pools = {};
    bool tunnels = false;
    bool jumps = false;
    bool dash_pads = false;
};

constexpr std::array<ArenaTheme, 6> arena_themes{{
    {.scenery = Scenery::meadow, .pools = CellKind::mud, .jumps = true},
    {.scenery = Scenery::desert, .pools = CellKind::mud, .dash_pads = true},
    {.scenery = Scenery::snow, .pools = CellKind::ice, .tunnels = true},
    {.scenery = Scenery::harbour, .jumps = true, .dash_pads = true},
    {.scenery = Scenery::city, .tunnels = true, .dash_pads = true},
    {.scenery = Scenery::factory, .tunnels = true, .jumps = true},
}};

constexpr Size arena_quarter{generated_size.width / 2, generated_size.height / 2};

/// A cell and its three mirror images, in the order of the cars that start on them.
std::array<Point, 4> images_of(Point cell) {
    const Point opposite{generated_size.width - 1 - cell.x, generated_size.height - 1 - cell.y};
    return {cell, opposite, Point{opposite.x, cell.y}, Point{cell.x, opposite.y}};
}

CellSet mirrored(const CellSet& cells) {
    CellSet all;
    cells.for_each([&](Point cell) { all.insert_all(images_of(cell)); });
    return all;
}

/// A rectangle with its corners rounded or stepped, and often with a bay in its long sides.
CellSet random_floor(Random& random) {
    const int rows = random.within({3, 9});
    const Rect corner{1, 1, rows * random.within({2, 3}), rows};
    const CellSet cut_off =
        random.chance(75) ? cells_in(corner) - oval_in({1, 1, 2 * corner.width, 2 * corner.height})
                          : cells_in({1, 1, corner.width / 2 + 4, corner.height / 2 + 1});
    const Size bay{2 * random.within({6, 12}), 2 * random.within({3, 5})};
    const CellSet bay_cells = random.chance(55)
                                  ? oval_in({arena_quarter.width - bay.width / 2,
                                             1 - bay.height / 2, bay.width, bay.height})
                                  : CellSet{};
    return without_notches(cells_in(generated_inside) - mirrored(cut_off | bay_cells));
}

/// Builds an arena piece by piece. Each piece is drawn in the top left quarter, and mirrored.
class ArenaBuilder {
public:
    ArenaBuilder(TrackDraft draft, int gap, Random& random)
        : draft_(std::move(draft)), gap_(gap), random_(random), floor_(random_floor(random)) {
        paint(draft_, floor_, sign::road);
    }

    const TrackDraft& draft() const { return draft_; }

    /// The mouths lead off the left and right of the screen.
    void add_tunnel() { put(cells_in({1, arena_quarter.height - 2, 1, 2}), sign::tunnels.front()); }

    void add_starts() {
        // As near the corners as the floor allows.
        Point start{4, 2};
        while (!(grown_by(CellSet{start}, 2) - floor_).empty()) {
            start = start + Point{2, 1};
        }
        for (const CarId car : all_cars) {
            const CellSet cell{item(images_of(start), static_cast<int>(car))};
            paint(draft_, cell, sign_of(car));
            in_use_ = in_use_ | cell;
        }
    }

    // These return false if there is no room.

    /// The island is made smaller until it fits.
    bool add_island(bool round) {
        const int least_height = round ? 4 : 2;
        for (Size size{random_.within({9, 18}), random_.within({least_height, 7})}; size.width >= 6;
             size = {size.width - 3, std::max(size.height - 1, least_height)}) {
            if (const auto block = find_room(size, gap_)) {
                put(round ? oval_in(*block) : cells_in(*block), sign::wall);
                return true;
            }
        }
        return false;
    }

    bool add_pool(CellKind kind) {
        if (const auto block = find_room({random_.within({11, 18}), random_.within({4, 6})}, 2)) {
            put(oval_in(*block), sign_of(kind));
            return true;
        }
        return false;
    }

    /// A canal with a ramp on each bank. A jump from either one just clears the other.
    bool add_jump() {
        if (const auto block = find_room({jump_length, 6}, 3)) {
            const CellSet canal = cells_in(block->inset(1, 0));
            put(cells_in(block->inset(0, 2)) - canal, sign::ramp);
            put(canal, sign::wall);
            paint(draft_, mirrored(canal), Cover::water);
            return true;
        }
        return false;
    }

    /// Leaves room for a car to be carried in any direction.
    bool add_dash_pad() {
        if (const auto block = find_room({2, 2}, dash_length)) {
            put(cells_in(*block), sign::dash);
            in_use_ = in_use_ | mirrored(cells_in(*block)).grown();
            return true;
        }
        return false;
    }

private:
    /// A block that is `rows` from every wall, and a little more sideways, where cells are narrow.
    /// It keeps as far from its own images, or else lies right across the mirror.
    std::optional<Rect> find_room(Size size, int rows) {
        const int columns = rows + 1;
        const auto places = [](int length, int half, int margin) {
            std::vector<int> found;
            for (int at = margin + 1; 2 * (half - at - length) >= margin; ++at) {
                found.push_back(at);
            }
            if (length % 2 == 0) {
                found.push_back(half - length / 2);
            }
            return found;
        };
        std::vector<Rect> blocks;
        for (const int y : places(size.height, arena_quarter.height, rows)) {
            for (const int x : places(size.width, arena_quarter.width, columns)) {
                const Rect block{x, y, size.width, size.height};
                if ((cells_in(block.inset(-columns, -rows)) - floor_).empty() &&
                    (cells_in(block.inset(-3, -2)) & in_use_).empty()) {
                    blocks.push_back(block);
                }
            }
        }
        return blocks.empty() ? std::nullopt : std::optional{random_.pick(blocks)};
    }

    void put(const CellSet& cells, char32_t mark) {
        const CellSet all = mirrored(cells);
        paint(draft_, all, mark);
        in_use_ = in_use_ | all;
        if (mark == sign::wall) {
            floor_ = floor_ - all;
        }
    }

    TrackDraft draft_;
    int gap_;
    Random& random_;
    CellSet floor_;
    /// The cells of all that has been put down.
    CellSet in_use_;
};

/// Returns null if there was no room for a piece that the arena must have.
SharedTrack try_arena(Seed seed, const ArenaStyle& style, const ArenaTheme& theme, Random& random) {
    ArenaBuilder builder{{.rows = solid_rows(),
                          .name = fmt::format("Arena {}", seed),
                          .name_translations = {{"ru", fmt::format("Арена {}", seed)}},
                          .game = Game::rally,
                          .flags = 15,
                          .obstacles = style.obstacles,
                          .obstacles_per_flag = style.obstacles_per_flag,
                          .looks = {.scenery = theme.scenery}},
                         style.gap,
                         random};
    if (theme.tunnels) {
        builder.add_tunnel();
    }
    builder.add_starts();
    // One island comes first, so that the features cannot take all the room.
    const bool built_up = theme.scenery == Scenery::city || theme.scenery == Scenery::factory;
    const bool complete = builder.add_island(!built_up) && (!theme.jumps || builder.add_jump()) &&
                          (!theme.pools || builder.add_pool(*theme.pools)) &&
                          (!theme.dash_pads || builder.add_dash_pad());
    if (!complete) {
        return nullptr;
    }
    for (int count = 1; count < style.islands; ++count) {
        builder.add_island(!built_up && random.chance(60));
    }
    return admit_track(builder.draft(), LapRule::full_circuit).track;
}

} // namespace

SharedTrack generate_arena(Seed seed, const GeneratorOptions& options, Random& random) {
    const ArenaStyle style =
        row_for(arena_styles, options.difficulty.value_or(usual_arena_difficulty));
    const ArenaTheme chosen = random.pick(arena_themes);
    const ArenaTheme theme = options.features ? chosen : ArenaTheme{.scenery = chosen.scenery};
    SharedTrack track;
    while (!track) {
        track = try_arena(seed, style, theme, random);
    }
    return track;
}

} // namespace rally86
