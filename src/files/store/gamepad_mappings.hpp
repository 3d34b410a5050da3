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

    friend bool operator==(const GamepadMapping&, const GamepadMapping&) = default;
};

struct GamepadDatabase {
    std::vector<GamepadMapping> mappings;
    /// What is wrong with the first line that was left out, or with the whole file.
    std::optional<Message> fault = {};
};

/// Reads the text of a gamecontrollerdb.txt. Lines for another platform than this one, which is
/// named as SDL names it, are passed over.
GamepadDatabase parse_gamepad_database(std::string_view text, std::string_view platform);
/// Reads the one in the settings folder, if the user has put one there.
GamepadDatabase load_gamepad_database(const Folders& folders, std::string_view platform);

/// The mappings that the game's own set-up has made.
std::vector<GamepadMapping> load_own_mappings(Store& store);
void save_own_mapping(Store& store, const GamepadMapping& mapping);

} // namespace rally86
