#pragma once

#include "games/editor/document.hpp"
#include "games/editor/live_check.hpp"
#include "games/editor/tools.hpp"
#include "screen/context.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

/// Checks the track whenever it changes, and draws it with what the check has found.
class EditorView {
public:
    const CheckedTrack& checked(const TrackDraft& draft) { return check_.wait_for(draft); }

    /// Where the map's top left cell is on screen.
    static Point origin(const TrackDraft& draft);
    /// False while the cursor needs the row, on a map that is high enough to reach it.
    static bool row_is_free(int row, const TrackDraft& draft, Point cursor) {
        return origin(draft).y + cursor.y != row;
    }

    /// `marked` are the cells that the tool is about to change.
    void draw(Canvas& canvas, const Document& document, const Toolbox& tools, Point cursor,
              const CellSet& marked, const Context& context) const;

private:
    const Canvas& picture(const TrackDraft& draft, const SharedTrack& track, Look look,
                          Language language) const;
    static void draw_status(Canvas& canvas, const Document& document, const Toolbox& tools,
                            Point cursor, const CheckedTrack* checked, const Context& context);
    void draw_problem(Canvas& canvas, const Problem& problem, Point cursor,
                      const Context& context) const;

    mutable LiveCheck check_;
    // The map as it was last drawn, and from what.
    mutable TrackDraft draft_;
    mutable SharedTrack track_;
    mutable std::optional<Look> look_;
    mutable Language language_{};
    mutable Canvas picture_;
};

} // namespace rally86
