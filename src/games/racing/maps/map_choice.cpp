#include "games/racing/maps/map_choice.hpp"

#include "core/text.hpp"
#include "race/setup/default_arena.hpp"
#include "screen/widgets/thumbnail.hpp"
#include "track/generate/generator.hpp"

namespace rally86 {

namespace {

ChosenMap of_entry(const TrackEntry& entry, Game game, Rules rules, const Language& language) {
    const auto& draft = entry.draft();
    ChosenMap map{entry.checked().track, entry.checked().problems, draft,
                  draft ? title_of(*draft, language) : shown(entry.path().filename())};
    if (!entry.suits(game)) {
        map.track = nullptr;
        map.problems = {{Message{game == Game::track ? "map.is_an_arena" : "map.is_a_circuit"}}};
    } else if (const auto fault = map.track ? unsuitable_cell(map.track->draft, ruleset_of(rules))
                                            : std::nullopt) {
        map.track = nullptr;
        map.problems = {*fault};
    }
    return map;
}

bool is_offered(const TrackEntry& entry, Game game, Rules rules) {
    return entry.is_read() && entry.suits(game) &&
           (!entry.draft() || !unsuitable_cell(*entry.draft(), ruleset_of(rules)));
}

/// The files in the order of the picker. Null stands for the default arena or the random circuit.
std::vector<const TrackEntry*> entries_for(Game game, Rules rules, const TrackLibrary& library) {
    std::vector<const TrackEntry*> entries;
    for (const TrackFolder& folder : library.folders()) {
        for (const SharedEntry& entry : folder.entries) {
            if (is_offered(*entry, game, rules)) {
                entries.push_back(entry.get());
            }
        }
    }
    entries.insert(has_default_map(game) ? entries.begin() : entries.end(), nullptr);
    return entries;
}

MapChoice choice_of(const TrackEntry* entry, Game game, Seed generated) {
    if (entry != nullptr) {
        return {MapChoice::Kind::file, entry->path()};
    }
    return has_default_map(game) ? MapChoice{}
                                 : MapChoice{.kind = MapChoice::Kind::generated, .seed = generated};
}

int seconds_for_lap(const Circuit& circuit, int speed) {
    const Ticks time = circuit.lap_length() * turn_ticks(speed);
    return std::max((time + ticks_per_second / 2) / ticks_per_second, 1);
}

/// How long a circuit's lap takes, or how many obstacles an arena gets.
Message facts_of(const ChosenMap& map, int speed) {
    if (map.track && map.track->circuit) {
        return Message{"map.lap_time", seconds_for_lap(*map.track->circuit, speed)};
    }
    const TrackDraft& draft = map.draft.value();
    return draft.obstacles + draft.obstacles_per_flag > 0
               ? Message{"map.obstacles", draft.obstacles, draft.obstacles_per_flag}
               : Message{"map.no_obstacles"};
}

} // namespace

ChosenMap look_up(const MapChoice& choice, Game game, Rules rules, const Context& context) {
    const Language& language = context.settings.language;
    if (choice.kind == MapChoice::Kind::file) {
        return of_entry(*context.tracks.at(choice.file), game, rules, language);
    }
    if (has_default_map(game)) {
        return {.draft = default_arena(ruleset_of(rules))->draft,
                .title = context.text(message_for("map.default", rules))};
    }
    if (const SharedEntry first = context.tracks.first_circuit();
        first && choice.kind == MapChoice::Kind::usual) {
        return of_entry(*first, game, rules, language);
    }
    const SharedTrack track = generate_map(choice.seed);
    return {track, {}, track->draft, title_of(track->draft, language)};
}

std::optional<MapChoice> where_it_is_now(const MapChoice& choice, Game game,
                                         const TrackLibrary& library) {
    if (choice.kind != MapChoice::Kind::file || file_exists(choice.file)) {
        return choice;
    }
    const SharedEntry moved = library.moved(choice.file, game);
    return moved ? std::optional{MapChoice{MapChoice::Kind::file, moved->path()}} : std::nullopt;
}

std::vector<MapChoice> map_choices(Game game, Rules rules, const TrackLibrary& library,
                                   Seed generated) {
    const std::vector<const TrackEntry*> entries = entries_for(game, rules, library);
    std::vector<MapChoice> choices(entries.size());
    std::ranges::transform(entries, choices.begin(), [=](const TrackEntry* entry) {
        return choice_of(entry, game, generated);
    });
    return choices;
}

MapChoice next_map(const MapChoice& current, int step, Game game, Rules rules,
                   const TrackLibrary& library, Seed generated) {
    const TrackEntry* entry = library.listed(current.file).get();
    return choice_of(next_in(entries_for(game, rules, library), entry, step), game, generated);
}

ChosenMap map_of(const RaceSetup& setup, const Context& context) {
    return {.track = setup.track, .draft = setup.map()->draft, .title = map_title(setup, context)};
}

std::string map_title(const RaceSetup& setup, const Context& context) {
    return setup.track ? title_of(setup.track->draft, context.settings.language)
                       : context.text(message_for("map.default", setup.rules));
}

void draw_map_card(Canvas& canvas, Rect area, const ChosenMap& map, int speed,
                   const Context& context) {
    canvas.panel(area, shorten(map.title, area.width - 6),
                 map.usable() ? Colour::frame : Colour::danger);
    const Rect inside = area.inset(1, 1);
    const Rect words = inside.inset(1, 0);
    if (const Problem* error = first_error(map.problems)) {
        canvas.write(words.row(1), context.text("map.broken"), {Colour::danger});
        canvas.write_lines({words.x, words.y + 3, words.width, words.height - 3},
                           shorten(context.text(error->in_full()), 300));
    } else if (map.draft) {
        const TrackDraft& draft = *map.draft;
        draw_thumbnail(canvas, {inside.x, inside.y, inside.width, thumbnail_size.height}, draft,
                       context.settings.theme.look);
        canvas.write(words.row(thumbnail_size.height), context.text(facts_of(map, speed)), {},
                     Align::centre);
        if (is_worth_naming(draft.author)) {
            canvas.write(words.row(thumbnail_size.height + 1),
                         shorten(context.text("map.author", draft.author), words.width),
                         {Colour::dim}, Align::centre);
        }
    }
}

} // namespace rally86
