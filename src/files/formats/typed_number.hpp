#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rally86 {

/// The fraction under a key at the top of a valid JSON text, as it was typed. Its value alone would
/// not tell 1.10 from 1.1.
std::optional<std::string> fraction_as_typed(std::string_view text, std::string_view key);

} // namespace rally86
