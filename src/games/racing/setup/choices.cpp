#include "games/racing/setup/choices.hpp"

#include "files/fields.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {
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
        for (const Seat seat : both_seats) {
            choices.players[seat] = fields.inner(name_of(seat)).keyword("player", Player::human);
            choices.head_start[seat] =
                fields.inner(name_of(seat)).number("head_start", {0, goals.most - 1}, 0);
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
    for (const Seat seat : both_seats) {
        entry[std::string{name_of(seat)}] = {{"player", name_of(choices.players[seat])},
                                             {"head_start", choices.head_start[seat]}};
    }
    store.update(choices_path(store),
                 [&](Json& document) { document[std::string{name_of(event)}].merge_patch(entry); });
}

} // namespace rally86
