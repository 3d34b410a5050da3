#include "race/setup/raced_track.hpp"

#include "track/cells/reach.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace rally86 {

namespace {

bool has_ice(const Track& track) {
    return contains(track.layout.signs.values(), sign::ice);
}

bool has_checkpoints(const Track& track) {
    return track.circuit && !track.circuit->course.checkpoints.empty();
}

SharedTrack with_rules(Track track, GrazeOntoIce graze, VoidLaps void_laps) {
    Terrain& terrain = track.layout.terrain;
    if (has_ice(track)) {
        terrain.features = terrain.features->with(graze);
    }
    if (track.circuit) {
        Course course = course_of(track.layout);
        course.forward = track.circuit->course.forward;
        track.circuit->to_line = LapDistances{course, all_ends(course), {}, void_laps};
        track.circuit->course = std::move(course);
    }
    return std::make_shared<const Track>(std::move(track));
}

CellSet marked_starts(const Track& track) {
    return CellSet{track.layout.starts[CarId::first]} | CellSet{track.layout.starts[CarId::second]};
}

/// True if a car can end a lap, or get to each start of an arena, from `cells` and from wherever
/// they lead.
bool can_be_raced(const Track& track, const CellSet& cells) {
    const Layout& layout = track.layout;
    const CellSet in_play = Reach::from(layout.terrain, cells).all();
    if (track.circuit) {
        return std::ranges::all_of(in_play.cells(), [&](Point cell) {
            return track.circuit->to_line.moves_left(cell, {}) < no_way;
        });
    }
    return std::ranges::all_of(marked_starts(track).cells(), [&](Point start) {
        return (in_play - Reach::to(layout.terrain, CellSet{start}).all()).empty();
    });
}

} // namespace

SharedTrack raced_track(const SharedTrack& track, const Ruleset& ruleset) {
    if (ruleset.cells_act_after_graze && has_ice(*track)) {
        // A map is checked without these slides, so it may have a turning that only a car which
        // stands after a graze can take.
        SharedTrack sliding = with_rules(*track, GrazeOntoIce::slides, ruleset.void_laps);
        const CellSet cells = Reach::from(track->layout.terrain, marked_starts(*track)).all();
        if (can_be_raced(*sliding, cells) || !can_be_raced(*track, cells)) {
            return sliding;
        }
    }
    if (ruleset.void_laps == VoidLaps::allowed && has_checkpoints(*track)) {
        return with_rules(*track, GrazeOntoIce::stands, ruleset.void_laps);
    }
    return track;
}

} // namespace rally86
