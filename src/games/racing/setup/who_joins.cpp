#include "games/racing/setup/who_joins.hpp"

#include "core/text.hpp"
#include "games/racing/setup/names_screen.hpp"
#include "games/racing/storage/newcomers.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

/// A question that has to be answered, so going back gives its last answer.
class WhoJoinsDialog final : public Dialog {
public:
    WhoJoinsDialog(Context& context, const MenuItems& answers, const Message& question)
        : Dialog(context, Message{"newcomer.who.title"}, answers, question),
          last_answer_(answers.back().choose) {}

private:
    void go_back() override {
        Dialog::go_back();
        last_answer_();
    }

    Callback last_answer_;
};

/// One question after another, each of which holds the answers so far.
struct Joining {
    Context* context;
    Series series;
    Match line_up;
    StartSeries use;
    KnownDrivers known;

    /// True for a person who was in this seat already, but has yet to finish a race.
    bool is_seated_already(Seat seat) const { return series.first().people()[seat]; }

    MenuItem comes_back_item(CarId car, Seat seat, const Standing& row) const {
        Joining answered = *this;
        answered.known[car] = row.competitor;
        const auto* name = std::get_if<PersonName>(&series.roster().at(row.competitor).identity);
        const auto choose = [answered, car, seat, text = name != nullptr ? name->text() : ""] {
            set_name(answered.context->settings, seat, text);
            answered.ask_from(static_cast<int>(car) + 1);
        };
        return {Message{"newcomer.is_back", series.roster().name_of(row.competitor, *context),
                        Message{"count.points", row.points}},
                choose};
    }

    // The seat may still have the name of someone who has left.
    MenuItem is_new_item(CarId car, Seat seat) const {
        const auto choose = [answered = *this, car, seat] {
            std::string& name = answered.context->settings.names[seat];
            if (std::ranges::count(answered.series.roster().all(), Identity{PersonName{name}},
                                   &Competitor::identity) > 0) {
                name.clear();
            }
            answered.ask_from(static_cast<int>(car) + 1);
        };
        return {Message{"newcomer.is_new"}, choose};
    }

    void ask_from(int first_car) const {
        const Standings absent = absent_people(series.progress(), known);
        for (int index = first_car; index < line_up.setup.cars && !absent.empty(); ++index) {
            const CarId car = item(all_cars, index);
            const std::optional<Seat> seat = line_up.seat_of(car);
            if (!seat || known[car] || is_seated_already(*seat)) {
                continue;
            }
            MenuItems answers;
            for (const Standing& row : absent) {
                answers.push_back(comes_back_item(car, *seat, row));
            }
            answers.push_back(is_new_item(car, *seat));
            context->open(std::make_shared<WhoJoinsDialog>(
                *context, answers, Message{"newcomer.who", encode(sign_of(car))}));
            return;
        }
        use(series.with_drivers(line_up, known));
    }
};

} // namespace

void change_drivers(Context& context, const Series& series, const Match& line_up,
                    const StartSeries& use) {
    const KnownDrivers known = recognise_in_series(series.progress(), line_up, context.settings);
    Joining{&context, series, line_up, use, known}.ask_from(0);
}

} // namespace rally86
