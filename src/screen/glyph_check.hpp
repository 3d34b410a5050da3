#pragma once

#include "files/formats/pack_file.hpp"
#include "track/problem.hpp"
#include "track/track_draft.hpp"
#include "ui/language.hpp"

namespace rally86 {

/// A warning for the track's names, its author and its labels, where one has a character that the
/// font lacks. It stands apart from `check_track`, since the rules know nothing of the font.
Problems check_glyphs(const TrackDraft& draft,
                      const std::vector<Language>& languages = built_in_languages());

/// The same for the words of a pack.
Problems check_glyphs(const PackDraft& draft, const std::vector<Language>& languages);

} // namespace rally86
