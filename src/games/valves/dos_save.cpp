#include "games/valves/dos_save.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

/// Takes the digits off the front of a text.
std::optional<int> take_number(std::u32string_view& text) {
    const std::size_t length = std::min(text.find_first_not_of(U"0123456789"), text.size());
    const auto number = whole_number(Json(encode(text.substr(0, length))), {0, 1'000'000'000});
    text.remove_prefix(length);
    return number;
}

} // namespace

std::string dos_text(const ValveBoard& board) {
    std::string letters;
    for (const Valve valve : board.values()) {
        letters += valve == Valve::upright ? 'X' : 'Y';
    }
    return fmt::format("{}\n{}{}", board.size().width, letters, std::ranges::count(letters, 'Y'));
}

ValveBoard parse_dos_save(std::string_view bytes) {
    bytes = without_mark(bytes.substr(0, bytes.find('\x1A'))); // Ctrl+Z ends a DOS text.
    if (!is_utf8(bytes)) {
        throw Failure{"valves.sav.not_text"};
    }
    std::u32string text = decode(to_lower(bytes));
    std::erase_if(text,
                  [](char32_t character) { return character <= U' ' || character == U'\u00A0'; });

    std::u32string_view rest = text;
    const auto side = take_number(rest);
    if (!side || !contains(valve_sizes, *side)) {
        throw Failure{side ? Message{"valves.sav.size", *side} : Message{"valves.sav.no_size"}};
    }
    // Retyped on a Russian layout, the file has the Cyrillic letters that look the same.
    constexpr std::u32string_view upright = U"x\u0445";
    const std::u32string_view letters = rest.substr(0, rest.find_first_not_of(U"x\u0445y\u0443"));
    rest.remove_prefix(letters.size());
    const auto check = take_number(rest);
    if (!rest.empty()) {
        throw Failure{"valves.sav.stray", describe(rest.front()), letters.size()};
    }
    if (count_of(letters) != *side * *side) {
        throw Failure{"valves.sav.letters", letters.size(), *side, *side * *side};
    }

    ValveBoard board{{*side, *side}};
    for (const Point cell : board.area()) {
        board[cell] = contains(upright, item(letters, cell.y * *side + cell.x)) ? Valve::upright
                                                                                : Valve::level;
    }
    if (const auto level = std::ranges::count(board.values(), Valve::level); check != level) {
        throw Failure{check ? Message{"valves.sav.count", *check, level}
                            : Message{"valves.sav.no_count", level}};
    }
    if (is_solved(board)) {
        throw Failure{"valves.sav.solved"};
    }
    return board;
}

} // namespace rally86
