#pragma once

#include "cli/flag_kinds.hpp"

namespace rally86 {

/// Adds `--stall`, `--no-boost` and `--items` to a command.
void add_house_flags(FlagKinds& kinds, CLI::App& parser, HouseRules& house);

/// Throws a `CLI::ValidationError` if a command has one of those flags, and its rules have no use
/// for it.
void check_house_flags(const CLI::App& parser, const Options& options);

} // namespace rally86
