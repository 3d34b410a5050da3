#pragma once

#include "core/point.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace rally86 {

// A `std::string` is UTF-8 everywhere. A `std::u32string` has one element for each cell it takes.

bool is_utf8(std::string_view bytes);

/// Bytes that are not UTF-8, and numbers that are no character, become `?`.
std::u32string decode(std::string_view bytes);
std::string encode(std::u32string_view text);
std::string encode(char32_t character);

/// The cells that the text takes.
int width_of(std::string_view text);

/// Letter case for Latin and Cyrillic, the scripts of the font.
char32_t to_lower(char32_t character);
char32_t to_upper(char32_t character);
std::string to_lower(std::string_view text);

std::string_view trim(std::string_view text);

/// The lines of a text, whichever of LF, CRLF and CR ends them.
std::vector<std::string_view> split_lines(std::string_view text);

/// True for a character that a terminal or a screen would act on instead of showing.
bool is_control(char32_t character);

/// True for a no-break space, or another character that looks like a space or like nothing.
bool is_odd_space(char32_t character);

/// The text as it is safe to show: `?` for each control character, and a letter such as Й or é in
/// one piece where macOS has stored the letter and its mark apart.
std::string printable(std::string_view text);

/// Untrusted text made fit for a message: printable, and without its middle if it is very long.
std::string harmless(std::string_view text);

/// The character in quotes, or its code if it cannot be seen.
std::string describe(char32_t character);

/// The text cut to `width` cells, with an ellipsis where it was cut.
std::string shorten(std::string_view text, int width);

/// The text broken at spaces and line breaks into lines of at most `width` cells.
std::vector<std::string> wrap_text(std::string_view text, int width);

/// Like `wrap_text`, in no more lines than `room` has, with an ellipsis if some are left out.
std::vector<std::string> wrap_within(std::string_view text, Size room);

/// The fewest insertions, deletions, replacements and swaps of neighbouring bytes that turn one
/// word into the other.
int edit_distance(std::string_view from, std::string_view to);

} // namespace rally86
