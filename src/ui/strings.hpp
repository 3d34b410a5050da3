#pragma once

#include "core/message.hpp"
#include "core/names.hpp"
#include "core/ticks.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace rally86 {

enum class Language : std::uint8_t { english, russian };
constexpr auto names_of(Language /*tag*/) {
    return names("en", "ru");
}

/// The language for a system's name of one, such as "ru_RU.UTF-8".
inline Language language_from_locale(std::string_view locale) {
    return locale.starts_with("ru") ? Language::russian : Language::english;
}

/// A message in words, from assets/strings/. Its literal parts are made safe to show, and a key
/// that the table lacks comes out between `⟦` and `⟧`.
std::string translate(const Message& message, Language language);

/// The message for a value of a named enum, whose key is `group`, a dot and the value's name.
template <typename Enum>
Message message_for(std::string_view group, Enum value) {
    return Message{std::string{group} + '.' + std::string{name_of(value)}};
}

enum class Precision : std::uint8_t { seconds, hundredths };

/// A time as "1:05" or "1:05.25".
std::string time_text(Ticks time, Precision precision = Precision::hundredths);

} // namespace rally86
