#include "ui/blanks.hpp"

namespace rally86 {

namespace {

/// Reads what stands between a blank's braces.
std::optional<StringPart> read_blank(std::string_view inside) {
    const bool has_number = !inside.empty() && inside.front() >= '0' && inside.front() <= '9';
    if (!has_number || (inside.size() > 1 && inside[1] != '|')) {
        return std::nullopt;
    }
    StringPart part{.blank = inside.front() - '0'};
    for (std::size_t bar = 1; bar < inside.size();) {
        const std::size_t next = inside.find('|', bar + 1);
        part.forms.push_back(inside.substr(bar + 1, next - bar - 1));
        bar = next;
    }
    return part;
}

} // namespace

std::optional<std::vector<StringPart>> parts_of(std::string_view text) {
    std::vector<StringPart> parts;
    while (!text.empty()) {
        const std::size_t brace = text.find_first_of("{}");
        if (brace > 0) {
            parts.push_back({text.substr(0, brace)});
            text.remove_prefix(parts.back().words.size());
        } else if (text.starts_with("{{") || text.starts_with("}}")) {
            parts.push_back({text.substr(0, 1)});
            text.remove_prefix(2);
        } else {
            const std::size_t end = text.find_first_of("{}", 1);
            const bool is_closed =
                text.front() == '{' && end != std::string_view::npos && text[end] == '}';
            auto blank = is_closed ? read_blank(text.substr(1, end - 1)) : std::nullopt;
            if (!blank) {
                return std::nullopt;
            }
            parts.push_back(std::move(*blank));
            text.remove_prefix(end + 1);
        }
    }
    return parts;
}

} // namespace rally86
