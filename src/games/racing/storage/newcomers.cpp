#include "games/racing/storage/newcomers.hpp"

#include "core/text.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

/// The dialog offers no more, the best first.
constexpr int most_absent_offered = 8;

/// A driver of the new line-up.
struct LinedUp {
    Identity identity;
    Entrant control;
    /// True if a competitor who has a car is in that seat already.
    bool was_seated = false;
};

bool is_nameless(const Identity& identity) {
    return std::holds_alternative<Seat>(identity);
}

bool is_same_guest(const LinedUp& driver, const Competitor& competitor) {
    const auto* now = std::get_if<Remote>(&driver.control);
    const auto* then = std::get_if<Remote>(&competitor.control);
    return now != nullptr && then != nullptr && now->key && now->key == then->key &&
           (driver.identity == competitor.identity ||
            (is_nameless(driver.identity) && is_nameless(competitor.identity)));
}

bool is_unchanged(const LinedUp& driver, const Competitor& competitor) {
    return !std::holds_alternative<Remote>(driver.control) &&
           driver.control == competitor.control && driver.identity == competitor.identity;
}

bool has_same_name(const LinedUp& driver, const Competitor& competitor) {
    return std::holds_alternative<PersonName>(driver.identity) &&
           driver.identity == competitor.identity;
}

/// The person in that seat had no name, and may have given one since.
bool has_seat_of_nameless(const LinedUp& driver, const Competitor& competitor) {
    return std::holds_alternative<Seat>(driver.control) && driver.control == competitor.control &&
           is_nameless(competitor.identity);
}

/// The competitors who have raced, were set up, and have no car in the new line-up so far.
std::vector<Competitor> unclaimed(const Progress& progress, const KnownDrivers& known) {
    std::vector<Competitor> competitors = progress.roster.all();
    std::erase_if(competitors, [&](const Competitor& competitor) {
        return competitor.from_pack || !progress.has_raced(competitor.id) ||
               contains(known.values, competitor.id);
    });
    return competitors;
}

/// One question after another, each of which holds the answers so far.
struct Questions {
    Context* context;
    Progress progress;
    Match line_up;
    std::function<void(const KnownDrivers&)> use;
    KnownDrivers known;

    MenuItem take_over_item(CarId car, const Standing& row) const {
        Questions answered = *this;
        answered.known[car] = row.competitor;
        const Message won{"count.points", row.points};
        return {
            Message{"newcomer.take_over", progress.roster.name_of(row.competitor, *context), won},
            [answered, car] { answered.ask_from(static_cast<int>(car) + 1); }};
    }

    void ask_from(int first_car) const {
        const Standings rows = absent_people(progress, known);
        for (int index = first_car; index < line_up.setup.cars && !rows.empty(); ++index) {
            const CarId car = item(all_cars, index);
            if (known[car] || !is_person(identity_of(line_up.entrants[car]))) {
                continue;
            }
            MenuItems items{{Message{"newcomer.from_nothing"},
                             [answered = *this, index] { answered.ask_from(index + 1); }}};
            for (const Standing& row : rows) {
                items.push_back(take_over_item(car, row));
            }
            const std::string name = driver_name(line_up, car, *context);
            context->open(std::make_shared<Dialog>(
                *context, Message{"newcomer.title"}, std::move(items),
                Message{"newcomer.question", encode(sign_of(car)) + ' ' + name}));
            return;
        }
        use(known);
    }
};

using Likeness = bool (*)(const LinedUp&, const Competitor&);

bool has_stayed(const LinedUp& driver, const Competitor& competitor) {
    return !std::holds_alternative<Remote>(driver.control) && competitor.car &&
           driver.control == competitor.control;
}

/// Someone who has stayed has picked a competitor's name, so the points go with the name.
bool has_taken_name(const LinedUp& driver, const Competitor& competitor) {
    return driver.was_seated && has_same_name(driver, competitor);
}

bool is_same_rival(const LinedUp& driver, const Competitor& competitor) {
    return !is_person(driver.identity) && driver.control == competitor.control;
}

bool is_guest_of_same_name(const LinedUp& driver, const Competitor& competitor) {
    return std::holds_alternative<Remote>(driver.control) && has_same_name(driver, competitor);
}

/// The more certain `tests` come first.
KnownDrivers recognise_by(std::initializer_list<Likeness> tests, const Progress& progress,
                          const Match& line_up, const Settings& settings) {
    const auto driver_of = [&](CarId car) {
        LinedUp driver{identity_of(line_up.entrants[car], settings), line_up.entrants[car]};
        driver.was_seated = std::ranges::any_of(progress.roster.all(), [&](const Competitor& each) {
            return has_stayed(driver, each);
        });
        return driver;
    };
    const auto cars = first_cars(line_up.setup.cars);
    KnownDrivers known;
    for (const Likeness matches : tests) {
        for (const CarId car : cars) {
            std::vector<Competitor> found = unclaimed(progress, known);
            std::erase_if(found,
                          [&](const Competitor& other) { return !matches(driver_of(car), other); });
            if (known[car] || found.empty()) {
                continue;
            }
            const auto claims = std::ranges::count_if(cars, [&](CarId other) {
                return !known[other] && matches(driver_of(other), found.front());
            });
            // Two rivals of one level are alike, so they keep their order. Two people are not.
            if ((found.size() == 1 && claims == 1) || !is_person(found.front().identity)) {
                known[car] = found.front().id;
            }
        }
    }
    return known;
}

} // namespace

KnownDrivers recognise(const Progress& progress, const Match& line_up, const Settings& settings) {
    return recognise_by({is_same_guest, is_unchanged, has_same_name, has_seat_of_nameless},
                        progress, line_up, settings);
}

KnownDrivers recognise_in_series(const Progress& progress, const Match& line_up,
                                 const Settings& settings) {
    return recognise_by(
        {is_same_guest, has_taken_name, has_stayed, is_same_rival, is_guest_of_same_name}, progress,
        line_up, settings);
}

Standings absent_people(const Progress& progress, const KnownDrivers& known) {
    const std::vector<Competitor> competitors = unclaimed(progress, known);
    Standings table = standings_of(progress);
    std::erase_if(table, [&](const Standing& row) {
        const auto found = std::ranges::find(competitors, row.competitor, &Competitor::id);
        return found == competitors.end() || !is_person(found->identity);
    });
    table.resize(std::min<std::size_t>(table.size(), most_absent_offered));
    return table;
}

void ask_about_newcomers(Context& context, const Progress& progress, const Match& line_up,
                         std::function<void(const KnownDrivers&)> use) {
    const KnownDrivers known = recognise(progress, line_up, context.settings);
    Questions{&context, progress, line_up, std::move(use), known}.ask_from(0);
}

} // namespace rally86
