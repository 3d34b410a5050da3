#include "games/snake/snake_title.hpp"

#include "games/snake/snake_screen.hpp"

namespace rally86 {

SnakeTitle::SnakeTitle(Context& context, Launch launch)
    : GameTitle(context, "snake"), options_(load_snake_options(context.store)), saved_(options_),
      launch_(std::move(launch)) {}

void SnakeTitle::start(SnakeOptions options, Seed seed) {
    play(std::make_shared<SnakeScreen>(context(), options, seed));
}

MenuItems SnakeTitle::items() {
    MenuItems entries{{Message{"setup.start"}, [this] { start(options_, context().fresh_seed()); }},
                      set_apart(with_note(choice_item("snake.players", options_.players))),
                      with_note(choice_item("snake.field", options_.field)),
                      with_description(number_item("setup.speed", options_.speed, speeds),
                                       Message{"snake.field.note"}),
                      with_description(choice_item("snake.steering", options_.steering),
                                       message_for("snake.steering.note", options_.steering)),
                      set_apart(name_item(context(), Seat::first, Message{"menu.your_name"}))};
    if (options_.players == SnakePlayers::two) {
        entries.insert(entries.begin() + 2,
                       with_note(number_item("snake.goal", options_.goal, duel_goals)));
    }
    return entries;
}

void SnakeTitle::update(const Input& input) {
    GameTitle::update(input);
    if (options_ != saved_) {
        save_snake_options(context().store, saved_ = options_);
    }
    if (std::exchange(launch_.at_once, false)) {
        SnakeOptions flagged = options_;
        flagged.speed = launch_.speed.value_or(flagged.speed);
        start(flagged, launch_.seed.value_or(context().fresh_seed()));
    }
}

} // namespace rally86
