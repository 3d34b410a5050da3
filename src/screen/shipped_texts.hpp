#pragma once

#include "track/track_draft.hpp"
#include "ui/language.hpp"

namespace rally86 {

/// A map's or a pack's own words in a language. A file has its own translations, but the shipped
/// files have only Russian. So each of their texts is also a string in the group "shipped", which a
/// language's file can translate. A text is known by its English and its Russian together, and so
/// is translated in a replay, a record or a host's offer too.
std::string translate(const std::string& text, const Translations& translations,
                      const Language& language);

} // namespace rally86
