#include "games/racing/storage/winnings.hpp"

#include "files/store/table.hpp"

#include <limits>

namespace rally86 {

namespace {

// The file has three tables.
using Trophies = Table<PackId, Trophy>;
using BeatenRivals = Table<Level, std::monostate>;
using CupCount = Table<OnlyEntry, int>;

constexpr Range cup_counts{0, std::numeric_limits<int>::max()};

TableFile section_of_winnings(const Store& store, std::string section, TableLayout layout) {
    return {store.folders().data / "trophies.json", std::move(section), layout};
}

int read_number(const Json& entry, Range range) {
    const std::optional<int> number = whole_number(entry, range);
    require_shape(number.has_value());
    return *number;
}

Trophies trophies_in(Store& store) {
    const auto read = [](const std::string& name, const Fields& fields) {
        const std::optional<PackId> pack = read_pack_id(name);
        const Trophy trophy{fields.keyword("metal", Medal::platinum),
                            fields.number("restarts", {0, most_restarts}, 0)};
        require_shape(pack && contains(podium_metals, trophy.metal));
        return Trophies::Entry{*pack, trophy};
    };
    const auto write = [](const PackId& pack, Trophy trophy, Json& json) {
        json.update({{"metal", name_of(trophy.metal)}, {"restarts", trophy.restarts}});
        return pack_id_text(pack);
    };
    return {store, section_of_winnings(store, "trophies", TableLayout::named), read, write};
}

BeatenRivals rivals_in(Store& store) {
    const auto read = [](const std::string& /*name*/, const Fields& fields) {
        return BeatenRivals::Entry{rival_numbered(read_number(fields.json(), rival_numbers)), {}};
    };
    const auto write = [](Level rival, std::monostate /*beaten*/, Json& json) {
        json = static_cast<int>(rival) + rival_numbers.least;
        return std::string{};
    };
    return {store, section_of_winnings(store, "rivals", TableLayout::listed), read, write};
}

CupCount cups_in(Store& store) {
    const auto read = [](const std::string& /*name*/, const Fields& fields) {
        return CupCount::Entry{{}, read_number(fields.json(), cup_counts)};
    };
    const auto write = [](OnlyEntry /*key*/, int cups, Json& json) {
        json = cups;
        return std::string{};
    };
    return {store, section_of_winnings(store, "cups", TableLayout::single), read, write};
}

void keep_the_better(Trophies::Entries& trophies, const PackId& pack, Trophy trophy) {
    Trophy& kept = trophies.try_emplace(pack, trophy).first->second;
    kept = std::min(kept, trophy);
}

/// Files each trophy that has no author under the only pack of its name.
void give_authors(Trophies::Entries& trophies, const TrackLibrary& library) {
    for (const auto& [stored, trophy] : Trophies::Entries{trophies}) {
        std::set<PackId> namesakes;
        for (const TrackFolder* folder : packs_in(library)) {
            if (!stored.shipped && !stored.author && may_be_same_pack(stored, pack_id(*folder))) {
                namesakes.insert(pack_id(*folder));
            }
        }
        if (namesakes.size() == 1) {
            trophies.erase(stored);
            keep_the_better(trophies, *namesakes.begin(), trophy);
        }
    }
}

/// The best place of the cars whose entrants pass a test.
template <typename Test>
std::optional<int> best_place(const Match& match, const RaceResults& results, Test test) {
    const auto best = std::ranges::find_if(
        results, [&](const CarResult& result) { return test(match.entrants[result.car]); });
    return best != results.end() ? std::optional{best->place} : std::nullopt;
}

std::optional<int> best_place_of_people(const Match& match, const RaceResults& results) {
    return best_place(match, results,
                      [](const Entrant& entrant) { return std::holds_alternative<Seat>(entrant); });
}

/// The game's own rivals of which every car is behind the best person.
std::set<Level> beaten_in(const Match& match, const RaceResults& results,
                          const Settings& settings) {
    const std::optional<int> person = best_place_of_people(match, results);
    std::set<Level> beaten;
    for (const Level level : all_of<Level>()) {
        const std::optional<int> rival = best_place(match, results, [&](const Entrant& entrant) {
            return identity_in_race(entrant, settings) == Identity{level};
        });
        if (person && rival && *person < *rival) {
            beaten.insert(level);
        }
    }
    return beaten;
}

/// Whether a place was won from the computer: one of its drivers has no better place in the table,
/// and a person here finished some race ahead of one.
bool is_won_from_computer(int place, const Series& series) {
    const auto is_computer = [&series](CompetitorId id) {
        return !is_person(series.roster().at(id).identity);
    };
    const auto has_person_ahead = [&](const Leg& leg) {
        const auto person = std::ranges::find_if(leg.finishes, [&](const Finish& finish) {
            return series.roster().at(finish.competitor).is_here();
        });
        return std::any_of(person, leg.finishes.end(), [&](const Finish& finish) {
            return is_computer(finish.competitor) && finish.result.place > person->result.place;
        });
    };
    const auto is_no_better = [&](const Standing& row) {
        return is_computer(row.competitor) && row.place >= place;
    };
    return std::ranges::any_of(series.standings(), is_no_better) &&
           std::ranges::any_of(series.legs(), has_person_ahead);
}

/// Four players in any race leave no car for a pack's own rivals, and win nothing from them.
bool shut_out_rivals(const Series& series) {
    const auto is_from_pack = [&series](const Finish& finish) {
        return series.roster().at(finish.competitor).from_pack;
    };
    return std::ranges::any_of(series.legs(), [&](const Leg& leg) {
        return !leg.terms.value().rivals.empty() && count_of(leg.finishes) == count_of(all_cars) &&
               std::ranges::none_of(leg.finishes, is_from_pack);
    });
}

/// Stores the cup or the trophy, if one has been won. Returns false if that failed.
bool add_prize(const Series& series, Store& store) {
    const std::optional<int> place = podium_place(series);
    if (!place || !is_won_from_computer(*place, series)) {
        return true;
    }
    const Pack* pack = series.schedule().pack();
    if (pack == nullptr) {
        return *place > 1 || cups_in(store).update([](CupCount::Entries& count) {
            count[{}] = std::min(count[{}], cup_counts.most - 1) + 1;
        });
    }
    const Trophy trophy{item(podium_metals, *place - 1), series.progress().restarts};
    return shut_out_rivals(series) || trophies_in(store).update([&](Trophies::Entries& trophies) {
        keep_the_better(trophies, pack->id, trophy);
    });
}

} // namespace

std::optional<Trophy> Winnings::trophy_of(const PackId& pack) const {
    std::optional<Trophy> best;
    for (const auto& [stored, trophy] : trophies) {
        if (may_be_same_pack(stored, pack)) {
            best = std::min(trophy, best.value_or(trophy));
        }
    }
    return best;
}

Winnings load_winnings(Store& store, const TrackLibrary& library) {
    const Trophies::Entries stored = trophies_in(store).load();
    Winnings winnings{.trophies = stored, .cups = cups_in(store).find({}).value_or(0)};
    for (const auto& entry : rivals_in(store).load()) {
        winnings.rivals_beaten.insert(entry.first);
    }
    give_authors(winnings.trophies, library);
    if (winnings.trophies != stored) {
        trophies_in(store).update([&](Trophies::Entries& all) { give_authors(all, library); });
    }
    return winnings;
}

std::optional<Path> next_in_career(const Winnings& winnings, const TrackLibrary& library) {
    for (const TrackFolder* pack : packs_in(library)) {
        const std::optional<Trophy> trophy = winnings.trophy_of(pack_id(*pack));
        if (is_in_career(*pack) && (!trophy || trophy->metal > Medal::gold)) {
            return pack->path;
        }
    }
    return std::nullopt;
}

std::optional<int> podium_place(const Series& series) {
    const Standings table = series.standings();
    const auto best = std::ranges::find_if(
        table, [&](const Standing& row) { return series.roster().at(row.competitor).is_here(); });
    const bool is_on_podium = series.is_over() && best != table.end() &&
                              best->place <= count_of(podium_metals) &&
                              best->place < count_of(table);
    return is_on_podium ? std::optional{best->place} : std::nullopt;
}

NewWinnings add_winnings(const Series& series, const RaceResults& results, Context& context) {
    const Match& match = series.match();
    if (match.is_online() || series.first().setup.head_start != PerCar<int>{}) {
        return {};
    }
    NewWinnings won_now;
    if (const std::set<Level> beaten = beaten_in(match, results, context.settings);
        !beaten.empty()) {
        rivals_in(context.store).update([&](BeatenRivals::Entries& rivals) {
            for (const Level level : beaten) {
                if (rivals.try_emplace(level).second) {
                    won_now.first_win_over = level;
                }
            }
        });
    }
    won_now.is_lost = !add_prize(series, context.store);
    return won_now;
}

std::optional<Level> adjust_my_match(const Match& match, const RaceResults& results,
                                     Settings& settings) {
    const std::optional<int> person = best_place_of_people(match, results);
    const std::optional<int> rival = best_place(match, results, [](const Entrant& entrant) {
        return std::holds_alternative<MyMatch>(entrant);
    });
    if (!person || !rival) {
        return std::nullopt;
    }
    settings.my_match =
        rival_numbers.clamp(settings.my_match + std::clamp(*rival - *person, -1, 1));
    return level_of(MyMatch{}, settings);
}

} // namespace rally86
