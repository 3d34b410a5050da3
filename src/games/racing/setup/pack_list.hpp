#pragma once

#include "games/racing/mods/waiting_zips.hpp"
#include "games/racing/storage/winnings.hpp"
#include "screen/widgets/list_screen.hpp"

namespace rally86 {

/// The career and every other pack, with what has been won in each. It polls the folders for
/// changes, and loads only the packs that come into view.
class PackList final : public ListScreen {
public:
    /// It begins on the `current` pack's folder. `on_chosen` gets another as the list closes.
    /// Without it, the packs are there to be shared.
    PackList(Context& context, const Path& current, std::function<void(const Path&)> on_chosen);

    void refresh() override;
    Shortcuts shortcuts() override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override;

private:
    /// A heading, a pack, or a zip that can be installed.
    struct Row {
        std::string title;
        /// Empty for a heading.
        Path path = {};
        std::optional<Trophy> trophy = {};
        bool in_career = false;
        /// Absent until the pack has been loaded.
        std::optional<Pack> pack = {};
        int races_run = 0;
        /// Why its saved championship cannot go on.
        std::optional<Message> unfit_save = {};
        SharedZip zip = {};

        bool needs_loading() const { return !path.empty() && !pack && !zip; }
    };

    /// Lists the packs anew, and selects the one at `path` if it is among them.
    void list(const Path& path);
    void add_rows(std::string_view heading, std::vector<Row> rows);
    void load_pack_of(Row& row);
    /// The row of the first pack of the career that has no gold trophy yet.
    std::optional<int> next_step() const;
    void choose() override;
    void share();
    bool is_heading(int index) const override { return item(rows_, index).path.empty(); }
    const Row* selected_row() const { return rows_.empty() ? nullptr : &item(rows_, selected()); }
    void draw_row(Canvas& canvas, int index, Rect row, Style style) const override;
    void draw_card(Canvas& canvas, const Row& row) const;
    Message advice() const;

    std::function<void(const Path&)> on_chosen_;
    WaitingZips zips_;
    std::vector<Row> rows_;
    std::optional<Path> next_in_career_;
};

} // namespace rally86
