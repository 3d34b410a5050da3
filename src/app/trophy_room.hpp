#pragma once

#include "games/racing/storage/race_records.hpp"
#include "games/racing/storage/tally.hpp"
#include "games/racing/storage/winnings.hpp"
#include "screen/widgets/list_screen.hpp"

namespace rally86 {

/// All that has been won: medals, trophies, rivals beaten, tallies, and the small games' bests.
class TrophyRoom final : public ListScreen {
public:
    explicit TrophyRoom(Context& context);

    void refresh() override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"trophies"}; }

private:
    void draw_row(Canvas& canvas, int index, Rect row, Style style) const override;
    struct CareerPack {
        std::string title;
        std::optional<Trophy> trophy;
    };
    struct GameBest {
        Message game;
        Message best;
    };

    void look_up_everything();
    void list_circuits();
    void choose() override;
    void draw_medals(Canvas& canvas) const;
    void draw_trophies(Canvas& canvas, Rect panel) const;
    void draw_rivals(Canvas& canvas, Rect panel) const;
    void draw_tallies(Canvas& canvas, Rect panel) const;
    void draw_bests(Canvas& canvas, Rect panel) const;

    /// The shipped ones first.
    std::vector<SharedEntry> circuits_;
    MedalFinder medals_;
    Winnings winnings_;
    std::vector<CareerPack> career_;
    std::vector<Tally> tallies_;
    std::vector<GameBest> bests_;
    bool back_from_trial_ = false;
};

} // namespace rally86
