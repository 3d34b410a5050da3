#pragma once

#include "files/store/store.hpp"
#include "platform/window.hpp"

namespace rally86 {

/// Opens the window where the player last put it, and stores each new place.
class WindowMemory {
public:
    /// A scale from the command line holds for this run only, so with one nothing is stored.
    WindowMemory(Store& store, const DesktopLink& link, std::optional<int> scale);

    Rect first_place() const { return place_; }
    /// Stores the window's place if it has changed.
    void save_if_moved(const Window& window);

private:
    Store* store_;
    bool stores_;
    Rect place_;
    bool seen_ = false;
};

} // namespace rally86
