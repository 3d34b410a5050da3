#include "web/browser_gamepads.hpp"

#include "core/checksum.hpp"
#include "input/gamepad_wiring.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

constexpr std::string_view standard_wiring =
    "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,back:b8,"
    "start:b9,leftstick:b10,rightstick:b11,dpup:b12,dpdown:b13,dpleft:b14,dpright:b15,leftx:a0,";
/// How most plain gamepads are wired, so that one steers and boosts before it has been set up.
constexpr std::string_view guessed_wiring = "a:b0,b:b1,x:b2,y:b3,leftx:a0,";

/// A browser gives no GUID, so one is made of the name.
std::string guid_of(const GamepadReport& report) {
    Checksum sum;
    for (const char byte : report.name) {
        sum.add(static_cast<unsigned char>(byte));
    }
    return fmt::format("{:032x}", sum.value());
}

} // namespace

void BrowserGamepads::add_own_mapping(const GamepadMapping& mapping) {
    own_wirings_[mapping.guid] = mapping.wiring;
    for (Reported& gamepad : reported_) {
        gamepad.guid.clear(); // So its model is reported again.
    }
}

std::optional<GamepadSignal> BrowserGamepads::read(GamepadId id,
                                                   const std::optional<GamepadReport>& report) {
    Reported& last = item(reported_, id);
    if (!report) {
        return std::exchange(last, {}).state ? std::optional{GamepadSignal{id, std::nullopt}}
                                             : std::nullopt;
    }
    const std::string guid = guid_of(*report);
    const auto own = own_wirings_.find(guid);
    const bool is_set_up = own != own_wirings_.end();
    const std::string_view usual = report->is_standard ? standard_wiring : guessed_wiring;
    const GamepadWiring wiring{is_set_up ? own->second : usual};

    GamepadSignal signal{id, wiring.state_of(report->buttons, report->axes)};
    if (std::exchange(last.guid, guid) != guid) {
        const ButtonStyle style = style_by_maker(report->maker);
        const bool has_numbers = style == ButtonStyle::xbox && !report->is_standard;
        signal.model = {.guid = guid,
                        .name = report->name,
                        .style = has_numbers ? ButtonStyle::numbered : style,
                        .known = is_set_up || report->is_standard,
                        .positions = wiring.positions()};
    }
    const bool has_changed = std::exchange(last.state, signal.state) != signal.state;
    return has_changed || signal.model ? std::optional{signal} : std::nullopt;
}

} // namespace rally86
