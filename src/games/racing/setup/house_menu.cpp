#include "games/racing/setup/house_menu.hpp"

namespace rally86 {

namespace {

/// The house rules, in a box over the set-up. It lists the items only under rules that have them.
class HouseMenu final : public MenuScreen {
public:
    HouseMenu(Context& context, HouseRules& house, Rules rules)
        : MenuScreen(context, {.overlay = true}), house_(house),
          has_items_(ruleset_of(rules).has_items()) {}

    void draw(Canvas& canvas) const override {
        const Rect area = frame();
        canvas.panel(area, text("setup.house"));
        draw_menu(canvas);
        draw_description(canvas, {area.x + 2, area.bottom() - 5, area.width - 4, 4});
    }

private:
    Rect frame() const { return whole_screen.centred({48, menu_size().height + 8}); }
    Rect menu_area() const override { return frame().inset(2, 2); }

    MenuItems items() override {
        MenuItems rows{with_description(number_item("house.stall", house_.stall, house_stalls),
                                        Message{"house.stall.note", crash_stall}),
                       boost_row()};
        if (has_items_) {
            for (const Item each : all_items) {
                rows.push_back(crate_row(each));
                rows.back().apart = each == all_items.front();
            }
        }
        rows.push_back(set_apart(with_note({Message{"house.reset"}, [this] { house_ = {}; }})));
        rows.push_back({Message{"entry.done"}, [this] { close(); }});
        return rows;
    }

    MenuItem boost_row() {
        MenuItem row = with_note(switch_item("house.boost", house_.boost));
        row.adjust = [this](int /*step*/) {
            house_.boost = !house_.boost;
            if (house_.leaves_crates_empty()) {
                house_.items = every_item;
            }
        };
        return row;
    }

    MenuItem crate_row(Item each) {
        const Message label{"house.item", message_for("item", each)};
        if (each == Item::boost && !house_.boost) {
            return {.label = label,
                    .value = Message::literal("—"),
                    .description = Message{"house.item.no_boost"}};
        }
        const auto toggle = [this, each](int /*step*/) {
            HouseRules changed = house_;
            changed.items[each] = !changed.items[each];
            if (changed.leaves_crates_empty()) {
                context().refuse("house.item.last");
            } else {
                house_ = changed;
            }
        };
        return {.label = label,
                .value = Message{house_.items[each] ? "value.on" : "value.off"},
                .adjust = toggle,
                .description = message_for("help.item", each)};
    }

    HouseRules& house_;
    bool has_items_;
};

} // namespace

MenuItem house_item(Context& context, HouseRules& house, Rules rules) {
    const Ruleset& ruleset = ruleset_of(rules);
    // The row stays, so that a change of rules does not move the cursor.
    if (!ruleset.house_rules) {
        return {.label = Message{"setup.house"},
                .value = Message::literal("—"),
                .description = Message{"setup.house.classic"}};
    }
    const auto open = [&context, &house, rules] {
        context.open(std::make_shared<HouseMenu>(context, house, rules));
    };
    return {.label = Message{"setup.house"},
            .choose = open,
            .value = Message{house.under(ruleset).any() ? "value.on" : "value.off"},
            .description = Message{"setup.house.note"}};
}

} // namespace rally86
