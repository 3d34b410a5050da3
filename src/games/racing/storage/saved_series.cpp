#include "games/racing/storage/saved_series.hpp"

#include "files/store/table.hpp"
#include "games/racing/storage/progress_json.hpp"

#include <limits>

namespace rally86 {

namespace {

using Saves = Table<SaveId, SavedSeries>;

constexpr Range save_numbers{1, std::numeric_limits<int>::max() - 1};

/// Format 1 has the venue and the pack in the name: "cup", "own/tour" or "network/own/tour".
SavedSeries read_old_save(std::string_view name, const Json& json) {
    constexpr std::string_view network = "network/";
    SavedSeries saved{.progress = read_old_progress(json)};
    if (name.starts_with(network)) {
        saved.venue = Venue::network;
        name.remove_prefix(network.size());
    }
    saved.pack = read_pack_id(name);
    const auto& old = std::get<OldProgress>(saved.progress);
    const auto has_other_cars = [&old](const OldLeg& leg) {
        return leg.results.size() != old.drivers.size();
    };
    require_shape(saved.pack || (name == "cup" && std::ranges::none_of(old.legs, has_other_cars)));
    return saved;
}

SavedSeries read_new_save(const Fields& fields) {
    Progress progress = read_progress(fields.json());
    const std::optional<PackId> pack = read_pack_id(fields.text("pack"));
    const auto is_of_another_event = [&pack](const Leg& leg) {
        return leg.terms.has_value() != pack.has_value();
    };
    require_shape(!progress.legs.empty() &&
                  std::ranges::none_of(progress.legs, is_of_another_event));
    return {.venue = fields.keyword("venue", Venue::home),
            .pack = pack,
            .progress = std::move(progress),
            .is_over = fields.flag("over", false)};
}

Saves::Entry read_save(const std::string& name, const Fields& fields) {
    SavedSeries saved = fields.find("venue") != nullptr ? read_new_save(fields)
                                                        : read_old_save(name, fields.json());
    const Event cup = fields.flag("party", false) ? Event::party : Event::cup;
    saved.event = saved.pack ? Event::championship : cup;
    saved.choices = read_choices(fields.inner("choices"), saved.event);
    const auto has_driver = [&saved](Seat seat) {
        return saved.choices.has_car_for(seat) &&
               saved.choices.seats[seat].player != Player::nobody;
    };
    if (std::ranges::count_if(all_seats, has_driver) < info_of(saved.event).least_drivers) {
        fill_needed_seats(saved.choices, saved.event);
    }
    if (!saved.pack && fields.inner("choices").find("cup") == nullptr) {
        saved.choices.cup = plan_of_old_cup(saved.races_run());
    }
    require_shape(saved.pack || saved.is_over || saved.races_run() < saved.choices.cup.races);
    throw_first_error(fields.problems());
    const std::optional<int> number = whole_number(Json(name), save_numbers);
    return {number ? SaveId{*number} : SaveId{name}, std::move(saved)};
}

/// An entry of format 1 is never changed but by a series that goes on from it.
std::string write_save(const SaveId& id, const SavedSeries& saved, Json& json) {
    json = progress_json(std::get<Progress>(saved.progress));
    json["venue"] = name_of(saved.venue);
    json["choices"] = choices_json(saved.choices);
    if (saved.pack) {
        json["pack"] = pack_id_text(*saved.pack);
    }
    if (saved.event == Event::party) {
        json["party"] = true;
    }
    if (saved.is_over) {
        json["over"] = true;
    }
    const int* number = std::get_if<int>(&id);
    return number != nullptr ? std::to_string(*number) : std::get<std::string>(id);
}

Saves saves_in(Store& store) {
    return {store,
            {.path = store.folders().saves() / "series.json", .section = "series", .version = 2},
            read_save,
            write_save};
}

/// Adds a series under a new id. It deletes the save that this replaces, and any finished save of
/// the same event.
SaveId add_save(Saves::Entries& saves, const SavedSeries& saved, const SaveSlot& slot) {
    const int* last = saves.empty() ? nullptr : std::get_if<int>(&saves.rbegin()->first);
    const int number = last != nullptr ? *last + 1 : save_numbers.least;
    std::erase_if(saves, [&](const auto& entry) {
        const SavedSeries& other = entry.second;
        return entry.first == slot.replaces ||
               (other.is_over && other.venue == saved.venue && other.event == saved.event &&
                other.pack == saved.pack);
    });
    saves.emplace(number, saved);
    return number;
}

void keep_the_longer(SavedSeries& stored, SavedSeries now) {
    if (stored.is_over || stored.races_run() > now.races_run()) {
        return;
    }
    if (stored.races_run() == now.races_run()) {
        std::get<Progress>(now.progress).restarts = std::max(now.restarts(), stored.restarts());
    }
    stored = std::move(now);
}

void write_series(Series& series, int restarts, Store& store) {
    // An earlier save stays until the first race of a new series is over.
    if (!series.save_slot() || series.legs().empty()) {
        return;
    }
    SaveSlot slot = *series.save_slot();
    const Pack* pack = series.schedule().pack();
    Progress progress = series.progress();
    progress.restarts = std::min(restarts, most_restarts);
    const SavedSeries saved{.venue = slot.venue,
                            .event = series.event(),
                            .pack = pack != nullptr ? std::optional{pack->id} : std::nullopt,
                            .choices = series.choices(),
                            .progress = std::move(progress),
                            .is_over = series.is_over()};
    const bool is_written = saves_in(store).update([&](Saves::Entries& saves) {
        if (const auto stored = slot.own ? saves.find(*slot.own) : saves.end();
            stored != saves.end()) {
            keep_the_longer(stored->second, saved);
        } else {
            slot = {.venue = slot.venue, .own = add_save(saves, saved, slot)};
        }
    });
    if (is_written) {
        series.save_in(slot);
    }
}

} // namespace

int SavedSeries::races_run() const {
    return std::visit([](const auto& either) { return count_of(either.legs); }, progress);
}

int SavedSeries::restarts() const {
    return std::visit([](const auto& either) { return either.restarts; }, progress);
}

std::map<SaveId, SavedSeries> load_saves(Store& store) {
    return saves_in(store).load();
}

void delete_save(Store& store, const SaveId& id) {
    saves_in(store).update([&id](Saves::Entries& saves) { saves.erase(id); });
}

void save_series(Series& series, Store& store) {
    write_series(series, series.progress().restarts, store);
}

void save_race_begun(Series& series, Store& store) {
    write_series(series, series.progress().restarts + 1, store);
}

} // namespace rally86
