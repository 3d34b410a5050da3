#pragma once

#include "games/racing/series/series.hpp"
#include "net/guest.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// What a guest sees between races: the wait for a seat, and then the host's lobby or standings.
class GuestScreen final : public MenuScreen {
public:
    /// `guest` must outlive it.
    GuestScreen(Context& context, Guest& guest, Callback on_leave)
        : MenuScreen(context), guest_(guest), on_leave_(std::move(on_leave)) {}

    void show(const Series& series);

    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"network"}; }

private:
    void go_back() override { on_leave_(); }
    MenuItems items() override;
    Rect menu_area() const override;
    bool shows_standings() const {
        return series_ && series_->schedule().has_standings() && !series_->legs().empty();
    }
    Message status() const;
    void draw_lobby(Canvas& canvas) const;

    Guest& guest_;
    Callback on_leave_;
    /// There is none until the host has made an offer.
    std::optional<Series> series_;
    ChosenMap map_;
};

} // namespace rally86
