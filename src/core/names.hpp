#pragma once

#include "core/range.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace rally86 {

/// The names that files and the command line use for an enum's values, in their order. Each named
/// enum has a specialisation beside it.
template <typename Enum>
inline constexpr std::array<std::string_view, 0> names_of{};

template <typename... Text>
constexpr auto names(Text... texts) {
    return std::array{std::string_view{texts}...};
}

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of<Enum>[static_cast<std::size_t>(value)];
}

/// Every value of a named enum, in order.
template <typename Enum>
constexpr auto all_of() {
    std::array<Enum, names_of<Enum>.size()> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = static_cast<Enum>(index);
    }
    return values;
}

template <typename Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
    for (const Enum value : all_of<Enum>()) {
        if (name_of(value) == name) {
            return value;
        }
    }
    return std::nullopt;
}

/// The value `step` places after `value`, going round at the ends.
template <typename Enum>
constexpr Enum cycle(Enum value, int step) {
    return next_in(all_of<Enum>(), value, step);
}

/// One `T` for each value of a named enum.
template <typename Enum, typename T>
struct EnumMap {
    std::array<T, names_of<Enum>.size()> values{};

    constexpr T& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    friend constexpr bool operator==(const EnumMap&, const EnumMap&) = default;
};

} // namespace rally86
