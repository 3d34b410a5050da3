#pragma once

#include "games/racing/mods/install.hpp"
#include "screen/screen.hpp"

namespace rally86 {

/// Gets the file or the folder where a mod has been put. The context lists it already.
using InstallListener = std::function<void(const Path&)>;

/// A box that says what a usable mod is and what it would replace, and installs it if asked to.
std::shared_ptr<Screen> install_offer(const Mod& mod, Context& context,
                                      InstallListener on_installed);

/// Installs a mod and tells the player so. Throws a `Failure` if it cannot.
void install_and_tell(const Mod& mod, const Destination& destination, Context& context);

} // namespace rally86
