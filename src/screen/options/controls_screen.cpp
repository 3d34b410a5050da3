#include "screen/options/controls_screen.hpp"

#include "core/text.hpp"
#include "screen/options/bindings_screen.hpp"
#include "screen/options/gamepad_setup_screen.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

/// An item for each pair of these seats in which there is a gamepad.
MenuItems gamepad_swaps(Context& context, People people) {
    const auto takes_part = [&](Seat seat) {
        return people[seat] || context.seats.gamepad(seat) ||
               (head_count(people) < 2 && contains(duel_seats, seat));
    };
    MenuItems swaps;
    for (const Seat one : all_seats) {
        for (const Seat other : all_seats) {
            if (one >= other || !takes_part(one) || !takes_part(other) ||
                !(context.seats.gamepad(one) || context.seats.gamepad(other))) {
                continue;
            }
            const Message pair{"controls.swap.pair", context.player_name(one),
                               context.player_name(other)};
            swaps.push_back({pair, [&context, one, other, pair] {
                                 context.seats.swap_gamepads(one, other);
                                 context.notices.show_now(Message{"controls.swap.done", pair});
                             }});
        }
    }
    return swaps;
}

} // namespace

MenuItem swap_gamepads_item(Context& context, People people) {
    const auto choose = [&context, people] {
        MenuItems swaps = gamepad_swaps(context, people);
        if (swaps.size() > 1) {
            context.open(std::make_shared<Dialog>(context, Message{"controls.swap"},
                                                  numbered(std::move(swaps))));
        } else if (!swaps.empty()) {
            swaps.front().choose();
        }
    };
    return with_note({Message{"controls.swap"}, choose});
}

MenuItem ControlsScreen::preset_item() {
    Bindings& bindings = context().settings.bindings;
    std::optional<Preset> current;
    for (const Preset preset : all_of<Preset>()) {
        current = with_preset(bindings, preset) == bindings ? preset : current;
    }
    const auto change = [this, &bindings, current](int step) {
        if (current) {
            bindings = with_preset(bindings, cycle(*current, step));
        } else {
            confirm(context(), Message{"controls.preset.question"}, "controls.preset.yes",
                    [&bindings] { bindings = with_preset(bindings, Preset::standard); });
        }
    };
    return {.label = Message{"controls.preset"},
            .value =
                current ? message_for("controls.preset", *current) : Message{"controls.preset.own"},
            .adjust = change,
            .description = Message{"controls.preset.note"}};
}

MenuItems ControlsScreen::items() {
    Settings& settings = context().settings;
    MenuItem diagonal = number_item("controls.diagonal", settings.diagonal_time, diagonal_times);
    diagonal.value =
        settings.diagonal_time > 0
            ? Message{"value.milliseconds", settings.diagonal_time * 1000 / ticks_per_second}
            : Message{"value.off"};
    MenuItem dead_zone = number_item("controls.dead_zone", settings.dead_zone, dead_zones, 5);
    dead_zone.value = Message{"value.percent", settings.dead_zone};
    return {
        with_note({Message{"controls.rebind"}, [this] { open<BindingsScreen>(); }}),
        preset_item(),
        with_note(switch_item("controls.keep_going", settings.keep_going)),
        with_note(diagonal),
        with_note(dead_zone),
        with_note(switch_item("controls.rumble", settings.rumble)),
        swap_gamepads_item(context(), two_people),
        with_note({Message{"controls.set_up"}, [this] { open<GamepadSetupScreen>(); }}),
        with_note({Message{"controls.try"}, [this] { trying_ = true; }}),
    };
}

Shortcuts ControlsScreen::shortcuts() {
    return trying_ ? Shortcuts{{pause_keys(), "keys.done", [this] { trying_ = false; }}}
                   : MenuScreen::shortcuts();
}

bool ControlsScreen::take(const Press& press) {
    const auto control = context().controllers(four_people).control(press);
    return trying_ && control && control != Control::pause;
}

void ControlsScreen::point(const MouseSignal& mouse) {
    if (!trying_) {
        MenuScreen::point(mouse);
    }
}

void ControlsScreen::update(const Input& input) {
    for (const Seat seat : all_seats) {
        held_[seat] = context().controllers(four_people).held(seat, input);
    }
}

void ControlsScreen::draw_held_keys(Canvas& canvas, Rect area, Seat seat) const {
    const CarId car = usual_car(seat);
    const Message device = context().controllers(four_people).steering_label(seat);
    canvas.panel(area, shorten(text("controls.pad", encode(sign_of(car)), device), area.width - 4),
                 trying_ ? colour_of(car) : Colour::frame);
    const auto key = [&](Point place, char32_t mark, bool down) {
        const Rect cap =
            Rect{area.x + place.x * 6, area.y + place.y * 3, area.width, area.height}.centred(
                {5, 3});
        canvas.panel(cap, {}, down ? colour_of(car) : Colour::frame);
        if (down) {
            canvas.fill(cap.inset(1, 1), colour_of(car));
        }
        canvas.put(cap.corner() + Point{2, 1}, mark, {down ? Colour::background : Colour::dim});
    };
    const CarInput pressed = held_[seat];
    key({0, -1}, U'↑', pressed.up);
    key({-1, 0}, U'←', pressed.left);
    key({0, 0}, U'★', pressed.action);
    key({1, 0}, U'→', pressed.right);
    key({0, 1}, U'↓', pressed.down);
}

void ControlsScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("controls.title"));
    canvas.panel({12, 2, 54, menu_size().height + 2});
    draw_menu(canvas);
    draw_description(canvas, {4, 13, 70, 3});
    for (const Seat seat : all_seats) {
        draw_held_keys(canvas, {1 + 19 * static_cast<int>(seat), 17, 19, 11}, seat);
    }
}

} // namespace rally86
