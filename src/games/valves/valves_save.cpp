#include "games/valves/valves_save.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr Range counts{0, 1'000'000'000};

Path save_path(const Store& store) {
    return store.folders().saves() / "valves.json";
}

/// The board as GAME.SAV has it, which the game's own save uses too.
std::string dos_text(const ValveBoard& board) {
    std::string letters;
    for (const Valve valve : board.values()) {
        letters += valve == Valve::upright ? 'X' : 'Y';
    }
    return fmt::format("{}\n{}{}", board.size().width, letters, std::ranges::count(letters, 'Y'));
}

ValvesTally tally_in(const Json& document, int side, Problems& problems) {
    const Fields fields = Fields{document, problems}.inner("sizes").inner(std::to_string(side));
    const Json* time = fields.find("ranked_time");
    return {fields.number("played", counts, 0), fields.number("ranked", counts, 0),
            static_cast<std::int64_t>((time != nullptr ? whole_number(*time).value_or(0) : 0) %
                                      (std::uint64_t{1} << 60U))};
}

/// Takes the digits off the front of a text.
std::optional<int> take_number(std::u32string_view& text) {
    const std::size_t length = std::min(text.find_first_not_of(U"0123456789"), text.size());
    const auto number = whole_number(Json(encode(text.substr(0, length))), counts);
    text.remove_prefix(length);
    return number;
}

} // namespace

std::optional<SavedValves> load_valves(Store& store) {
    std::optional<SavedValves> saved;
    store.read(save_path(store), [&](const Json& document) {
        Problems problems;
        if (Fields{document, problems}.find("game") == nullptr) {
            return;
        }
        const Fields fields = Fields{document, problems}.inner("game");
        SavedValves found{{parse_dos_save(fields.text("board")), fields.number("moves", counts, 0)},
                          {fields.number("id", counts, 0), fields.number("par", counts, 0),
                           fields.number("time", counts, 0), fields.flag("ranked", false)}};
        throw_first_error(problems);
        saved = std::move(found);
    });
    return saved;
}

bool save_valves(Store& store, const std::optional<SavedValves>& saved) {
    return store.update(save_path(store), [&](Json& document) {
        document.erase("game");
        if (saved) {
            const auto& [position, game] = *saved;
            document["game"] = {{"board", dos_text(position.board)},
                                {"moves", position.moves},
                                {"id", game.id},
                                {"par", game.par},
                                {"time", game.time},
                                {"ranked", game.ranked}};
        }
    });
}

ValvesTally load_valves_tally(Store& store, int side) {
    ValvesTally tally;
    Problems problems;
    store.read(save_path(store),
               [&](const Json& document) { tally = tally_in(document, side, problems); });
    if (!problems.empty()) {
        store.report_bad_entry(save_path(store));
    }
    return tally;
}

void add_to_valves_tally(Store& store, int side, ValvesGame solved) {
    store.update(save_path(store), [&](Json& document) {
        Problems problems;
        const ValvesTally tally = tally_in(document, side, problems);
        if (!problems.empty() && !store.keep_copy(save_path(store))) {
            return;
        }
        document["sizes"][std::to_string(side)] = {
            {"played", tally.played + 1},
            {"ranked", tally.ranked + (solved.ranked ? 1 : 0)},
            {"ranked_time", tally.ranked_time + (solved.ranked ? solved.time : 0)}};
    });
}

RecordTable valves_table(int side) {
    return {fmt::format("valves/{}", side)};
}

ValveBoard parse_dos_save(std::string_view bytes) {
    bytes = without_mark(bytes.substr(0, bytes.find('\x1A'))); // DOS ends a text so.
    if (!is_utf8(bytes)) {
        throw Failure{Message{"valves.sav.not_text"}};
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
        throw Failure{Message{"valves.sav.stray", describe(rest.front()), letters.size()}};
    }
    if (count_of(letters) != *side * *side) {
        throw Failure{Message{"valves.sav.letters", letters.size(), *side, *side * *side}};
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
        throw Failure{Message{"valves.sav.solved"}};
    }
    return board;
}

} // namespace rally86
