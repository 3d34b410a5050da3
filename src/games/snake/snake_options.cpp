#include "games/snake/snake_options.hpp"

#include "files/store/table.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rally86 {

RecordTable SnakeOptions::table() const {
    return {fmt::format("snake/{}/{}", name_of(field), speed), Best::highest};
}

SnakeOptions load_snake_options(Store& store) {
    SnakeOptions options;
    read_options(store, store.folders().config / "snake.json", [&](const Fields& fields) {
        options = {fields.keyword("players", options.players),
                   fields.keyword("field", options.field),
                   fields.keyword("steering", options.steering),
                   fields.number("speed", speeds, options.speed),
                   fields.number("goal", duel_goals, options.goal)};
    });
    return options;
}

void save_snake_options(Store& store, SnakeOptions options) {
    store.update(store.folders().config / "snake.json", [&](Json& document) {
        document.update({{"players", name_of(options.players)},
                         {"field", name_of(options.field)},
                         {"steering", name_of(options.steering)},
                         {"speed", options.speed},
                         {"goal", options.goal}});
    });
}

} // namespace rally86
