#pragma once

#include "drivers/survey.hpp"
#include "games/racing/maps/map_choice.hpp"
#include "games/racing/mods/waiting_zips.hpp"
#include "games/racing/storage/race_records.hpp"
#include "screen/widgets/list_screen.hpp"

namespace rally86 {

/// Every map for a game, by pack, with a picture of the selected one. It follows the folders as
/// they change, and checks only the files that come into view, one in each tick.
class MapPicker final : public ListScreen {
public:
    /// Without `chosen`, the maps are there to be shared.
    MapPicker(Context& context, Game game, Rules rules, int speed, const MapChoice& current,
              std::function<void(const MapChoice&)> chosen);

    void refresh() override;
    Shortcuts shortcuts() override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override;

private:
    /// A map, a zip that can be installed, or the heading of those that follow.
    struct Row {
        MapChoice choice;
        std::optional<std::string> heading = {};
        SharedZip zip = {};
    };

    MapChoice selected_map() const { return item(rows_, selected()).choice; }
    const SharedZip& selected_zip() const { return item(rows_, selected()).zip; }
    std::vector<Row> rows_for(std::vector<MapChoice> choices) const;
    void list(const MapChoice& current);
    void choose() override;
    void show_installed(const Path& place);
    bool is_heading(int index) const override { return item(rows_, index).heading.has_value(); }
    /// Offers what a player with no folders could not do otherwise: download, link and delete.
    void share();
    void check_one_in_view();
    void survey_card();
    void draw_notes(Canvas& canvas) const;
    void draw_row(Canvas& canvas, int index, Rect row, Style style) const override;

    Game game_;
    Rules rules_;
    int speed_;
    std::function<void(const MapChoice&)> chosen_;
    Seed seed_;
    WaitingZips zips_;
    std::vector<Row> rows_;
    MedalFinder medals_;

    /// The card, and the choice that it shows.
    ChosenMap card_;
    std::optional<MapChoice> on_card_;
    /// The difficulty of the track that was surveyed last. That takes longer than a frame may, so
    /// it is done in the background.
    SharedTrack surveyed_;
    std::shared_future<Survey> survey_;
};

} // namespace rally86
