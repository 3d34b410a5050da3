#pragma once

#include "files/json.hpp"
#include "track/problem.hpp"
#include "ui/language.hpp"

namespace rally86 {

/// The most characters that a translated string may have.
inline constexpr int longest_string = 2000;

/// The language of a file's object, whose name gives the code. A string that is missing or faulty
/// adds a problem, and falls back: to the built-in language of that code, or else to English.
/// Throws a `Failure` if the file cannot be used at all.
Language read_language(std::string_view file_stem, const Json& document, Problems& problems);

/// True for the warning about a string that is missing, or is still the same as the English.
bool is_untranslated(const Problem& problem);

} // namespace rally86
