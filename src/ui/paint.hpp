#pragma once

#include "ui/theme.hpp"

namespace rally86 {

/// One of a cell's two colours: a role that the theme fills, or an exact colour of a scenery.
class Paint {
public:
    constexpr Paint(Colour role) : value_{static_cast<std::uint8_t>(role), 0, 0, role_alpha} {}
    constexpr Paint(Rgba exact) : value_{exact.red, exact.green, exact.blue} {}

    constexpr bool is_exact() const { return value_.alpha != role_alpha; }
    /// The colour of a paint that is exact.
    constexpr Rgba exact() const { return value_; }
    constexpr Rgba in(const Palette& palette) const {
        return is_exact() ? value_ : palette[static_cast<Colour>(value_.red)];
    }

    friend constexpr bool operator==(Paint, Paint) = default;

private:
    /// Marks a role. A frame compares thousands of paints, so each is kept to four bytes.
    static constexpr std::uint8_t role_alpha = 0;

    Rgba value_;
};

} // namespace rally86
