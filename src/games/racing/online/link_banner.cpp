#include "games/racing/online/link_banner.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {

std::optional<LinkBanner> awaited_guest(const NetSession& session) {
    for (const MachineId guest : guest_machines) {
        const std::optional<MachineStatus>& status = session.roster()[guest];
        if (guest != session.me() && status && !status->away &&
            status->silence >= noticed_silence) {
            const Ticks left = takeover_silence - status->silence;
            const int seconds = std::max((left + ticks_per_second - 1) / ticks_per_second, 1);
            return LinkBanner{
                Message{"online.waiting_for", session.offered_race()->names_at(guest)},
                Message{"online.takeover_in", seconds}};
        }
    }
    return std::nullopt;
}

bool is_without_its_cars(const NetSession& session) {
    const SharedRace& race = *session.race();
    return race.countdown() == 0 && !race.confirmed().over() && !session.drives_own_cars();
}

} // namespace

std::optional<LinkBanner> banner_for(const NetSession& session, const std::string& menu_key) {
    if (!session.race() || session.race()->revealed().over() || session.race()->is_desynced()) {
        return std::nullopt;
    }
    const std::optional<MachineStatus>& own_status = session.roster()[session.me()];
    const bool unheard = own_status && !own_status->away && own_status->silence >= noticed_silence;
    if (session.host_silence() >= noticed_silence || unheard) {
        return LinkBanner{Message{"online.host_silent"}, Message{"online.menu_hint", menu_key}};
    }
    if (session.stage() == RaceStage::paused) {
        const std::string names = session.offered_race()->names_at(session.paused_by());
        return LinkBanner{Message{"online.paused_by", names},
                          Message{"online.paused_hint", menu_key}, Colour::accent};
    }
    if (auto banner = awaited_guest(session)) {
        return banner;
    }
    if (is_without_its_cars(session)) {
        return LinkBanner{.headline = Message{"online.rejoining"}, .colour = Colour::accent};
    }
    return std::nullopt;
}

void draw_banner(Canvas& canvas, const LinkBanner& banner, const Context& context) {
    constexpr int widest = screen_size.width - 8;
    const std::string headline = shorten(context.text(banner.headline), widest);
    const std::string hint = banner.hint ? shorten(context.text(*banner.hint), widest) : "";
    const int width = std::max(width_of(headline), width_of(hint));
    const Rect inside = whole_screen.centred({width, hint.empty() ? 1 : 3});
    canvas.panel(inside.inset(-3, -2), {}, banner.colour);
    canvas.write(inside, headline, {}, Align::centre);
    canvas.write(inside.row(2), hint, {Colour::dim}, Align::centre);
}

} // namespace rally86
