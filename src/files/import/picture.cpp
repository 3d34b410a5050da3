#include "files/import/import.hpp"
#include "files/import/outline.hpp"
#include "files/import/true_road.hpp"
#include "track/trace/traced_circuit.hpp"

namespace rally86 {

namespace {

TrackReading reading_as_scaled(const ScaledPicture& scaled) {
    if (!has_walled_road(scaled.signs)) {
        return failed_reading(Message{"problem.blank_picture"});
    }
    return {TrackDraft{.rows = rows_from(scaled.signs), .game = likely_game(scaled.signs)}, {}};
}

Message reason_for_fault(TraceFault fault) {
    switch (fault) {
    case TraceFault::open_line: return Message{"problem.picture_open_line"};
    case TraceFault::tangled: return Message{"problem.picture_tangled"};
    case TraceFault::no_line: break;
    }
    return Message{"problem.blank_picture"};
}

} // namespace

TrackReading import_picture(const Grid<Rgba>& pixels) {
    if (pixels.values().empty()) {
        return failed_reading(reason_for_fault(TraceFault::no_line));
    }
    const std::optional<ScaledPicture> scaled = scaled_to_cells(pixels);
    if (scaled && scaled->is_exact) {
        return reading_as_scaled(*scaled);
    }
    if (scaled && scaled->is_photo) {
        return failed_reading(Message{"problem.picture_is_photo"});
    }
    const std::variant<Curve, TraceFault> found = find_centre_line(pixels);
    const auto is_true_road = [&](const auto& traced) { return has_true_road(*scaled, traced); };
    if (scaled && std::visit(is_true_road, found)) {
        return reading_as_scaled(*scaled);
    }
    if (const auto* fault = std::get_if<TraceFault>(&found)) {
        return failed_reading(reason_for_fault(*fault));
    }
    std::optional<TrackDraft> circuit = circuit_along(std::get<Curve>(found));
    return circuit ? TrackReading{std::move(circuit), {}}
                   : failed_reading(Message{"problem.picture_too_winding"});
}

} // namespace rally86
