#pragma once

#include "cli/commands.hpp"

#include <CLI/CLI.hpp>

namespace rally86 {

/// Throws a `CLI::ParseError` if flags that are each valid do not go together.
void check_flags_together(const CLI::App& root, const Options& options);

} // namespace rally86
