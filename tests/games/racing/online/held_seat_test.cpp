#include "games/racing/flow/flows.hpp"
#include "games/racing/online/evening.hpp"
#include "games/racing/online/held_seat.hpp"

namespace rally86 {

TEST_CASE("guests that share a settings folder each find their own ticket after a crash") {
    const Sandbox home;
    Store store{home.folders()};
    const Address host{"192.168.1.5"};
    for (const std::string second_name : {"", "Boris"}) {
        std::optional<HeldSeat> first{std::in_place, store, host, std::vector<std::string>{""}};
        first->keep(Ticket{1});
        std::optional<HeldSeat> second{std::in_place, store, host, std::vector{second_name}};
        CHECK_FALSE(second->ticket());
        second->keep(Ticket{2});

        first.emplace(store, host, std::vector<std::string>{""});
        CHECK(first->ticket() == Ticket{1});
        second.emplace(store, host, std::vector{second_name});
        CHECK(second->ticket() == Ticket{2});

        second.reset();
        first.emplace(store, host, std::vector<std::string>{""});
        second.emplace(store, host, std::vector{second_name});
        CHECK(std::set{first->ticket(), second->ticket()} ==
              std::set<std::optional<Ticket>>{Ticket{1}, Ticket{2}});
        CHECK((second_name.empty() || first->ticket() == Ticket{1}));
        first->give_up();
        second->give_up();
    }
    CHECK(store.take_notices().empty());
}

TEST_CASE("a guest that starts again at once after a crash gets its car back") {
    Evening evening;
    evening.host_by_computer(Event::rally, {});
    Session& guest = evening.join_by_computer();
    guest.wait_for("0:02");
    guest.kill_and_restart();
    const JoinOptions options{address_of({evening.host().network().ip}), {Level::normal}};
    guest.context().open(join_races(guest.context(), options));
    evening.wait(12);
    CHECK_SHOWS(guest, "0:1");
    CHECK_FALSE(evening.host().shows("Bot:"));
}

} // namespace rally86
