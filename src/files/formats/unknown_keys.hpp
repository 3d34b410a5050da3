#pragma once

#include "files/json.hpp"
#include "track/problem.hpp"
#include "track/track_draft.hpp"

#include <span>

namespace rally86 {

// The keys of a file that people write: their translations, and those that are not known.

/// Unknown keys are no longer reported once a file has this many problems.
inline constexpr int most_reported_keys = 10;

/// "Did you mean" with the known key that a typo would explain, or else an empty message.
Message guess_for(std::string_view key, std::span<const std::string_view> known);

UnknownKeys keys_other_than(std::span<const std::string_view> known, const Json& object);

/// Moves the translations of a key, such as "name_de" of "name", out of `unknown`.
Translations take_translations(const Json& object, std::string_view base, UnknownKeys& unknown);

/// Adds a warning for each unknown key.
void warn_of(const UnknownKeys& unknown, std::span<const std::string_view> known,
             Problems& problems);

} // namespace rally86
