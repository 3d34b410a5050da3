#pragma once

#include "files/json.hpp"
#include "track/problem.hpp"
#include "track/track_draft.hpp"

#include <span>

namespace rally86 {

// The keys of a file that people write: their translations, and those that are not known.

/// No more is said of unknown keys once a file has so many problems.
inline constexpr int most_reported_keys = 10;

/// "Did you mean" with the known key that a slip of the hand would explain, or else no words.
Message guess_for(std::string_view key, std::span<const std::string_view> known);

UnknownKeys keys_other_than(std::span<const std::string_view> known, const Json& object);

/// Moves the translations of a key, such as "name_de" of "name", out of `unknown`.
Translations take_translations(const Json& object, std::string_view base, UnknownKeys& unknown);

/// Adds a warning for each unknown key.
void warn_of(const UnknownKeys& unknown, std::span<const std::string_view> known,
             Problems& problems);

} // namespace rally86
