#include "games/racing/setup/choices.hpp"

#include "files/fields.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr std::array stored_cars{CarId::first, CarId::second};

Path choices_path(const Store& store) {
    return store.folders().config / "setup.json";
}

} // namespace

Choices load_choices(Store& store, Event event) {
    Choices choices;
    store.read_options(choices_path(store), [&](const Fields& events) {
        const Fields fields = events.inner(name_of(event));
        choices.speed = fields.number("speed", speeds, choices.speed);
        choices.rules = fields.keyword("rules", choices.rules);
        if (const int goal = fields.number("goal", goals, 0); goal > 0) {
            choices.goal = goal;
        }
        const Fields map = fields.inner("map");
        choices.map = {
            map.keyword("kind", choices.map.kind), to_path(map.text("file")),
            static_cast<Seed>(map.number("seed", {0, std::numeric_limits<int>::max()}, 0))};
        for (const CarId car : stored_cars) {
            choices.players[car] = fields.inner(name_of(car)).keyword("player", Player::human);
            choices.head_start[car] =
                fields.inner(name_of(car)).number("head_start", {0, goals.most - 1}, 0);
        }
    });
    return choices;
}

void save_choices(Store& store, Event event, const Choices& choices) {
    Json entry{{"speed", choices.speed},
               {"rules", name_of(choices.rules)},
               {"goal", choices.goal ? Json(*choices.goal) : Json{}},
               {"map",
                {{"kind", name_of(choices.map.kind)},
                 {"file", to_utf8(choices.map.file)},
                 {"seed", choices.map.seed}}}};
    for (const CarId car : stored_cars) {
        entry[std::string{name_of(car)}] = {{"player", name_of(choices.players[car])},
                                            {"head_start", choices.head_start[car]}};
    }
    store.update(choices_path(store),
                 [&](Json& document) { document[std::string{name_of(event)}].merge_patch(entry); });
}

} // namespace rally86
