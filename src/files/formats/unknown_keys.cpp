#include "files/formats/unknown_keys.hpp"

#include "core/text.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

/// The "de" of "name_de" or the "pt-br" of "name_pt_BR", if the key translates `base`.
std::optional<std::string> language_in(std::string_view key, std::string_view base) {
    if (!key.starts_with(std::string{base} + '_')) {
        return std::nullopt;
    }
    std::string code = to_lower(key.substr(base.size() + 1));
    std::ranges::replace(code, '_', '-');
    const std::size_t letters = code.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    const bool has_region = letters == 2 && code[2] == '-' && code.size() == 5;
    return has_region || (code.size() == 2 && letters == std::string::npos) ? std::optional{code}
                                                                            : std::nullopt;
}

} // namespace

Message guess_for(std::string_view key, std::span<const std::string_view> known) {
    const auto typos = [typed = to_lower(key)](std::string_view word) {
        return edit_distance(typed, word);
    };
    const std::string_view nearest = std::ranges::min(known, {}, typos);
    const int most_typos = (count_of(nearest) + 2) / 4;
    return typos(nearest) <= most_typos ? Message{"guess.key", nearest} : Message::literal("");
}

Translations take_translations(const Json& object, std::string_view base, UnknownKeys& unknown) {
    Translations translations;
    for (const auto& entry : object.items()) {
        const auto code = language_in(entry.key(), base);
        if (code && entry.value().is_string() &&
            translations.emplace(*code, trim(entry.value().get<std::string>())).second) {
            unknown.erase(entry.key());
        }
    }
    std::erase_if(translations, [](const auto& entry) { return entry.second.empty(); });
    return translations;
}

UnknownKeys keys_other_than(std::span<const std::string_view> known, const Json& object) {
    UnknownKeys unknown;
    for (const auto& entry : object.items()) {
        if (!contains(known, entry.key())) {
            unknown[entry.key()] = entry.value().dump();
        }
    }
    return unknown;
}

void warn_of(const UnknownKeys& unknown, std::span<const std::string_view> known,
             Problems& problems) {
    for (const auto& entry : unknown) {
        if (count_of(problems) < most_reported_keys) {
            const std::string key = shorten(entry.first, 40);
            problems.push_back(warning(Message{"problem.unknown_key", key, guess_for(key, known)}));
        }
    }
}

} // namespace rally86
