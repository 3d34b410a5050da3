#include "core/text.hpp"

#include "core/grid.hpp"
#include "core/range.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <iterator>
#include <optional>
#include <utility>

namespace rally86 {

namespace {

/// A combining mark, the letters that it goes on, and the font's composed letter for each.
struct Composition {
    char32_t mark;
    std::u32string_view bare;
    std::u32string_view marked;
};

constexpr auto compositions = std::to_array<Composition>({
    {0x300, U"AEIOUaeiou", U"ÀÈÌÒÙàèìòù"},
    {0x301, U"AEIOUYaeiouyCcLlNnRrSsZz", U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź"},
    {0x302, U"AEIOUaeiouCcGgHhJjSsWwYy", U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"},
    {0x303, U"ANOanoIiUu", U"ÃÑÕãñõĨĩŨũ"},
    {0x304, U"AaEeIiOoUu", U"ĀāĒēĪīŌōŪū"},
    {0x306, U"AaEeGgIiOoUuУуИи", U"ĂăĔĕĞğĬĭŎŏŬŭЎўЙй"},
    {0x307, U"CcEeGgIZz", U"ĊċĖėĠġİŻż"},
    {0x308, U"AEIOUaeiouyYІіЕе", U"ÄËÏÖÜäëïöüÿŸЇїЁё"},
    {0x30A, U"AaUu", U"ÅåŮů"},
    {0x30B, U"OoUu", U"ŐőŰű"},
    {0x30C, U"CcDdEeLlNnRrSsTtZz", U"ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
    {0x326, U"SsTt", U"ȘșȚț"},
    {0x327, U"CcGgKkLlNnRrSsTt", U"ÇçĢģĶķĻļŅņŖŗŞşŢţ"},
    {0x328, U"AaEeIiUu", U"ĄąĘęĮįŲų"},
});

std::optional<char32_t> composed(char32_t letter, char32_t mark) {
    const auto found = std::ranges::find(compositions, mark, &Composition::mark);
    const std::size_t index =
        found != compositions.end() ? found->bare.find(letter) : std::u32string_view::npos;
    return index != std::u32string_view::npos ? std::optional{found->marked[index]} : std::nullopt;
}

/// Every `stride`th character from `first` to `last` is a capital. Adding `offset` makes it small.
struct Capitals {
    char32_t first;
    char32_t last;
    char32_t offset;
    char32_t stride = 1;
};

constexpr auto capital_runs = std::to_array<Capitals>({{U'A', U'Z', 32},
                                                       {U'À', U'Ö', 32},
                                                       {U'Ø', U'Þ', 32},
                                                       {U'Ā', U'Į', 1, 2},
                                                       {U'Ĳ', U'Ķ', 1, 2},
                                                       {U'Ĺ', U'Ň', 1, 2},
                                                       {U'Ŋ', U'Ŷ', 1, 2},
                                                       {U'Ź', U'Ž', 1, 2},
                                                       {U'Ș', U'Ț', 1, 2},
                                                       {U'Ѐ', U'Џ', 80},
                                                       {U'А', U'Я', 32},
                                                       {U'Ґ', U'Ґ', 1}});

bool is_unicode(char32_t character) {
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    return !surrogate && character <= 0x10FFFF;
}

} // namespace

bool is_utf8(std::string_view bytes) {
    return utf8::is_valid(bytes.begin(), bytes.end());
}

std::u32string decode(std::string_view bytes) {
    std::string valid;
    utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(valid), U'?');
    std::u32string text;
    text.reserve(valid.size());
    utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(text));
    return text;
}

std::string encode(std::u32string_view text) {
    std::string bytes;
    for (const char32_t character : text) {
        utf8::append(is_unicode(character) ? character : U'?', std::back_inserter(bytes));
    }
    return bytes;
}

std::string encode(char32_t character) {
    return encode(std::u32string_view{&character, 1});
}

int width_of(std::string_view text) {
    return count_of(decode(text));
}

char32_t to_lower(char32_t character) {
    for (const auto& [first, last, offset, stride] : capital_runs) {
        if (character >= first && character <= last && (character - first) % stride == 0) {
            return character + offset;
        }
    }
    return character == U'Ÿ' ? U'ÿ' : character;
}

char32_t to_upper(char32_t character) {
    for (const Capitals& run : capital_runs) {
        if (const char32_t capital = character - run.offset;
            capital >= run.first && capital <= run.last && to_lower(capital) == character) {
            return capital;
        }
    }
    return character == U'ÿ' ? U'Ÿ' : character;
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
    return character < U' ' || (character >= 0x7F && character < 0xA0) || reorders ||
           !is_unicode(character);
}

bool is_odd_space(char32_t character) {
    constexpr std::u32string_view others = U"\u00A0\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF";
    return (character >= 0x2000 && character <= 0x200F) ||
           others.find(character) != std::u32string_view::npos;
}

std::string printable(std::string_view text) {
    std::u32string shown;
    for (const char32_t character : decode(text)) {
        if (const auto letter = shown.empty() ? std::nullopt : composed(shown.back(), character)) {
            shown.back() = *letter;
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
    if (is_control(character) || is_odd_space(character)) {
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

std::vector<std::string> wrap_within(std::string_view text, Size room) {
    std::vector<std::string> lines = wrap_text(text, room.width);
    if (const auto most = static_cast<std::size_t>(room.height); lines.size() > most) {
        lines[most - 1] = shorten(lines[most - 1] + ' ' + lines[most], room.width);
        lines.resize(most);
    }
    return lines;
}

int edit_distance(std::string_view from, std::string_view to) {
    // Cell (x, y) is the distance between the first x bytes of `from` and the first y of `to`.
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
