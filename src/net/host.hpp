#pragma once

#include "net/join_gate.hpp"
#include "net/net_session.hpp"

namespace rally86 {

/// A guest that has been let in, as the host knows it.
struct Member {
    Ticket ticket = {};
    std::vector<std::string> names;
    PeerId peer = {};
    Wish wish = Wish::drive;
    Link link = {};
    bool ready = false;
    /// It counts as disconnected until it sends again and has caught up.
    bool away = false;

    /// The numbers of the offer that it has, and of the last that was sent on this connection.
    int has_offer = 0;
    int sent_offer = 0;
    /// An offer that it is not to get: one with no car for it, or a race that it has finished.
    int skipped_offer = 0;
    Ticks until_next_offer = 0;
    Ticks until_next_roster = 0;

    /// Its state in the race that is under way.
    struct Part {
        Lease lease = {};
        /// Its latest report.
        GuestReport report = {};
        /// The inputs of other machines' cars that it has been sent at least once.
        int inputs_sent = 0;
        /// For how long the race has been waiting for it.
        Ticks holding_up = 0;
        /// The sum of its recent waits, in ticks. It decays slowly, so many short waits add up.
        double time_lost = 0;
        /// It has lost its cars by such waits, and gets them back only on a steady link.
        bool was_too_slow = false;
        /// The times that it has lost its cars by sending frames but no inputs.
        int stalls = 0;
    } part = {};
};

/// The machine that the others connect to. It relays their inputs, and decides the set-up, the
/// pauses and who is dropped.
class Host final : public NetSession {
public:
    explicit Host(std::unique_ptr<Transport> transport);

    void tick() override;
    void say_goodbye(Parting parting) override;
    void set_paused(bool paused) override { pause(paused, MachineId::host); }

    void answer_at(Ipv4 own_address) { transport_->answer_at(own_address); }
    void set_free_seats(FreeSeats free_seats) { free_seats_ = free_seats; }
    std::vector<JoinRequest> requests() const { return gate_.requests(); }
    /// Grants a join request, if its peer is still connected and there is room for it.
    std::optional<MachineId> admit(Ticket ticket);
    void refuse(Ticket ticket) { gate_.refuse(ticket); }
    /// In a race, the computer takes the guest's cars.
    void remove(MachineId guest, Answer why);
    /// Frees a guest's place and drops its connection, without telling it. It may ask again.
    void disconnect(MachineId guest);
    std::vector<MachineId> guests() const;
    const std::optional<Member>& member(MachineId guest) const { return members_[guest]; }

    /// Shows the guests a race, or begins it, once they have seen the end of the last. The host
    /// sets its number and input delay. Throws a `Failure` if the map cannot be sent.
    void offer(Offer offer);
    /// Stops a race that is under way, and withdraws an offer that has not been made yet.
    void call_off();
    bool is_racing() const;

    /// What the person at the host should be told, since the last call.
    std::vector<Message> take_news() { return std::exchange(news_, {}); }

private:
    // In host.cpp: guests, and what is sent to them.
    /// The guests that have cars in the offered race. Only they can hold it up.
    std::vector<MachineId> driving_guests() const;
    /// The bytes a second that may go to a guest.
    int share_of(MachineId guest) const;
    /// A place that no guest has, and that has no car in a race that is offered or waits to be.
    std::optional<MachineId> free_place() const;
    std::vector<PeerId> seated_peers() const;
    void receive(const Arrival& arrival);
    void receive_unseated(const Arrival& arrival);
    /// Returns false if the message makes no sense from this guest.
    bool receive_from_member(MachineId guest, const Packet& packet);
    void expel(MachineId guest);
    void check_silence(MachineId guest);
    void update_roster();
    /// A guest is told only of the machines that race, and of itself.
    MachineRoster roster_for(MachineId guest) const;
    void send_offer(MachineId guest);
    void send_frame(MachineId guest);

    // In host_race.cpp: the race.
    bool may_begin_next() const;
    void begin(OfferedRace next);
    Ticks worst_latency(const CarOwners& owners) const;
    Ticks worst_latency() const { return worst_latency(offered_race().value().offer.owners); }
    Ticks input_delay(const CarOwners& owners) const;
    void pause(bool paused, MachineId by);
    /// Returns false if no honest guest could have sent the report.
    bool receive_report(MachineId guest, const GuestReport& report);
    bool has_caught_up(const Member& member) const;
    void take_over(MachineId guest);
    void hand_back(MachineId guest);
    bool have_all_people_finished() const;
    void run_race();
    Urgency urgency_for(MachineId guest) const;
    int inputs_of_others(MachineId guest) const;
    HostReport report_for(const Member& member, bool with_sync_check) const;

    std::unique_ptr<Transport> transport_;
    JoinGate gate_;
    FreeSeats free_seats_;
    PerMachine<std::optional<Member>> members_;
    std::vector<Message> news_;
    /// The offer that waits for the guests to finish the last race.
    std::optional<OfferedRace> next_;
    Ticks since_race_ended_ = 0;
    Ticks until_version_news_ = 0;
};

} // namespace rally86
