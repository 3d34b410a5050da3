#include "games/racing/series/cup.hpp"

#include "games/racing/series/series.hpp"
#include "screen/widgets/trophy.hpp"

namespace rally86 {

namespace {

/// Takes the map that has been drawn. Else it picks among the maps that work and have not been
/// raced on, or else the game's default.
void pick_map(Match& match, const Progress& progress, Context& context) {
    RaceSetup& setup = match.setup;
    context.tracks.refresh();
    std::vector<MapChoice> choices =
        map_choices(setup.game, setup.rules, context.tracks, context.fresh_seed());
    for (const Leg& leg : progress.legs) {
        std::erase(choices, leg.map);
    }
    if (const auto drawn = progress.drawn
                               ? where_it_is_now(progress.drawn->map, setup.game, context.tracks)
                               : std::nullopt;
        drawn && look_up(*drawn, setup.game, setup.rules, context).usable()) {
        choices = {*drawn};
    }
    ChosenMap map;
    do {
        match.map = choices.empty() ? MapChoice{} : context.random.pick(choices);
        std::erase(choices, match.map);
        map = look_up(match.map, setup.game, setup.rules, context);
    } while (!map.usable());
    setup.track = map.track;
}

} // namespace

SharedSchedule cup_schedule(const EventInfo& /*event*/, Choices& choices, Context& /*context*/) {
    return std::make_shared<Cup>(Event::cup, choices.cup, choices.rules);
}

SharedSchedule party_schedule(const EventInfo& /*event*/, Choices& choices, Context& /*context*/) {
    choices.rules = Rules::party;
    choices.cup = {};
    return std::make_shared<Cup>(Event::party, choices.cup, choices.rules);
}

bool Cup::is_over(const Series& cup) const {
    return count_of(cup.legs()) >= plan_.races;
}

std::vector<std::string> Cup::race_titles() const {
    return std::vector<std::string>(static_cast<std::size_t>(plan_.races));
}

std::vector<SetupRow> Cup::rows() const {
    if (event_ == Event::party) {
        return {SetupRow::speed, SetupRow::house, SetupRow::names};
    }
    return {SetupRow::races, SetupRow::kinds, SetupRow::speed, SetupRow::rules, SetupRow::house};
}

int Cup::goal(const Choices& /*choices*/) const {
    return mode_of({Game::rally}).goal_in_a_cup;
}

void Cup::draw_card(Canvas& canvas, Rect area, const Context& context) const {
    constexpr int trophy_rows = 12;
    canvas.panel(area, context.text("cup.length", plan_.races));
    draw_trophy(canvas, {area.x, area.y + 1, area.width, trophy_rows});
    const std::vector<RaceKind> kinds = plan_.kinds_under(rules_);
    Rect row = area.inset(6, 0).row(trophy_rows + 2);
    for (const ModeInfo& mode : all_modes()) {
        const bool is_in = contains(kinds, mode.kind);
        canvas.write(row, (is_in ? "✓ " : "· ") + context.text(message_for("game", mode.kind)),
                     {is_in ? Colour::good : Colour::dim});
        canvas.write(row, context.text(mode.count, mode.goal_in_a_cup),
                     {is_in ? Colour::text : Colour::dim}, Align::right);
        ++row.y;
    }
}

// The first race is of the first kind, which is the easiest to learn. No kind comes twice running.
RaceKind Cup::next_kind(const Progress& progress, Random& random) const {
    std::vector<RaceKind> kinds = plan_.kinds_under(rules_);
    if (progress.drawn && contains(kinds, progress.drawn->kind)) {
        return progress.drawn->kind;
    }
    if (progress.legs.empty()) {
        return kinds.front();
    }
    const auto rank = [&progress](RaceKind kind) {
        return std::pair{kind == progress.legs.back().kind,
                         std::ranges::count(progress.legs, kind, &Leg::kind)};
    };
    const auto best = rank(std::ranges::min(kinds, {}, rank));
    std::erase_if(kinds, [&](RaceKind kind) { return rank(kind) != best; });
    return random.pick(kinds);
}

Match Cup::next_race(const Series& cup, Context& context) const {
    Match match = cup.match();
    RaceSetup& setup = match.setup;
    const RaceKind kind = next_kind(cup.progress(), context.random);
    setup.game = kind.game;
    setup.mode = kind.mode;
    setup.goal = mode_of(kind).goal_in_a_cup;
    setup.seed = seed_after(setup.seed, context);

    pick_map(match, cup.progress(), context);
    for (const CarId car : first_cars(setup.cars)) {
        setup.head_start[car] = cup.first().setup.head_start[car] * setup.goal / goal({});
    }
    return match;
}

} // namespace rally86
