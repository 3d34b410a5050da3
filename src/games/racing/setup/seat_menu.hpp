#pragma once

#include "games/racing/series/choices.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The row that shows and changes who is in a seat. `choices` must outlive it.
MenuItem driver_item(const Context& context, Seat seat, SeatChoices& choices, Message label,
                     bool may_be_empty);

/// The same row for a seat at home. Choosing it opens the seat's menu.
MenuItem seat_item(Context& context, Seat seat, Choices& choices, int most_head_start,
                   bool may_be_empty);

/// The rows of all the seats, in a box over the standings.
class SeatsBox final : public MenuScreen {
public:
    SeatsBox(Context& context, std::function<MenuItems()> rows)
        : MenuScreen(context, {.overlay = true}), rows_(std::move(rows)) {}

    void draw(Canvas& canvas) const override;

private:
    MenuItems items() override;
    Rect menu_area() const override;
    Rect frame() const;

    std::function<MenuItems()> rows_;
};

/// One seat's driver, help and head start, in a box over the set-up.
class SeatMenu final : public MenuScreen {
public:
    /// What the rest of the set-up allows.
    struct Limits {
        bool assists = false;
        int most_head_start = 0;
        bool may_be_empty = false;
        /// Those who choose their names together.
        People people = {};
    };

    /// A person at another machine, who has the seat in place of the choices' player.
    struct Visitor {
        std::string name;
        std::function<bool()> is_there;
        Callback remove;
    };

    /// `choices` must outlive it.
    SeatMenu(Context& context, Seat seat, SeatChoices& choices, Limits limits,
             std::optional<Visitor> visitor = {})
        : MenuScreen(context, {.overlay = true}), seat_(seat), choices_(choices), limits_(limits),
          visitor_(std::move(visitor)) {}

    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    MenuItems items() override;
    MenuItems occupant_items();
    Rect menu_area() const override;

    Seat seat_;
    SeatChoices& choices_;
    Limits limits_;
    std::optional<Visitor> visitor_;
};

} // namespace rally86
