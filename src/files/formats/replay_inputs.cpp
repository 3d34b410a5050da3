#include "files/formats/replay_inputs.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr std::array<std::pair<char, CarInput>, 5> input_letters{{{'L', {.left = true}},
                                                                  {'R', {.right = true}},
                                                                  {'U', {.up = true}},
                                                                  {'D', {.down = true}},
                                                                  {'F', {.action = true}}}};

std::optional<CarInput> read_input(const Json& letters) {
    if (!letters.is_string()) {
        return std::nullopt;
    }
    CarInput input;
    for (const char letter : letters.get_ref<const std::string&>()) {
        const auto named = [letter](const auto& key) {
            return key.first == letter || key.first == letter - 'a' + 'A';
        };
        if (const auto key = std::ranges::find_if(input_letters, named);
            key != input_letters.end()) {
            input = input | key->second;
        } else if (letter != ' ') {
            return std::nullopt;
        }
    }
    return input;
}

std::string input_text(CarInput input) {
    std::string letters;
    for (const auto& [letter, key] : input_letters) {
        letters.append(input.includes(key) ? 1 : 0, letter);
    }
    return letters;
}

/// Some turns in a row on which each car has the same keys.
struct Run {
    std::uint64_t turns = 0;
    PerCar<CarInput> inputs = {};
};

/// Reads `[TURNS, KEYS, ...]`, which may leave out a listed car that does not race.
std::optional<Run> read_run(const Json& entry, const RaceSetup& setup) {
    const Range input_counts{setup.cars, count_of(stored_cars(setup))};
    if (!entry.is_array() || !input_counts.contains(count_of(entry) - 1)) {
        return std::nullopt;
    }
    PerCar<CarInput> inputs;
    for (std::size_t index = 1; index < entry.size(); ++index) {
        const auto input = read_input(entry[index]);
        if (!input) {
            return std::nullopt;
        }
        inputs[all_cars.at(index - 1)] = *input;
    }
    const auto turns = whole_number(entry[0]);
    return turns ? std::optional{Run{*turns, inputs}} : std::nullopt;
}

} // namespace

std::vector<PerCar<CarInput>> read_turns(const Json& entries, const RaceSetup& setup) {
    std::vector<PerCar<CarInput>> turns;
    int number = 0;
    for (const Json& entry : entries) {
        ++number;
        const auto run = read_run(entry, setup);
        if (!run) {
            throw Failure{"replay.bad_run", number, shorten(entry.dump(), 30)};
        }
        if (run->turns > most_replay_turns - turns.size()) {
            throw Failure{"replay.too_long"};
        }
        turns.insert(turns.end(), static_cast<std::size_t>(run->turns), run->inputs);
    }
    return turns;
}

std::string runs_text(const Replay& replay) {
    constexpr int runs_a_line = 8;
    std::string text;
    int runs = 0;
    for (auto run = replay.turns.begin(); run != replay.turns.end(); ++runs) {
        const auto end =
            std::find_if(run, replay.turns.end(), [&](const auto& turn) { return turn != *run; });
        text += runs == 0 ? "" : ",";
        text += runs % runs_a_line == 0 ? "\n    " : "";
        text += fmt::format("[{}", end - run);
        for (const CarId car : stored_cars(replay.setup)) {
            text += fmt::format(",\"{}\"", input_text((*run)[car]));
        }
        text += ']';
        run = end;
    }
    return text;
}

} // namespace rally86
