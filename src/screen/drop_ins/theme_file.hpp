#pragma once

#include "files/json.hpp"
#include "track/problem.hpp"
#include "ui/theme.hpp"

namespace rally86 {

/// The theme of a file's object, named after the file. A colour that is missing or faulty adds a
/// problem, and falls back: to the built-in theme of that name, or else to the default. Throws a
/// `Failure` if the file cannot be used at all.
Theme read_theme(std::string_view file_stem, const Json& document, Problems& problems);

/// A warning for each colour that has too little contrast with what it is drawn on.
Problems check_contrast(const Theme& theme);

} // namespace rally86
