#include "games/racing/online/offers.hpp"

#include "core/text.hpp"
#include "files/formats/house_json.hpp"
#include "files/formats/replay_file.hpp"
#include "games/racing/maps/pack_card.hpp"
#include "games/racing/series/cup.hpp"
#include "games/racing/storage/progress_json.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

/// No screen of a guest has room for more of a map's name.
constexpr int longest_sent_title = 36;

/// The progress with nothing that only the host may know, or needs to.
Progress as_guests_see_it(Progress progress) {
    for (const Competitor& competitor : std::vector{progress.roster.all()}) {
        progress.roster.at(competitor.id).control = Remote{competitor.identity};
    }
    for (Leg& leg : progress.legs) {
        leg = {leg.kind, {}, shorten(leg.title, longest_sent_title), leg.finishes};
    }
    if (progress.drawn) {
        progress.drawn = {.map = {}, .kind = progress.drawn->kind};
    }
    return progress;
}

std::string series_text(const Series& series) {
    Json json = series.schedule().has_standings()
                    ? progress_json(as_guests_see_it(series.progress()))
                    : Json::object();
    // A name alone would not tell a guest that a driver is the computer.
    for (const CarId car : first_cars(series.match().setup.cars)) {
        if (const Identity driver = identity_of(series.match().entrants[car]); !is_person(driver)) {
            json["computers"][std::string{name_of(car)}] = identity_json(driver);
        }
    }
    if (const Pack* pack = series.schedule().pack()) {
        json["pack"]["title"] = shorten(pack->title, screen_size.width);
        if (!series.is_over()) {
            json["pack"]["house"] = house_json(series.house_rules_ahead());
        }
        for (const PackRace& race : pack->races) {
            json["pack"]["races"].push_back(shorten(race.title, longest_sent_title));
        }
    }
    if (const CupPlan* plan = series.schedule().cup_plan()) {
        json["cup"] = cup_plan_json(*plan);
        json["party"] = series.event() == Event::party;
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A host's championship as a guest knows it, which is by its name, the names of its races, and the
/// house rules of the next one.
class AnnouncedChampionship final : public Schedule {
public:
    explicit AnnouncedChampionship(const Json& json)
        : title_(harmless(json.at("title").get<std::string>())) {
        Problems ignored;
        house_ = read_house({json, ignored}).value_or(house_);
        for (const Json& title : json.at("races")) {
            races_.push_back(harmless(title.get<std::string>()));
        }
    }

    bool is_over(const Series& series) const override {
        return series.legs().size() >= races_.size();
    }
    bool has_standings() const override { return true; }
    Message title() const override { return Message::literal(title_); }
    std::vector<std::string> race_titles() const override { return races_; }
    HouseRules house_rules_in(int /*race*/, const RaceSetup& /*chosen*/) const override {
        return house_;
    }
    void draw_card(Canvas& canvas, Rect area, const Context& context) const override {
        canvas.panel(area, shorten(title_, area.width - 6));
        draw_race_titles(canvas, area.inset(2, 2), races_, area.width - 4, context);
    }

private:
    std::string title_;
    std::vector<std::string> races_;
    HouseRules house_;
};

/// The series that an offer's text tells of, unless it makes no sense.
std::optional<Series> read_series(const std::string& text, Match match) {
    Progress progress;
    Event event = Event::cup;
    SharedSchedule schedule;
    try {
        const Json json = parse_json(text);
        Problems ignored;
        const Fields computers = Fields{json, ignored}.inner("computers");
        for (const CarId car : all_cars) {
            if (match.is_remote(car) && computers.find(name_of(car)) != nullptr) {
                match.entrants[car] = Remote{read_identity(computers.inner(name_of(car)))};
            }
        }
        if (!json.contains("pack") && !json.contains("cup")) {
            return Series{match};
        }
        progress = read_progress(json);
        if (json.contains("pack")) {
            event = Event::championship;
            schedule = std::make_shared<AnnouncedChampionship>(json.at("pack"));
        } else {
            event = json.value("party", false) ? Event::party : Event::cup;
            schedule = std::make_shared<Cup>(event, read_cup_plan({json.at("cup"), ignored}),
                                             match.setup.rules);
        }
    } catch (const Json::exception&) {
        return std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
    const KnownDrivers known = holders_of_cars(progress.roster, match.setup.cars);
    return Series{event, schedule, match, std::move(progress), known};
}

} // namespace

Offer offer_of(const Series& series, const CarOwners& owners, const Context& context) {
    const Match& match = series.match();
    return {.replay = replay_text({match.setup, driver_names(match, context)}),
            .owners = owners,
            .series = series_text(series)};
}

bool send_offer(Host& host, const Offer& offer, Context& context) {
    try {
        host.offer(offer);
        return true;
    } catch (const Failure& failure) {
        context.notify(failure.message());
        return false;
    }
}

Series series_of(const OfferedRace& offered_race, MachineId me, const std::vector<Entrant>& players,
                 const std::optional<Path>& record_to) {
    Match match{.setup = offered_race.start.setup,
                .names = offered_race.start.names,
                .record_to = record_to};
    auto player = players.begin();
    for (const CarId car : all_cars) {
        const bool here = offered_race.offer.owners[car] == me && player != players.end();
        match.entrants[car] = here ? *player++ : Remote{PersonName{match.names[car]}};
    }
    if (offered_race.offer.series.empty()) {
        return Series{match};
    }
    std::optional<Series> series = read_series(offered_race.offer.series, match);
    if (!series || (offered_race.offer.begins && series->is_over())) {
        throw Failure{"net.bad_offer"};
    }
    return std::move(*series);
}

} // namespace rally86
