#pragma once

#include "drivers/survey.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// Draws what the editor lays over a map.
class MapMarks {
public:
    /// `origin` is the place on screen of the map's top left cell.
    MapMarks(Canvas& canvas, const TrackDraft& draft, Point origin)
        : canvas_(&canvas), draft_(&draft), origin_(origin) {}

    /// Darkens the scenery beyond the map, so that its edges can be seen.
    void dim_surroundings() const;
    /// Shows where a tool will act, without hiding what has just been typed beside the cursor.
    void draw_tool_preview(const CellSet& cells) const;
    /// Shows the decor by its letters, for a look that has no scenery.
    void draw_decor() const;
    void draw_selection(Rect area) const;
    void draw_problems(const Problems& problems) const;
    void draw_crashes(const Survey& survey) const;
    /// The cursor shows the character that the file has there.
    void draw_cursor(Point cell) const;

private:
    /// True for road or wall with no label on it.
    bool is_bare(Point cell) const;

    Canvas* canvas_;
    const TrackDraft* draft_;
    Point origin_;
};

} // namespace rally86
