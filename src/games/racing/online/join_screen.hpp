#pragma once

#include "games/racing/online/remembered.hpp"
#include "net/discovery.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The games on the local network, an address to type, and who is at this machine.
class JoinScreen final : public MenuScreen {
public:
    explicit JoinScreen(Context& context);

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
    void type_address(const std::string& initial);
    void join_typed(const Address& address);
    void join(const Address& address);

    Remembered remembered_;
    /// There is none if the system refuses a socket.
    std::optional<GameFinder> finder_;
};

} // namespace rally86
