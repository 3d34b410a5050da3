#pragma once

#include "games/racing/series/match.hpp"
#include "net/net_session.hpp"

namespace rally86 {

/// Why a network race is standing still, for the middle of the screen.
struct LinkBanner {
    Message headline;
    std::optional<Message> hint = {};
    Colour colour = Colour::danger;

    friend bool operator==(const LinkBanner&, const LinkBanner&) = default;
};

/// Returns nullopt if all is well. `menu_key` names the key that opens the race's menu.
std::optional<LinkBanner> banner_for(const NetSession& session, const std::string& menu_key);

void draw_banner(Canvas& canvas, const LinkBanner& banner, const Context& context);

} // namespace rally86
