#pragma once

#include "core/history.hpp"
#include "games/valves/valves_save.hpp"
#include "games/valves/valves_view.hpp"
#include "screen/launch.hpp"
#include "screen/widgets/new_record.hpp"
#include "screen/widgets/undo.hpp"

namespace rally86 {

/// Valves: the saved game if there is one, or else a new 4×4 board.
class ValvesScreen final : public Screen {
public:
    /// Throws a `Failure` if the launch names a GAME.SAV that cannot be read.
    ValvesScreen(Context& context, const Launch& launch);

    Shortcuts shortcuts() override;
    void point(const MouseSignal& mouse) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"valves"}; }
    void interrupt() override { open_menu(); }
    void suspend() override { keep_game_in_progress(); }
    void leave() override { store_game(own_save_); }

private:
    const ValveBoard& board() const { return history_.now().board; }
    int side() const { return board().size().width; }

    void resume(SavedValves saved);
    void begin(const ValveBoard& fresh, bool ranked);
    void deal(int new_side);
    void turn();
    void record_win();
    void give_hint();
    /// Saves an unsolved game, and says whether it did.
    bool store_game(std::optional<int> replaced);
    /// Saves a game that has a move in it, and replaces no other game's save.
    void keep_game_in_progress();
    void save();
    void load();
    /// Takes up a saved game. Another that is under way is saved first.
    void load_game(SavedValves saved);
    HistoryStepper stepper();
    void open_menu();
    void read_tally();
    void draw_figures(Canvas& canvas) const;

    History<ValvesPosition> history_{{}};
    ValvesGame game_;
    /// The id of the game that this screen last loaded or saved, which a new board may replace.
    std::optional<int> own_save_;
    ValvesView view_;
    Point cursor_;
    std::optional<Point> hint_;
    ValvesTally tally_;
    std::optional<Record> best_;
    std::optional<NewRecord> record_;
};

} // namespace rally86
