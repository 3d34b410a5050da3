#pragma once

#include "core/history.hpp"
#include "games/chunks/chunks_view.hpp"
#include "screen/widgets/new_record.hpp"
#include "screen/widgets/undo.hpp"

namespace rally86 {

RecordTable chunks_table();

/// One game of Chunks.
class ChunksScreen final : public Screen {
public:
    ChunksScreen(Context& context, Seed board_number);

    Shortcuts shortcuts() override;
    void point(const MouseSignal& mouse) override;
    void update(const Input& /*input*/) override { view_.tick(); }
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"chunks"}; }
    void suspend() override { enter_score(); }
    void leave() override { enter_score(); }

private:
    void choose();
    HistoryStepper stepper();
    void open_menu();
    void ask_to_leave();
    /// Enters the score if the game is ranked. A game has one record at most, with its last score.
    void enter_score();
    /// Asks for a name if the score has a place, and then goes to the title screen.
    void finish();

    History<ChunksGame> history_;
    ChunksView view_;
    Point cursor_{0, chunks_size.height - 1};
    bool ranked_ = true;
    int entered_score_ = 0;
    std::optional<NewRecord> record_;
};

} // namespace rally86
