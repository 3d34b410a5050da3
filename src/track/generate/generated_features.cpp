#include "track/cells/reach.hpp"
#include "track/cells/travel.hpp"
#include "track/generate/brushes.hpp"
#include "track/generate/parts.hpp"
#include "track/generate/short_cuts.hpp"

namespace rally86 {

namespace {

/// A circuit has only a few kinds of feature, which go with its scenery.
struct CircuitTheme {
    Scenery scenery = Scenery::plain;
    CellKind short_cut = CellKind::road;
    CellKind on_straights = CellKind::road;
    std::optional<CellKind> puddles = {};
};

constexpr std::array<CircuitTheme, 6> circuit_themes{{
    {Scenery::meadow, CellKind::mud, CellKind::ramp, CellKind::mud},
    {Scenery::desert, CellKind::ramp, CellKind::dash, CellKind::mud},
    {Scenery::snow, CellKind::ice, CellKind::ramp, CellKind::ice},
    {Scenery::harbour, CellKind::ramp, CellKind::ramp},
    {Scenery::city, CellKind::tunnel, CellKind::dash},
    {Scenery::factory, CellKind::one_way, CellKind::dash, CellKind::ice},
}};

/// Adds features to a circuit one by one.
class CircuitBuilder {
public:
    CircuitBuilder(SharedTrack plain, Scenery scenery)
        : track_(std::move(plain)), draft_(track_->draft), taken_(starting_area(*track_)) {
        draft_.looks.scenery = scenery;
    }

    const SharedTrack& track() const { return track_; }
    const Circuit& circuit() const { return track_->circuit.value(); }
    const CellSet& road() const { return track_->layout.terrain.open; }
    /// False if the cells are too near the grid or another feature.
    bool is_free(const CellSet& cells) const { return (cells & taken_).empty(); }

    /// Keeps what `draw` does to the draft, unless that spoils the lap. A ramp may be taken in any
    /// direction, so only a search can tell what it cuts off.
    bool try_to_add(const CellSet& cells, const auto& draw) {
        constexpr Range gains{-4, 13};
        TrackDraft draft = draft_;
        draw(draft);
        const SharedTrack changed = admit_track(draft, LapRule::full_circuit).track;
        if (!changed) {
            return false;
        }
        const Circuit& after = changed->circuit.value();
        if (after.course.forward != circuit().course.forward ||
            !gains.contains(circuit().lap_length() - after.lap_length()) ||
            first_slip(after.course.terrain, after.shortest_lap)) {
            return false;
        }
        track_ = changed;
        draft_ = std::move(draft);
        taken_ = taken_ | Reach::from(Terrain{road()}, cells & road()).within(4);
        return true;
    }

private:
    SharedTrack track_;
    TrackDraft draft_;
    CellSet taken_;
};

bool add_short_cut(CircuitBuilder& builder, std::vector<ShortCut> cuts, CellKind kind,
                   Random& random) {
    std::erase_if(cuts, [&](const ShortCut& cut) { return !is_slightly_quicker(cut, kind); });
    if (cuts.empty()) {
        return false;
    }
    const ShortCut cut = random.pick(cuts);
    const CellSet cells = cut.slices({-2, cut.length + 1});
    return builder.try_to_add(cells, [&](TrackDraft& draft) { build(draft, cut, kind); });
}

/// A strip of road along a level wall.
struct Kerbside {
    static constexpr int length = 13;

    /// Its first cell, the way that it is driven, and the way from the wall.
    Point first;
    Point ahead;
    Point inwards;

    CellSet cells(Range along, Range from_wall) const {
        const Point one = first + ahead * along.least + inwards * from_wall.least;
        const Point other = first + ahead * along.most + inwards * from_wall.most;
        return cells_in({std::min(one.x, other.x), std::min(one.y, other.y),
                         along.most - along.least + 1, from_wall.most - from_wall.least + 1});
    }
    CellSet rows(Range from_wall) const { return cells({0, length - 1}, from_wall); }
};

/// True for a free strip on a road of three rows or more, which is driven the strip's way.
bool is_usable(const Kerbside& strip, const CircuitBuilder& builder) {
    const CellSet cells = strip.rows({0, 2});
    if ((cells & builder.road()).size() < 3 * Kerbside::length || !builder.is_free(cells)) {
        return false;
    }
    const auto to_go = [&](int along) {
        return builder.circuit().to_line.moves_left(strip.first + strip.ahead * along, {});
    };
    const bool wall_is_level = (strip.cells({0, 8}, {-1, -1}) & builder.road()).empty();
    return wall_is_level && to_go(0) - to_go(Kerbside::length - 1) > Kerbside::length / 2;
}

/// The usable strip that overlaps the racing line least.
std::optional<Kerbside> quietest_kerbside(const CircuitBuilder& builder) {
    const CellSet racing_line = CellSet::of(builder.circuit().shortest_lap);
    std::vector<Kerbside> strips;
    for (const Point first : builder.road().cells()) {
        for (const Point slant : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
            const Kerbside strip{.first = first, .ahead = {slant.x, 0}, .inwards = {0, slant.y}};
            if (!builder.road().contains(first - strip.inwards) && is_usable(strip, builder)) {
                strips.push_back(strip);
            }
        }
    }
    const auto overlap = [near_line = racing_line.grown()](const Kerbside& strip) {
        return (strip.rows({0, 1}) & near_line).size();
    };
    return strips.empty() ? std::nullopt : std::optional{std::ranges::min(strips, {}, overlap)};
}

/// Two dash pads in a row, or a ramp over a pool. The rest of the road stays as it was.
void add_to_straight(CircuitBuilder& builder, CellKind kind) {
    const auto strip = quietest_kerbside(builder);
    if (!strip) {
        return;
    }
    const bool is_wide = (strip->rows({3, 3}) & builder.road()).size() == Kerbside::length;
    const Range lanes{0, is_wide ? 1 : 0};
    builder.try_to_add(strip->rows({0, 2}), [&](TrackDraft& draft) {
        if (kind == CellKind::dash) {
            paint(draft, strip->cells({1, 1}, lanes) | strip->cells({6, 6}, lanes), sign::dash);
            return;
        }
        const Range pool{4, 2 + jump_length};
        paint(draft, strip->cells({3, 3}, lanes), sign::ramp);
        paint(draft, strip->cells(pool, lanes), sign::wall);
        paint(draft, strip->cells(pool, {-1, lanes.most}), Cover::water);
    });
}

/// The cells at which the racing line turns sharply round a wall.
std::vector<Point> apexes_of(const CircuitBuilder& builder) {
    constexpr int sight = 5;
    const Route& lap = builder.circuit().shortest_lap;
    const CellSet beside_wall = (cells_in(generated_inside) - builder.road()).grown();
    std::vector<Point> apexes;
    for (int index = sight; index + sight < count_of(lap); ++index) {
        const Point cell = item(lap, index);
        const Point coming = cell - item(lap, index - sight);
        const Point going = item(lap, index + sight) - cell;
        if (beside_wall.contains(cell) && dot(coming, going) < sight * sight) {
            apexes.push_back(cell);
        }
    }
    return apexes;
}

/// The inside of a bend, but for a way of `dry_cells` round the outside.
CellSet puddle_at(Point apex, const CellSet& road, int dry_cells) {
    const CellSet walls = cells_in({apex.x - 8, apex.y - 5, 17, 11}).grown() - road;
    const Point corner = (CellSet{apex}.grown() & walls).nth(0);
    const CellSet outer_wall = walls - flood(Terrain{walls}, corner);
    const CellSet wet = oval_in({corner.x - 5, corner.y - 3, 11, 7}) & road;
    return outer_wall.empty()
               ? CellSet{}
               : without_notches(flood(Terrain{wet - grown_by(outer_wall, dry_cells)}, apex));
}

void add_puddle(CircuitBuilder& builder, CellKind kind, Random& random) {
    constexpr int least_cells = 10;
    // To touch mud costs a turn, but to touch ice may cost a crash.
    const int dry_cells = kind == CellKind::ice ? 2 : 1;
    const std::vector<Point> apexes = apexes_of(builder);
    for (int tries = 0; tries < 12 && !apexes.empty(); ++tries) {
        const CellSet puddle = puddle_at(random.pick(apexes), builder.road(), dry_cells);
        if (puddle.size() >= least_cells && builder.is_free(puddle)) {
            builder.try_to_add(puddle,
                               [&](TrackDraft& draft) { paint(draft, puddle, sign_of(kind)); });
            return;
        }
    }
}

} // namespace

SharedTrack with_features(const SharedTrack& plain, Random& random) {
    const std::vector<ShortCut> cuts = short_cuts_of(*plain);
    const int first_theme = random.below(count_of(circuit_themes));
    for (int index = 0; index < count_of(circuit_themes); ++index) {
        const CircuitTheme& theme =
            item(circuit_themes, wrap(first_theme + index, count_of(circuit_themes)));
        CircuitBuilder builder{plain, theme.scenery};
        if (!add_short_cut(builder, cuts, theme.short_cut, random)) {
            continue;
        }
        for (int count = 0; count < 2; ++count) {
            add_to_straight(builder, theme.on_straights);
            if (theme.puddles) {
                add_puddle(builder, *theme.puddles, random);
            }
        }
        return builder.track();
    }
    return nullptr;
}

} // namespace rally86
