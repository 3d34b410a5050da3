#pragma once

#include "net/connector.hpp"
#include "net/net_session.hpp"
#include "net/protocol/codec.hpp"

namespace rally86 {

/// A machine that joins a host. It reconnects by itself whenever the host falls silent.
class Guest final : public NetSession {
public:
    /// `names` has one for each person here. A ticket that the host knows brings back its seats.
    Guest(Network& network, Address host, std::vector<std::string> names, Ticket ticket,
          Wish wish = Wish::drive);

    void tick() override;
    void say_goodbye(Parting parting) override;
    void set_paused(bool paused) override;
    Ticks host_silence() const override { return silence_; }

    const Address& address() const { return address_; }
    Ticket ticket() const { return hello_.ticket; }
    Wish wish() const { return hello_.wish; }
    /// True once the host has let it in, to drive or to watch.
    bool is_seated() const { return hello_.returning; }
    /// The host's latest answer, unless a frame has come since.
    std::optional<Answer> answer() const { return answer_; }
    /// Why the session has ended, or nullopt while it goes on.
    const std::optional<Message>& ending() const { return ending_; }

    /// The roster shows the flag until the next race begins.
    void set_ready(bool ready) { ready_ = ready; }
    bool is_ready() const { return ready_; }

private:
    // In guest.cpp: the connection to the host.
    Message timeout_message() const;
    Message high_latency_message() const;
    void resolve_host();
    void keep_connected();
    std::optional<PeerId> host_peer() const;
    void receive(const Arrival& arrival);
    void receive_reply(const Reply& reply);
    void receive_frame(const HostFrame& frame);
    void receive_offer(Offer offer);
    void send();

    // In guest_race.cpp: the race.
    void receive_report(const HostReport& report);
    void run_race();
    GuestReport report() const;
    Urgency urgency() const;

    Network& network_;
    Address address_;
    std::future<std::optional<Ipv4>> looked_up_;
    std::optional<Endpoint> host_;
    Hello hello_;
    std::optional<Answer> answer_;
    std::optional<Message> ending_;
    bool ready_ = false;
    Link link_;
    Ticks silence_ = 0;
    Connector connector_;
    /// How many connections the host has refused for their latency.
    int slow_connections_ = 0;
    /// The times that the host has said that another machine has its ticket.
    int refusals_of_ticket_ = 0;

    /// One connection to the host.
    struct ConnectionState {
        std::unique_ptr<Transport> transport;
        /// The time since it was made, or since the last message on it.
        Ticks silence = 0;
        Ticks until_next_hello = 0;
        bool answered = false;
        /// A frame has arrived on it, so the host has recognised this guest.
        bool seated = false;
    } connection_;

    /// This guest's state in the race that is under way.
    struct Part {
        std::optional<Lease> lease = {};
        PauseRequest pause = {};
        Ticks worst_latency = 0;
        /// For each car, the turn after the last input that has been sent.
        PerCar<int> sent_until = {};
    } part_;
};

} // namespace rally86
