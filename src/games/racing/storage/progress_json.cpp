#include "games/racing/storage/progress_json.hpp"

#include "core/text.hpp"
#include "files/formats/house_json.hpp"
#include "files/formats/pack_rivals.hpp"
#include "games/racing/series/choices.hpp"

#include <nlohmann/json.hpp>

#include <limits>
#include <set>

namespace rally86 {

namespace {

constexpr Range car_numbers{1, count_of(all_cars)};
/// Each car of each race may have had another driver, and the next race may have four more.
constexpr Range competitor_numbers{1, (most_legs + 1) * count_of(all_cars)};

CarId read_car(const Fields& fields) {
    return item(all_cars, fields.required_number("car", car_numbers) - 1);
}

CompetitorId read_competitor_id(const Fields& fields, std::string_view key) {
    return static_cast<CompetitorId>(fields.required_number(key, competitor_numbers));
}

int number_of(Level level) {
    return static_cast<int>(level) + rival_numbers.least;
}

Json competitor_json(const Competitor& competitor) {
    Json json = identity_json(competitor.identity);
    json["id"] = static_cast<int>(competitor.id);
    if (competitor.car) {
        json["car"] = static_cast<int>(*competitor.car) + 1;
    }
    if (competitor.from_pack) {
        json["from_pack"] = true;
    }
    if (const auto* rival = std::get_if<Rival>(&competitor.control);
        rival != nullptr && !rival->name.empty()) {
        json["level"] = number_of(rival->level);
    } else if (const Seat* seat = std::get_if<Seat>(&competitor.control)) {
        json["keys"] = name_of(*seat);
    } else if (const auto* remote = std::get_if<Remote>(&competitor.control);
               remote != nullptr && remote->key) {
        json["guest"] = {{"ticket", remote->key->ticket}, {"driver", remote->key->driver}};
    }
    return json;
}

Entrant read_control(const Fields& fields, const Identity& identity) {
    if (const Level* level = std::get_if<Level>(&identity)) {
        return Rival{*level};
    }
    if (const auto* rival = std::get_if<RivalName>(&identity)) {
        return Rival{rival_numbered(fields.number("level", rival_numbers, rival_numbers.least)),
                     rival->name.text()};
    }
    if (!is_person(identity)) {
        return MyMatch{};
    }
    if (fields.find("keys") != nullptr) {
        return fields.keyword("keys", Seat::first);
    }
    Remote remote{identity};
    const Fields guest = fields.inner("guest");
    if (const Json* ticket = guest.find("ticket")) {
        remote.key = {ticket->get<std::uint64_t>(),
                      guest.required_number("driver", {0, count_of(all_cars) - 1})};
    }
    return remote;
}

Competitor read_competitor(const Fields& fields) {
    const Identity identity = read_identity(fields);
    return {.id = read_competitor_id(fields, "id"),
            .identity = identity,
            .control = read_control(fields, identity),
            .from_pack = fields.flag("from_pack", false),
            .car = fields.find("car") != nullptr ? std::optional{read_car(fields)} : std::nullopt};
}

Json finish_json(const Finish& finish) {
    const CarResult& result = finish.result;
    Json json{{"driver", static_cast<int>(finish.competitor)},
              {"car", static_cast<int>(result.car) + 1},
              {"place", result.place},
              {"score", result.score},
              {"ending", name_of(result.ending)}};
    if (result.stood_in) {
        json["stand_in"] = true;
    }
    return json;
}

Finish read_finish(const Fields& fields) {
    return {read_competitor_id(fields, "driver"),
            {.car = read_car(fields),
             .place = fields.required_number("place", car_numbers),
             .score = fields.required_number("score", {0, goals.most}),
             .ending = fields.keyword("ending", RaceEnding::finished),
             .stood_in = fields.flag("stand_in", false)}};
}

Json kind_json(RaceKind kind) {
    Json json{{"game", name_of(kind.game)}};
    if (kind.mode != RaceMode::usual) {
        json["mode"] = name_of(kind.mode);
    }
    return json;
}

RaceKind read_kind(const Fields& fields) {
    const RaceKind kind{fields.keyword("game", Game::rally),
                        fields.keyword("mode", RaceMode::usual)};
    require_shape(!unsuitable_mode(kind, Rules::modern));
    return kind;
}

Json terms_json(const RaceTerms& terms) {
    Json json{{"cells", terms.cells}, {"goal", terms.goal}, {"rivals", Json::array()}};
    if (terms.mode != RaceMode::usual) {
        json["mode"] = name_of(terms.mode);
    }
    if (terms.rules) {
        json["rules"] = name_of(*terms.rules);
    }
    if (terms.house) {
        json["house"] = house_json(*terms.house);
    }
    for (const auto& [level, name] : terms.rivals) {
        json["rivals"].push_back(name.empty() ? Json(number_of(level))
                                              : Json{{"name", name}, {"level", number_of(level)}});
    }
    return json;
}

RaceTerms read_terms(const Fields& fields) {
    RaceTerms terms{fields.text("cells"), fields.required_number("goal", goals)};
    terms.mode = fields.keyword("mode", terms.mode);
    if (fields.find("rules") != nullptr) {
        terms.rules = fields.keyword("rules", Rules::modern);
    }
    terms.house = read_house(fields);
    const std::optional<std::vector<RivalDraft>> rivals = read_rivals(fields);
    require_shape(rivals.has_value());
    for (const auto& [level, name] : rivals.value()) {
        terms.rivals.emplace(rival_numbered(level), name);
    }
    return terms;
}

Json leg_json(const Leg& leg) {
    Json json = kind_json(leg.kind);
    json["title"] = leg.title;
    if (leg.map != MapChoice{}) {
        json["map"] = map_choice_json(leg.map);
    }
    for (const Finish& finish : leg.finishes) {
        json["results"].push_back(finish_json(finish));
    }
    if (leg.terms) {
        json["terms"] = terms_json(*leg.terms);
    }
    return json;
}

/// True if two or more competitors have a car each, and are in the order of their places.
bool is_sound(const std::vector<Finish>& finishes, const CompetitorRoster& roster) {
    std::set<CompetitorId> competitors;
    std::set<CarId> cars;
    int last_place = 0;
    for (const auto& [competitor, result] : finishes) {
        if (!roster.has(competitor) || !competitors.insert(competitor).second ||
            !cars.insert(result.car).second ||
            (result.place != last_place && result.place != count_of(cars))) {
            return false;
        }
        last_place = result.place;
    }
    return finishes.size() >= 2;
}

Leg read_leg(const Fields& fields, const CompetitorRoster& roster) {
    Leg leg{read_kind(fields),
            read_map_choice(fields.inner("map")),
            harmless(fields.text("title")),
            {}};
    for (const Fields& finish : fields.entries("results")) {
        leg.finishes.push_back(read_finish(finish));
    }
    if (fields.find("terms") != nullptr) {
        leg.terms = read_terms(fields.inner("terms"));
    }
    throw_first_error(fields.problems());
    require_shape(is_sound(leg.finishes, roster));
    return leg;
}

} // namespace

Json progress_json(const Progress& progress) {
    Json json{
        {"drivers", Json::array()}, {"races", Json::array()}, {"restarts", progress.restarts}};
    for (const Competitor& competitor : progress.roster.all()) {
        json["drivers"].push_back(competitor_json(competitor));
    }
    for (const Leg& leg : progress.legs) {
        json["races"].push_back(leg_json(leg));
    }
    if (const auto& drawn = progress.drawn) {
        json["next"] = {{"map", map_choice_json(drawn->map)}, {"seed", drawn->seed}};
        json["next"].update(kind_json(drawn->kind));
    }
    return json;
}

Progress read_progress(const Json& json) {
    Problems problems;
    const Fields fields{json, problems};
    std::vector<Competitor> competitors;
    for (const Fields& driver : fields.entries("drivers")) {
        competitors.push_back(read_competitor(driver));
    }
    throw_first_error(problems);
    Progress progress{.roster = CompetitorRoster{std::move(competitors)},
                      .restarts = fields.number("restarts", {0, most_restarts}, 0)};
    for (const Fields& leg : fields.entries("races")) {
        progress.legs.push_back(read_leg(leg, progress.roster));
    }
    if (fields.find("next") != nullptr) {
        const Fields next = fields.inner("next");
        progress.drawn = {
            read_map_choice(next.inner("map")),
            static_cast<Seed>(next.required_number("seed", {0, std::numeric_limits<int>::max()})),
            read_kind(next)};
    }
    throw_first_error(problems);
    require_shape(count_of(progress.legs) <= most_legs);
    return progress;
}

} // namespace rally86
