#pragma once

#include "core/point.hpp"
#include "files/store/store.hpp"

#include <optional>

namespace rally86 {

/// Where the player last put the window, in the desktop's pixels.
std::optional<Rect> load_window_place(Store& store);
/// A place that cannot be a window's, such as that of a minimised one, is not saved.
void save_window_place(Store& store, Rect place);

} // namespace rally86
