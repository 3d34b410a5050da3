#pragma once

#include "games/racing/replays/replay_screen.hpp"
#include "games/racing/replays/replay_summaries.hpp"
#include "games/racing/storage/archive.hpp"
#include "screen/widgets/list_screen.hpp"

namespace rally86 {

/// The recent and the kept replays, to watch, keep or delete.
class ReplayList final : public ListScreen {
public:
    ReplayList(Context& context, RaceAgainst on_race);

    Shortcuts shortcuts() override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override;

private:
    void list();
    void draw_row(Canvas& canvas, int index, Rect row, Style style) const override;
    /// Hands the selected replay to `use`, or says why it cannot be read.
    void with_selected(const std::function<void(Replay)>& use);
    void choose() override;

    RaceAgainst on_race_;
    std::vector<StoredReplay> replays_;
    /// Files are read as they come into view.
    ReplaySummaries summaries_;
};

} // namespace rally86
