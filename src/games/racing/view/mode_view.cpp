#include "games/racing/view/mode_view.hpp"

namespace rally86 {

namespace {

/// The usual modes have nothing of their own to show.
const ModeView& view_of(const Mode& /*mode*/) {
    static const ModeView plain;
    return plain;
}

} // namespace

const ModeView& view_of_mode(const Race& race) {
    return *std::visit([](const auto& mode) { return &view_of(mode); }, race.state().any_mode);
}

} // namespace rally86
