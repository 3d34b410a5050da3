#include "app/app.hpp"
#include "core/text.hpp"
#include "screen/options/gamepad_setup_screen.hpp"

namespace rally86 {

DeviceOptions App::device_options() const {
    DeviceOptions options{.dead_zone = context_.settings.dead_zone};
    for (GamepadId gamepad = 0; gamepad < most_gamepads; ++gamepad) {
        item(options.bound_buttons, gamepad) =
            raw_buttons_in(context_.settings.bindings[context_.seats.seat_for(gamepad)]);
    }
    return options;
}

bool App::any_screen_is(Seating seating) const {
    return std::ranges::any_of(
        screens_, [seating](const auto& screen) { return screen->traits().seating == seating; });
}

std::vector<Seat> App::seats_in_play() const {
    const auto live =
        std::ranges::find_if(screens_.rbegin(), screens_.rend(), [](const auto& screen) {
            return screen->traits().seating == Seating::live;
        });
    return live != screens_.rend() ? (*live)->seats_for_gamepads() : std::vector<Seat>{};
}

void App::announce_seat(std::string_view key, Seat seat) {
    if (!any_screen_is(Seating::solo)) {
        context_.notify(key, encode(sign_of(usual_car(seat))));
    }
}

void App::update_gamepads(const Input& input) {
    gamepad_active_ = gamepad_active_ || !std::ranges::all_of(input.gamepads, &KeySet::empty);
    for (const GamepadId gamepad : input.unplugged) {
        const GamepadModel& model = item(context_.hardware.gamepads, gamepad);
        std::erase(offered_set_up_, model.guid);
        if (const auto seat = context_.seats.unplug(gamepad, model); seat && running()) {
            announce_seat("seat.lost", *seat);
            context_.device = Device::keyboard;
            interrupt();
        }
    }
    for (const GamepadId gamepad : input.plugged) {
        const GamepadModel& model = item(context_.hardware.gamepads, gamepad);
        if (const auto seat = context_.seats.plug(gamepad, model)) {
            announce_seat("seat.taken", *seat);
        }
    }
}

bool App::offers_set_up(const Press& press) {
    const GamepadModel& model = item(context_.hardware.gamepads, press.gamepad);
    if (model.known || !is_button(press.key()) || press.repeat || any_screen_is(Seating::live) ||
        contains(offered_set_up_, model.guid)) {
        return false;
    }
    offered_set_up_.push_back(model.guid);
    context_.open(std::make_shared<GamepadSetupScreen>(context_, press.gamepad));
    settle();
    return true;
}

bool App::only_joins(const Press& press) {
    if (!on_gamepad(press.key()) || any_screen_is(Seating::setting_up)) {
        return false;
    }
    if (offers_set_up(press)) {
        return true;
    }
    std::vector<Seat> preferred;
    for (auto screen = screens_.rbegin(); screen != screens_.rend() && preferred.empty();
         ++screen) {
        preferred = (*screen)->seats_for_gamepads();
    }
    const auto seat = context_.seats.claim(press.gamepad, preferred);
    if (!seat) {
        return false;
    }
    announce_seat("seat.taken", *seat);
    const Seating seating = screens_.back()->traits().seating;
    return seating == Seating::joining ||
           (seating == Seating::menu && seat != Seat::first && !any_screen_is(Seating::solo));
}

} // namespace rally86
