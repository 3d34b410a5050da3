#include "files/file_name.hpp"

#include "core/names.hpp"
#include "core/text.hpp"

namespace rally86 {

namespace {

/// True for a digit, or a letter of the Latin or the Cyrillic alphabet in lower case.
bool suits_file_name(char32_t letter) {
    const auto within = [letter](char32_t first, char32_t last) {
        return letter >= first && letter <= last;
    };
    return within(U'0', U'9') || within(U'a', U'z') || within(U'ß', U'ö') || within(U'ø', U'ț') ||
           within(U'а', U'ґ');
}

/// Windows keeps these for its devices, whatever their extension.
bool is_device_name(std::string_view stem) {
    const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                         Range{'0', '9'}.contains(stem.back());
    return is_port || contains(names("con", "prn", "aux", "nul"), stem);
}

} // namespace

Path file_name_for(std::string_view track_name) {
    constexpr std::size_t longest_stem = 60;
    std::u32string letters;
    bool after_gap = false;
    for (const char32_t letter : decode(to_lower(printable(track_name))).substr(0, longest_stem)) {
        if (suits_file_name(letter)) {
            letters += std::exchange(after_gap, false) && !letters.empty() ? U"-" : U"";
            letters += letter;
        } else if (letter != U'\'' && letter != U'’') {
            after_gap = true;
        }
    }
    const std::string stem = letters.empty() ? "my-track" : encode(letters);
    return to_path(stem + (is_device_name(stem) ? "-track" : "") + ".json");
}

} // namespace rally86
