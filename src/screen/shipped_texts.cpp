#include "screen/shipped_texts.hpp"

#include <optional>

namespace rally86 {

namespace {

/// The keys of the shipped texts, by their English.
const StringTable& shipped_keys() {
    static const StringTable keys = [] {
        StringTable found;
        for (const auto& [key, text] : english().strings()) {
            if (key.starts_with("shipped.")) {
                found.emplace(text, key);
            }
        }
        return found;
    }();
    return keys;
}

/// The string whose English is this text. A random map's name ends in its seed.
std::optional<Message> shipped_message(const std::string& text) {
    const StringTable& keys = shipped_keys();
    const std::size_t seed = text.find_last_not_of("0123456789") + 1;
    auto found = keys.find(text);
    if (found == keys.end() && seed < text.size()) {
        found = keys.find(text.substr(0, seed) + "{0}");
    }
    return found != keys.end() ? std::optional{Message{found->second, text.substr(seed)}}
                               : std::nullopt;
}

} // namespace

std::string translate(const std::string& text, const Translations& translations,
                      const Language& language) {
    const std::string& own = in_language(text, translations, language.code());
    const std::string& in_russian = in_language(text, translations, russian().code());
    const std::optional<Message> shipped = shipped_message(text);
    const bool takes_string = shipped && language.strings().contains(shipped->text()) &&
                              translate(*shipped, russian()) == in_russian &&
                              (own == text || own == in_russian);
    return takes_string ? translate(*shipped, language) : own;
}

} // namespace rally86
