#include "games/valves/valves_save.hpp"

#include "files/store/table.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr Range counts{0, 1'000'000'000};

Path save_path(const Store& store) {
    return store.folders().saves() / "valves.json";
}

SavedValves read_game(const Fields& fields) {
    SavedValves saved{{parse_dos_save(fields.text("board")), fields.number("moves", counts, 0)},
                      {fields.number("id", counts, 0), fields.number("par", counts, 0),
                       fields.number("time", counts, 0), fields.flag("ranked", false)}};
    // A figure that cannot be read costs the game only its rank.
    saved.game.ranked = saved.game.ranked && fields.problems().empty();
    return saved;
}

/// Writes an entry of either table of games. Their entries have no names.
template <typename Id>
std::string write_game(Id /*key*/, const SavedValves& saved, Json& json) {
    const auto& [position, game] = saved;
    json = Json{{"board", dos_text(position.board)},
                {"moves", position.moves},
                {"id", game.id},
                {"par", game.par},
                {"time", game.time},
                {"ranked", game.ranked}};
    return {};
}

using FirstGame = Table<OnlyEntry, SavedValves>;

/// The game that resumes at the start.
FirstGame first_game(Store& store) {
    const auto read = [](const std::string& /*name*/, const Fields& fields) {
        return FirstGame::Entry{{}, read_game(fields)};
    };
    return {store, {save_path(store), "game", TableLayout::single}, read, write_game<OnlyEntry>};
}

using OtherGames = Table<int, SavedValves>;

/// The games that were saved beside it, by their ids.
OtherGames other_games(Store& store) {
    const auto read = [](const std::string& /*name*/, const Fields& fields) {
        const SavedValves saved = read_game(fields);
        return OtherGames::Entry{saved.game.id, saved};
    };
    return {store, {save_path(store), "other_games", TableLayout::listed}, read, write_game<int>};
}

void remove_other_games(Store& store, const std::function<bool(const SavedValves&)>& is_unwanted) {
    const auto matches = [&](const auto& entry) { return is_unwanted(entry.second); };
    if (const OtherGames others = other_games(store); std::ranges::any_of(others.load(), matches)) {
        others.update([&](OtherGames::Entries& games) { std::erase_if(games, matches); });
    }
}

using SizeTallies = Table<int, ValvesTally>;

/// A bad figure falls back to 0, and the others are kept.
SizeTallies::Entry read_size_tally(const std::string& name, const Fields& fields) {
    constexpr std::uint64_t longest_time = std::uint64_t{1} << 60U;
    const auto side = whole_number(Json(name), counts);
    require_shape(side && fields.json().is_object());
    ValvesTally tally{fields.number("played", counts, 0), fields.number("ranked", counts, 0)};
    if (const Json* time = fields.find("ranked_time")) {
        if (const auto ticks = whole_number(*time); ticks && *ticks < longest_time) {
            tally.ranked_time = static_cast<std::int64_t>(*ticks);
        } else {
            fields.problems().push_back({Message{"store.misshapen_entry"}});
            tally.ranked = 0; // Or the average would be too good.
        }
    }
    return {*side, tally};
}

SizeTallies size_tallies(Store& store) {
    const auto write = [](int side, const ValvesTally& tally, Json& json) {
        json["played"] = tally.played;
        json["ranked"] = tally.ranked;
        json["ranked_time"] = tally.ranked_time;
        return std::to_string(side);
    };
    return {store, {save_path(store), "sizes"}, read_size_tally, write};
}

} // namespace

std::vector<SavedValves> saved_valves_games(Store& store) {
    std::vector<SavedValves> games;
    if (auto first = first_game(store).find({})) {
        games.push_back(std::move(*first));
    }
    for (auto& entry : other_games(store).load()) {
        games.push_back(std::move(entry.second));
    }
    return games;
}

bool save_valves(Store& store, const SavedValves& saved, std::optional<int> replaced) {
    const auto is_replaced = [&](const SavedValves& old) {
        return old.game.id == saved.game.id || old.game.id == replaced ||
               (old.position == saved.position && !old.game.ranked);
    };
    bool is_first = false;
    const bool written = first_game(store).update([&](FirstGame::Entries& first) {
        is_first = first.empty() || is_replaced(first.begin()->second);
        if (is_first) {
            first[{}] = saved;
        }
    });
    if (written && is_first) {
        remove_other_games(store, is_replaced);
        return true;
    }
    return written && other_games(store).update([&](OtherGames::Entries& games) {
        std::erase_if(games, [&](const auto& entry) { return is_replaced(entry.second); });
        games[saved.game.id] = saved;
    });
}

void remove_saved_valves(Store& store, int id) {
    const auto has_id = [id](const SavedValves& saved) { return saved.game.id == id; };
    first_game(store).update([&](FirstGame::Entries& first) {
        std::erase_if(first, [&](const auto& entry) { return has_id(entry.second); });
    });
    remove_other_games(store, has_id);
}

ValvesTally load_valves_tally(Store& store, int side) {
    return size_tallies(store).find(side).value_or(ValvesTally{});
}

void add_to_valves_tally(Store& store, int side, ValvesGame solved) {
    size_tallies(store).update([&](SizeTallies::Entries& tallies) {
        ValvesTally& tally = tallies[side];
        ++tally.played;
        if (solved.ranked) {
            ++tally.ranked;
            tally.ranked_time += solved.time;
        }
    });
}

RecordTable valves_table(int side) {
    return {fmt::format("valves/{}", side)};
}

} // namespace rally86
