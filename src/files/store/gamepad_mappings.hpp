#pragma once

#include "files/store/store.hpp"

#include <optional>

namespace rally86 {

/// Which of a gamepad's raw controls is in which position: one line of SDL's game controller
/// database, "GUID,NAME,a:b0,b:b1,...".
struct GamepadMapping {
    std::string guid;
    /// The rest of the line, from the name on.
    std::string wiring;

    bool operator==(const GamepadMapping&) const = default;
};

struct GamepadDatabase {
    std::vector<GamepadMapping> mappings;
    /// What is wrong with the first line that was left out, or with the whole file.
    std::optional<Message> fault = {};
};

/// Reads the text of a gamecontrollerdb.txt, skipping the lines for other platforms. `platform` is
/// SDL's name for this one.
GamepadDatabase parse_gamepad_database(std::string_view text, std::string_view platform);
/// Reads the gamecontrollerdb.txt in the settings folder, if there is one.
GamepadDatabase load_gamepad_database(const Folders& folders, std::string_view platform);

/// The mappings that the game's own set-up has made.
std::vector<GamepadMapping> load_own_mappings(Store& store);
void save_own_mapping(Store& store, const GamepadMapping& mapping);

} // namespace rally86
