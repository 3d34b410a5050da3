#pragma once

#include "games/racing/replays/archive.hpp"
#include "games/racing/replays/replay_summaries.hpp"
#include "screen/widgets/list_cursor.hpp"

namespace rally86 {

/// The recent and the kept replays, to watch, keep or delete.
class ReplayList final : public Screen {
public:
    explicit ReplayList(Context& context);

    Shortcuts shortcuts() override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"replay"}; }

private:
    void list();
    void draw_row(Canvas& canvas, const StoredReplay& stored, Rect row, Style style) const;
    /// Hands the selected replay to `use`, or says why it cannot be read.
    void with_selected(const std::function<void(Replay)>& use);
    void watch();

    std::vector<StoredReplay> replays_;
    /// Files are read as they come into view.
    ReplaySummaries summaries_;
    ListCursor cursor_{{2, 3, 74, 21}};
};

} // namespace rally86
