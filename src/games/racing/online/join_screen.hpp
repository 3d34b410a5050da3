#pragma once

#include "games/racing/online/network_choices.hpp"
#include "net/discovery.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

struct JoinOptions {
    Address host;
    /// Who drives at this machine.
    std::vector<Entrant> players = {Seat::first};
    std::optional<Path> record_to = {};
    /// A failure to get a seat also sets the exit status.
    bool from_command_line = false;
    Wish wish = Wish::drive;
    /// Without it, the ticket is the one that is stored for this host, or else a new one.
    std::optional<Ticket> ticket = {};
};

/// The games on the local network, an address to type, and who is at this machine.
class JoinScreen final : public MenuScreen {
public:
    JoinScreen(Context& context, std::function<void(JoinOptions)> on_join);

    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"network"}; }

private:
    MenuItems items() override;
    Rect menu_area() const override { return {9, 3, 60, 0}; }
    MenuItem game_item(const FoundGame& game);
    MenuItem people_item();
    /// The rows that the list of games takes.
    int listed() const;
    People people() const;
    void type_address(const std::string& initial);
    void join_typed(const Address& address);
    void join(const Address& address);

    std::function<void(JoinOptions)> on_join_;
    NetworkChoices remembered_;
    /// There is none if the system refuses a socket.
    std::optional<GameFinder> finder_;
};

} // namespace rally86
