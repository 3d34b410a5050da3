#include "screen/options/pause.hpp"

#include "screen/options/controls_screen.hpp"
#include "screen/options/options_screen.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

/// Help and options open over the menu, so that leaving them does not resume the game.
class PauseMenu final : public Dialog {
public:
    using Dialog::Dialog;

private:
    void before_choice() override {}
};

} // namespace

void open_pause(Context& context, const Screen& game, MenuItems own_items, MenuItem leave,
                PauseHeading heading) {
    const auto resuming = [&context, &game](MenuItem entry) {
        entry.choose = [&context, &game, action = std::move(entry.choose)] {
            context.close_above(game);
            action();
        };
        return entry;
    };
    MenuItems items{resuming(std::move(heading.first))};
    for (MenuItem& entry : own_items) {
        items.push_back(resuming(std::move(entry)));
    }
    People people;
    for (const Seat seat : game.seats_for_gamepads()) {
        people[seat] = true;
    }
    if (head_count(people) > 1 && context.seats.has_had_gamepad()) {
        items.push_back(swap_gamepads_item(context, people));
    }
    items.push_back(set_apart({Message{"menu.help"}, [&context] { context.wants_help = true; }}));
    items.push_back({Message{"game.options"},
                     [&context] { context.open(std::make_shared<OptionsScreen>(context)); }});
    items.push_back(resuming(std::move(leave)));
    context.open(std::make_shared<PauseMenu>(context, std::move(heading.title), std::move(items)));
}

} // namespace rally86
