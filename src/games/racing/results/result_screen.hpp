#pragma once

#include "games/racing/play/result.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// What can follow a race.
struct Sequel {
    /// The first choice.
    MenuItem again;
    /// Those that come after the original's three.
    MenuItems others = {};
    /// The question to ask before leaving, if that would lose something.
    std::optional<Message> warning = {};
};

/// The choices of those who set the series up.
Sequel sequel_of(const Series& series, std::function<void()> again, std::function<void()> next_map,
                 std::function<void()> set_up);

/// The winner, the figures, the original's three choices and some more, beside the finish.
class ResultScreen final : public MenuScreen {
public:
    ResultScreen(Context& context, Result result, Sequel sequel);

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void point(const MouseSignal& mouse) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    MenuItems items() override;
    void celebrate(Canvas& canvas) const;
    void go_to_title();
    void ask_to_quit();
    Rect menu_area() const override;
    /// No choice is taken until the race's keys have been quiet for half a second.
    bool ready() const { return quiet_ >= ticks_per_second / 2; }

    Result result_;
    Sequel sequel_;
    Rect box_;
    Ticks quiet_ = 0;
    /// How long the celebration has lasted.
    Ticks age_ = 0;
    bool kept_ = false;
};

} // namespace rally86
