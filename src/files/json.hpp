#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace rally86 {

using Json = nlohmann::json;

/// Parses JSON as people save it, with a byte-order mark or comments. Throws a `Failure` that gives
/// the line, the column and how to fix it, or names the limit that the text is over.
Json parse_json(std::string_view text);

/// The same for a file that must hold an object. Throws a `Failure` if it holds anything else.
Json parse_object(std::string_view text);

/// The comments of a valid text, each with its `//` or `/* */`.
std::vector<std::string> comments_in(std::string_view text);

/// A text as a JSON string.
std::string in_quotes(std::string_view text);

/// The bytes without the byte-order mark that Windows editors put first.
std::string_view without_mark(std::string_view bytes);

} // namespace rally86
