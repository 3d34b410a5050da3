#pragma once

#include "app/catalog.hpp"
#include "games/racing/play/demo_race.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The logo and the main menu, with a computer race behind them.
class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(Context& context);

    Shortcuts shortcuts() override;
    void update(const Input& input) override;
    void interpolate(double part_of_tick) override { demo_.interpolate(part_of_tick); }
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override;

private:
    MenuItems items() override;
    Rect menu_area() const override;
    void choose_entry(const CatalogEntry& entry);
    void turn_to(TitlePage page);

    DemoRace demo_;
    TitlePage page_ = TitlePage::front;
};

} // namespace rally86
