#pragma once

#include "games/editor/view/editor_view.hpp"

namespace rally86 {

inline constexpr Rect status_row = whole_screen.row(0);

/// The tool, the map's name, the check's verdict and the cursor's place. `checked` is null while
/// the check is running.
void draw_status_row(Canvas& canvas, const Document& document, const EditorState& state,
                     const CheckedTrack* checked, const Context& context);

} // namespace rally86
