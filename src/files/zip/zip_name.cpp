#include "files/zip/zip_name.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <optional>

namespace rally86 {

namespace {

/// Code page 866 from byte 128 on, with `?` for the signs that are not used in names.
constexpr std::u32string_view code_page_866 = U"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп"
                                              U"????????????????????????????????????????????????"
                                              U"рстуфхцчшщъыьэюяЁёЄєЇїЎў°?·?№???";
static_assert(code_page_866.size() == 128);

/// A name in code page 866, unless it does not look like one. It does not if it has unusual signs,
/// or Russian letters only singly or in pairs within Latin words, as "Café" and "Größe" would.
std::optional<std::string> as_russian_name(std::string_view bytes) {
    std::u32string text;
    for (const char byte : bytes) {
        const auto code = static_cast<unsigned char>(byte);
        if (code >= 128 && code_page_866[code - 128] == U'?') {
            return std::nullopt;
        }
        text += code < 128 ? char32_t{code} : code_page_866[code - 128];
    }
    const auto is_latin = [](char32_t letter) {
        return to_lower(letter) >= U'a' && to_lower(letter) <= U'z';
    };
    bool mixes_scripts = false;
    int russian_in_a_row = 0;
    char32_t last = U' ';
    for (const char32_t letter : text) {
        russian_in_a_row = letter >= 128 ? russian_in_a_row + 1 : 0;
        if (russian_in_a_row > 2) {
            return encode(text);
        }
        mixes_scripts |= (letter >= 128 && is_latin(last)) || (last >= 128 && is_latin(letter));
        last = letter;
    }
    return mixes_scripts ? std::nullopt : std::optional{encode(text)};
}

} // namespace

DecodedName decode_name(const ZipName& name) {
    const bool may_be_utf8 = is_utf8(name.bytes);
    const bool is_ascii = std::ranges::all_of(
        name.bytes, [](char byte) { return static_cast<unsigned char>(byte) < 128; });
    const bool is_marked = name.bytes == name.by_specification;
    if (may_be_utf8 && (is_ascii || is_marked || !name.is_from_windows)) {
        return {std::string{name.bytes}};
    }
    // This comes before UTF-8, since a few Russian words, such as "сад", happen to be valid in it.
    if (const auto russian_name = as_russian_name(name.bytes)) {
        return {*russian_name, true};
    }
    return {std::string{may_be_utf8 ? name.bytes : name.by_specification}, !may_be_utf8};
}

} // namespace rally86
