#pragma once

#include "core/point.hpp"

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace rally86 {

/// FNV-1a, a number at a time. It is the same on every machine, and fingerprints of maps are made
/// with it, so it never changes.
class Checksum {
public:
    /// Takes a whole number or an enum.
    template <typename Number>
        requires std::integral<Number> || std::is_enum_v<Number>
    constexpr void add(Number number) {
        static_assert(sizeof(Number) <= sizeof(std::uint32_t), "use add_wide");
        value_ = (value_ ^ static_cast<std::uint32_t>(number)) * prime;
    }
    constexpr void add(Point point) {
        add(point.x);
        add(point.y);
    }
    template <typename Value>
    constexpr void add(const std::optional<Value>& value) {
        add(value.has_value());
        add(value.value_or(Value{}));
    }

    /// Takes a value that adds its own fields.
    template <typename Value>
        requires std::is_class_v<Value>
    constexpr void add(const Value& value) {
        value.add_to(*this);
    }
    constexpr void add_all(const auto&... values) { (add(values), ...); }

    constexpr void add_wide(std::uint64_t number) {
        add(static_cast<std::uint32_t>(number));
        add(static_cast<std::uint32_t>(number >> 32U));
    }

    constexpr std::uint64_t value() const { return value_; }

private:
    static constexpr std::uint64_t prime = 0x100000001B3U;

    std::uint64_t value_ = 0xCBF29CE484222325U;
};

} // namespace rally86
