#pragma once

#include "cli/commands.hpp"

namespace rally86 {

/// Fills `options` from the arguments, and runs the command that they name. It reports a usage
/// error itself, and lets the command's failures through.
Exit run_command_line(std::vector<std::string> arguments, Options& options);

} // namespace rally86
