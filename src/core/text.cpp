#include "core/text.hpp"

#include "core/grid.hpp"
#include "core/range.hpp"

#include <SFML/System/Utf.hpp>
#include <fmt/format.h>

#include <iterator>
#include <utility>

namespace rally86 {

std::u32string decode(std::string_view utf8) {
    std::u32string text;
    text.reserve(utf8.size());
    sf::Utf8::toUtf32(utf8.begin(), utf8.end(), std::back_inserter(text));
    return text;
}

std::string encode(std::u32string_view text) {
    std::string utf8;
    sf::Utf32::toUtf8(text.begin(), text.end(), std::back_inserter(utf8));
    return utf8;
}

std::string encode(char32_t character) {
    return encode(std::u32string_view{&character, 1});
}

int width_of(std::string_view text) {
    return static_cast<int>(sf::Utf8::count(text.begin(), text.end()));
}

char32_t to_lower(char32_t character) {
    const bool capital =
        (character >= U'A' && character <= U'Z') || (character >= U'А' && character <= U'Я');
    if (capital) {
        return character + (U'a' - U'A');
    }
    return character == U'Ё' ? U'ё' : character;
}

std::string to_lower(std::string_view text) {
    std::u32string letters = decode(text);
    for (char32_t& letter : letters) {
        letter = to_lower(letter);
    }
    return encode(letters);
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const auto end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(
            std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return lines;
}

bool is_control(char32_t character) {
    const bool reorders = (character >= 0x202A && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    const bool no_character = (character >= 0xD800 && character <= 0xDFFF) || character > 0x10FFFF;
    return character < U' ' || (character >= 0x7F && character < 0xA0) || reorders || no_character;
}

std::string printable(std::string_view text) {
    constexpr char32_t breve = 0x306;
    constexpr char32_t diaeresis = 0x308;
    std::u32string shown;
    for (const char32_t character : decode(text)) {
        const char32_t last = shown.empty() ? U' ' : shown.back();
        if (character == breve && to_lower(last) == U'и') {
            shown.back() = last == U'и' ? U'й' : U'Й';
        } else if (character == diaeresis && to_lower(last) == U'е') {
            shown.back() = last == U'е' ? U'ё' : U'Ё';
        } else {
            shown += is_control(character) ? U'?' : character;
        }
    }
    return encode(shown);
}

std::string harmless(std::string_view text) {
    constexpr std::size_t kept_at_each_end = 200;
    std::u32string letters = decode(printable(text));
    if (letters.size() > 2 * kept_at_each_end + 1) {
        letters.replace(kept_at_each_end, letters.size() - 2 * kept_at_each_end, U"…");
    }
    return encode(letters);
}

std::string describe(char32_t character) {
    std::string code = fmt::format("U+{:04X}", static_cast<unsigned>(character));
    const bool blank =
        character == 0xA0 || (character >= 0x2000 && character <= 0x200F) || character == 0xFEFF;
    if (is_control(character) || blank) {
        return code;
    }
    const std::string quoted = '"' + encode(character) + '"';
    return character < 0x80 ? quoted : fmt::format("{} ({})", quoted, code);
}

std::string shorten(std::string_view text, int width) {
    std::u32string letters = decode(text);
    if (count_of(letters) > width) {
        letters.resize(static_cast<std::size_t>(std::max(width - 1, 0)));
        letters += U'…';
    }
    return encode(letters);
}

std::vector<std::string> wrap_text(std::string_view text, int width) {
    const auto limit = static_cast<std::size_t>(std::max(width, 1));
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split_lines(text)) {
        const std::u32string letters = decode(paragraph);
        std::u32string_view rest = letters;
        while (rest.size() > limit) {
            const auto space = rest.rfind(U' ', limit);
            const bool breaks = space != std::u32string_view::npos && space > 0;
            lines.push_back(encode(rest.substr(0, breaks ? space : limit)));
            rest.remove_prefix(breaks ? space + 1 : limit);
        }
        lines.push_back(encode(rest));
    }
    return lines;
}

int edit_distance(std::string_view from, std::string_view to) {
    // The cell (x, y) holds the distance between the first x bytes of one and the first y of the
    // other.
    Grid<int> table{{count_of(from) + 1, count_of(to) + 1}};
    for (const auto [x, y] : table.area()) {
        if (x == 0 || y == 0) {
            table[{x, y}] = x + y;
            continue;
        }
        const bool same = item(from, x - 1) == item(to, y - 1);
        const bool swapped = x > 1 && y > 1 && item(from, x - 1) == item(to, y - 2) &&
                             item(from, x - 2) == item(to, y - 1);
        const int diagonal = swapped && !same ? table[{x - 2, y - 2}] : table[{x - 1, y - 1}];
        table[{x, y}] =
            std::min({diagonal + (same ? 0 : 1), table[{x - 1, y}] + 1, table[{x, y - 1}] + 1});
    }
    return table.values().back();
}

} // namespace rally86
