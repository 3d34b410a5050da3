#pragma once

#include "screen/screen.hpp"

namespace rally86 {

/// A box that makes a zip of the pack in a folder, or says why it cannot. The zip is downloaded
/// through the platform's exchange, or else saved in the data folder. A player who has no folders
/// can also delete their own pack there.
std::shared_ptr<Screen> pack_sharing_menu(const Path& folder, Context& context);

} // namespace rally86
