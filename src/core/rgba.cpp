#include "core/rgba.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>

namespace rally86 {

std::optional<Rgba> rgba_from_hex(std::string_view text) {
    text = trim(text);
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    unsigned number = 0;
    const char* const begin = std::to_address(text.begin());
    const char* const end = std::to_address(text.end());
    if ((text.size() != 3 && text.size() != 6) ||
        std::from_chars(begin, end, number, 16).ptr != end) {
        return std::nullopt;
    }
    const unsigned levels = text.size() == 3 ? 16 : 256;
    const auto byte = [levels](unsigned part) {
        return static_cast<std::uint8_t>(part % levels * 255 / (levels - 1));
    };
    return Rgba{byte(number / levels / levels), byte(number / levels), byte(number)};
}

double luminance(Rgba colour) {
    const auto linear = [](int level) {
        return level <= 10 ? level / 255.0 / 12.92 : std::pow((level / 255.0 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue);
}

double contrast(Rgba one, Rgba two) {
    const double ratio = (luminance(one) + 0.05) / (luminance(two) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace rally86
