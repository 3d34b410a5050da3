#pragma once

#include "core/names.hpp"
#include "core/ticks.hpp"
#include "ui/language.hpp"

#include <cstdint>
#include <string>

namespace rally86 {

/// The message for a value of a named enum, whose key is `group`, a dot and the value's name.
template <typename Enum>
Message message_for(std::string_view group, Enum value) {
    return Message{std::string{group} + '.' + std::string{name_of(value)}};
}

enum class Precision : std::uint8_t { seconds, hundredths };

/// A time as "1:05" or "1:05.25".
std::string time_text(Ticks time, Precision precision = Precision::hundredths);

} // namespace rally86
