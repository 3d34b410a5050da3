#include "files/formats/replay_file.hpp"

#include "files/fields.hpp"
#include "files/formats/house_json.hpp"
#include "files/formats/replay_inputs.hpp"
#include "files/formats/track_file.hpp"
#include "files/saving.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

SharedTrack read_own_track(const Json& document, const RaceSetup& setup) {
    TrackReading reading = read_track(document);
    throw_if_too_new(reading.problems);
    CheckedTrack admitted{nullptr, reading.problems};
    if (reading.draft && first_error(reading.problems) == nullptr) {
        reading.draft->game = setup.game;
        admitted = admit_track(*reading.draft, setup.ruleset().laps);
        if (const auto fault = unsuitable_cell(*reading.draft, setup.ruleset())) {
            admitted.problems.push_back(*fault);
        }
    }
    if (const Problem* error = first_error(admitted.problems)) {
        throw Failure{"replay.bad_track", error->in_full()};
    }
    return admitted.track;
}

/// Reads a list with an entry for each car. `read` gets fields that hold one entry, and its name
/// there, such as "names[1]", which is what a message calls it.
template <typename T>
PerCar<T> read_per_car(const Fields& fields, std::string_view key, const RaceSetup& setup,
                       Problems& problems, const auto& read) {
    PerCar<T> values;
    const Json* list = fields.find(key);
    if (list == nullptr) {
        return values;
    }
    if (!list->is_array() || list->size() > stored_cars(setup).size()) {
        fields.reject(key, Message{"wanted.per_car", count_of(stored_cars(setup))});
        return values;
    }
    for (std::size_t index = 0; index < list->size(); ++index) {
        const std::string name = fmt::format("{}[{}]", key, index);
        Json entry;
        entry[name] = (*list)[index];
        values[all_cars.at(index)] = read(Fields{entry, problems}, name);
    }
    return values;
}

/// A replay that names no revision uses the first.
Revision read_revision(const Fields& fields) {
    constexpr auto latest = static_cast<unsigned>(latest_revision);
    const Json* stated = fields.find("revision");
    if (stated == nullptr) {
        return Revision::first;
    }
    const std::uint64_t number = whole_number(*stated).value_or(0);
    if (number > latest) {
        throw TooNew{Message{"replay.newer_revision", number, latest}};
    }
    if (number == 0) {
        fields.reject("revision", Message{"wanted.format", latest});
        return Revision::first;
    }
    return static_cast<Revision>(number);
}

void check_mode(const RaceSetup& setup) {
    if (const std::optional<Message> error = unsuitable_mode(setup.kind(), setup.rules)) {
        throw Failure{*error};
    }
    if (setup.mode != RaceMode::usual && !setup.ruleset().other_modes) {
        throw Failure{"replay.mode_needs_revision", static_cast<int>(latest_revision)};
    }
    if (setup.mode != RaceMode::usual && setup.solo()) {
        throw Failure{"replay.mode_needs_cars", name_of(setup.mode)};
    }
}

/// A version that does not know house rules would play them wrongly. It does not know their
/// revision either, and so refuses the replay.
void check_house(const HouseRules& house, const RaceSetup& setup) {
    if (house.any() && !ruleset_of(setup.rules).house_rules) {
        throw Failure{"problem.classic_house"};
    }
    if (house.any() && !setup.ruleset().house_rules) {
        throw Failure{"replay.house_needs_revision", static_cast<int>(latest_revision)};
    }
}

RaceSetup read_setup(const Fields& fields, Revision revision, Problems& problems) {
    RaceSetup setup{.revision = revision};
    if (fields.find("game") == nullptr) {
        fields.reject("game", Message{"wanted.one_of", R"("track", "rally")"});
    }
    setup.game = fields.keyword("game", setup.game);
    setup.rules = fields.keyword("rules", setup.rules);
    setup.mode = fields.keyword("mode", setup.mode);
    setup.speed = fields.number("speed", speeds, setup.speed);
    const int cars_now = ruleset_of(setup.rules).most_cars;
    const Json* cars = fields.find("cars");
    if (cars != nullptr && whole_number(*cars, {setup.ruleset().most_cars + 1, cars_now})) {
        throw Failure{"replay.cars_need_revision", static_cast<int>(latest_revision)};
    }
    setup.cars = fields.number("cars", {1, setup.ruleset().most_cars}, setup.cars);
    if (const Json* seed = fields.find("seed")) {
        const auto number = whole_number(*seed);
        if (!number) {
            fields.reject("seed", Message{"wanted.seed"});
        }
        setup.seed = number.value_or(0);
    }
    const HouseRules house = read_house(fields).value_or(HouseRules{});
    throw_first_error(problems);
    check_mode(setup);
    check_house(house, setup);
    setup.adopt(house);

    if (const Json* track = fields.find("track")) {
        setup.track = read_own_track(*track, setup);
    } else if (!has_default_map(setup.game)) {
        throw Failure{"replay.no_track"};
    }
    setup.goal = fields.number("goal", goals, usual_goal(setup.kind(), setup.map()->draft));
    setup.head_start = read_per_car<int>(fields, "head_start", setup, problems,
                                         [&](const Fields& entry, std::string_view name) {
                                             return entry.number(name, {0, setup.goal - 1}, 0);
                                         });
    if (setup.ruleset().assists) {
        setup.assists = read_per_car<Assist>(fields, "help", setup, problems,
                                             [](const Fields& entry, std::string_view name) {
                                                 return entry.keyword(name, Assist::none);
                                             });
    }
    return setup;
}

/// A JSON list with the text of each listed car's entry.
std::string per_car_text(const RaceSetup& setup, const auto& entry_text) {
    std::string text;
    for (const CarId car : stored_cars(setup)) {
        text += fmt::format("{}{}", text.empty() ? "" : ", ", entry_text(car));
    }
    return '[' + text + ']';
}

bool has_contents(const Path& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) && !std::filesystem::is_empty(path, error);
}

bool is_replay(const Path& path) {
    try {
        const Json document = parse_json(read_file(path, replay_file_limit));
        read_replay(document);
        return !document.contains("map");
    } catch (const Failure&) {
        return false;
    }
}

} // namespace

Replay read_replay(const Json& document) {
    Problems problems;
    const Fields fields{document, problems};
    fields.check_format(replay_format);
    throw_first_error(problems);
    const Revision revision = read_revision(fields);
    const Json* runs = fields.find("pads");
    if (runs == nullptr || !runs->is_array()) {
        throw Failure{"replay.no_pads"};
    }

    Replay replay{read_setup(fields, revision, problems)};
    replay.names = read_per_car<std::string>(
        fields, "names", replay.setup, problems,
        [](const Fields& entry, std::string_view name) { return entry.text(name); });
    replay.stand_ins = read_per_car<bool>(
        fields, "stand_ins", replay.setup, problems,
        [](const Fields& entry, std::string_view name) { return entry.flag(name, false); });
    throw_first_error(problems);
    replay.turns = read_turns(*runs, replay.setup);
    return replay;
}

Replay load_replay(const Path& path) {
    try {
        return read_replay(parse_json(read_file(path, replay_file_limit)));
    } catch (const Failure& failure) {
        throw Failure{"place.file", shown(path), failure.message()};
    }
}

void check_recording_path(const Path& path) {
    check_writable(path);
    if (has_contents(path) && !is_replay(path)) {
        throw Failure{"replay.would_replace", shown(path)};
    }
}

void save_recording(const Path& path, const Replay& replay) {
    if (!replay.turns.empty() || !has_contents(path)) {
        check_recording_path(path);
        write_file(path, replay_text(replay));
    }
}

std::string replay_text(const Replay& replay) {
    const RaceSetup& setup = replay.setup;
    std::string text = "{\n";
    const auto add = [&](std::string_view key, const auto& value) {
        text += fmt::format("  \"{}\": {},\n", key, value);
    };
    add("format", replay_format);
    add("revision", static_cast<int>(earliest_like(setup.rules, setup.revision)));
    add("game", in_quotes(name_of(setup.game)));
    if (setup.mode != RaceMode::usual) {
        add("mode", in_quotes(name_of(setup.mode)));
    }
    add("rules", in_quotes(name_of(setup.rules)));
    if (setup.house.any()) {
        add("house", house_json(setup.house).dump());
    }
    add("speed", setup.speed);
    add("seed", setup.seed);
    add("goal", setup.goal);
    add("cars", setup.cars);
    const auto head_start = [&](CarId car) { return setup.head_start[car]; };
    add("head_start", per_car_text(setup, head_start));
    if (setup.assists != PerCar<Assist>{}) {
        const auto assist = [&](CarId car) { return in_quotes(name_of(setup.assists[car])); };
        add("help", per_car_text(setup, assist));
    }
    const auto name = [&](CarId car) { return in_quotes(replay.names[car]); };
    add("names", per_car_text(setup, name));
    if (replay.stand_ins != StandIns{}) {
        add("stand_ins", per_car_text(setup, [&](CarId car) { return replay.stand_ins[car]; }));
    }
    if (setup.track) {
        add("track", track_text(without_extras(setup.track->draft), "  "));
    }
    return text + fmt::format("  \"pads\": [{}\n  ]\n}}\n", runs_text(replay));
}

} // namespace rally86
