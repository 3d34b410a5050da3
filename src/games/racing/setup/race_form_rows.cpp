#include "core/text.hpp"
#include "games/racing/results/daily_result.hpp"
#include "games/racing/setup/house_menu.hpp"
#include "games/racing/setup/map_picker.hpp"
#include "games/racing/setup/names_screen.hpp"
#include "games/racing/setup/pack_list.hpp"
#include "games/racing/setup/race_form.hpp"

namespace rally86 {

// The rows that a schedule asks of a `RaceForm`.

MenuItem RaceForm::map_item() {
    const auto step_through = [this](int step) {
        const Seed seed = choices_.map.kind == MapChoice::Kind::generated ? choices_.map.seed
                                                                          : context_->fresh_seed();
        choose_map(next_map(choices_.map, step, info().game, rules(), context_->tracks, seed));
    };
    const auto pick = [this] {
        context_->open(std::make_shared<MapPicker>(
            *context_, info().game, rules(), choices_.speed, choices_.map,
            [this](const MapChoice& map) { choose_map(map); }));
    };
    return {.label = Message{"setup.map"},
            .choose = pick,
            .value = Message::literal(shorten(schedule_->map()->title, 20)),
            .adjust = step_through,
            .description = Message{"setup.map.note"}};
}

MenuItem RaceForm::mode_item() {
    const std::vector<RaceMode> modes = modes_for(info().game, ruleset_of(rules()));
    // The row stays, so that a change of rules does not move the cursor.
    if (modes.size() == 1) {
        return {.label = Message{"setup.mode"},
                .value = Message::literal("—"),
                .description = Message{"setup.mode.none"}};
    }
    const auto step_through = [this, modes](int step) {
        choices_.mode = next_in(modes, kind().mode, step);
        choices_.goal.reset();
        reload();
    };
    return {.label = Message{"setup.mode"},
            .value = message_for("setup.mode", kind().mode),
            .adjust = step_through,
            .description = message_for("setup.mode.note", kind())};
}

MenuItem RaceForm::pack_item() {
    const auto step_through = [this](int step) {
        const TrackLibrary& tracks = context_->tracks;
        if (const TrackFolder* current = find_pack(choices_.pack, tracks)) {
            choices_.pack = next_in(packs_in(tracks), current, step)->path;
            reload();
        }
    };
    const auto pick = [this] {
        context_->open(
            std::make_shared<PackList>(*context_, choices_.pack, [this](const Path& folder) {
                choices_.pack = folder;
                has_chosen_pack_ = true;
                reload();
            }));
    };
    return {.label = Message{"setup.pack"},
            .choose = pick,
            .value = Message::literal(shorten(schedule_->pack()->title, 20)),
            .adjust = step_through,
            .description = Message{"setup.pack.note"}};
}

MenuItem RaceForm::races_item() {
    int& races = choices_.cup.races;
    return {.label = Message{"setup.races"},
            .value = Message::literal(std::to_string(races)),
            .adjust = [&races](int step) { races = next_in(cup_lengths, races, step); },
            .description = Message{"setup.races.note"}};
}

MenuItem RaceForm::kinds_item() {
    const RaceKind kind = item(all_modes(), kind_in_view_).kind;
    std::set<RaceKind>& left_out = choices_.cup.left_out;
    const auto toggle = [this, kind, &left_out] {
        if (left_out.contains(kind)) {
            left_out.erase(kind);
        } else if (left_out.size() + 1 < all_modes().size()) {
            left_out.insert(kind);
        } else {
            context_->refuse("setup.kinds.last");
        }
    };
    const auto step_through = [this](int step) {
        kind_in_view_ = wrap(kind_in_view_ + step, count_of(all_modes()));
    };
    const bool is_offered = !unsuitable_mode(kind, rules());
    return {.label = Message{"setup.kinds"},
            .choose = toggle,
            .value = Message{left_out.contains(kind) ? "setup.kinds.out" : "setup.kinds.in",
                             message_for("game", kind)},
            .adjust = step_through,
            .description = Message{is_offered ? "setup.kinds.note" : "setup.mode.none"}};
}

MenuItem RaceForm::item_for(SetupRow row) {
    const Ticks turn = turn_ticks(choices_.speed);
    const int turns_in_ten_seconds = (10 * ticks_per_second + turn / 2) / turn;
    switch (row) {
    case SetupRow::map: return map_item();
    case SetupRow::mode: return mode_item();
    case SetupRow::pack: return pack_item();
    case SetupRow::races: return races_item();
    case SetupRow::kinds: return kinds_item();
    case SetupRow::house: return house_item(*context_, choices_.house, rules());
    case SetupRow::names: return names_item(*context_, match().people());
    case SetupRow::speed:
        return with_description(
            number_item("setup.speed", choices_.speed, speeds),
            Message{"setup.speed.note", turns_in_ten_seconds / 10, turns_in_ten_seconds % 10});
    case SetupRow::rules:
        return with_description(
            choice_item("setup.rules", choices_.rules),
            has_unchecked_laps() ? about() : message_for("setup.rules.note", choices_.rules));
    case SetupRow::goal:
        return {.label = message_for("setup.goal", kind()),
                .value = Message::literal(std::to_string(goal())),
                .adjust = [this](int step) { choices_.goal = goals.cycle(goal(), step); },
                .description = message_for("setup.goal.note", kind())};
    case SetupRow::copy_result: break;
    }
    return copy_result_item(match().setup, *context_);
}

MenuItems RaceForm::items() {
    MenuItems entries;
    for (const SetupRow row : schedule_->rows()) {
        if (!info().solo ||
            (row != SetupRow::rules && row != SetupRow::house && row != SetupRow::mode)) {
            entries.push_back(item_for(row));
            entries.back().apart = entries.size() == 1;
        }
    }
    return entries;
}

} // namespace rally86
