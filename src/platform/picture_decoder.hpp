#pragma once

#include "core/grid.hpp"
#include "core/rgba.hpp"

#include <optional>
#include <string_view>

namespace rally86 {

/// The pixels of a PNG or a JPEG, or nothing if it is damaged. It needs no display.
std::optional<Grid<Rgba>> decode_picture(std::string_view bytes);

} // namespace rally86
