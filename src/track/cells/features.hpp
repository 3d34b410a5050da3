#pragma once

#include "core/grid.hpp"
#include "track/cells/cell_kind.hpp"
#include "track/cells/cell_set.hpp"
#include "track/cells/move.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace rally86 {

/// A cell that does something to a car: mud, ice, a dash pad, a ramp, a one-way cell or a tunnel.
struct Feature {
    Surface surface = Surface::open;
    /// The way that a one-way cell points.
    Point arrow = {};
    /// For a tunnel: the first cell of this mouth, and the cell that a car comes out on.
    Point mouth = {};
    Point exit = {};
};

/// What a car does once it has grazed onto ice.
enum class GrazeOntoIce : std::uint8_t { stands, slides };

/// After so many grazes the next wall stops a sliding car, or a ring of ice would keep it for ever.
inline constexpr int most_grazes_in_a_slide = 4;

/// The features of a map, and every passage that they make.
class Features {
public:
    /// `open` has every cell that is not solid, the features among them.
    Features(const CellSet& open, Grid<Feature> grid, GrazeOntoIce graze = GrazeOntoIce::stands);
    Features(const Features&) = delete;
    Features& operator=(const Features&) = delete;
    ~Features() = default;

    /// The same features, with the passages that they make under another rule.
    std::shared_ptr<const Features> with(GrazeOntoIce graze) const {
        return std::make_shared<const Features>(open_, grid_, graze);
    }
    GrazeOntoIce graze_onto_ice() const { return graze_; }

    const CellSet& open() const { return open_; }
    const CellSet& cells() const { return cells_; }
    /// For one of `cells`.
    const Feature& at(Point cell) const { return grid_[cell]; }

    std::span<const Passage> passages() const { return passages_; }
    /// Null unless the step is onto a feature that lets the car in.
    const Passage* passage(Point from, Point step) const {
        return slots_[from].by_step[step_index(step)];
    }
    std::span<const Passage* const> passages_onto(Point to) const { return slots_[to].arriving; }
    /// The cells on which some passage begins, and those on which one ends.
    const CellSet& origins() const { return origins_; }
    const CellSet& destinations() const { return destinations_; }
    /// Every cell that some passage rolls or flies over.
    const CellSet& swept() const { return swept_; }

private:
    struct Slot {
        std::array<const Passage*, 9> by_step{};
        std::vector<const Passage*> arriving;
    };

    static std::size_t step_index(Point step) {
        const int index = 3 * (step.y + 1) + step.x + 1;
        return static_cast<std::size_t>(index);
    }

    CellSet open_;
    CellSet cells_;
    Grid<Feature> grid_;
    GrazeOntoIce graze_;
    std::vector<Passage> passages_;
    Grid<Slot> slots_;
    CellSet origins_;
    CellSet destinations_;
    CellSet swept_;
};

} // namespace rally86
