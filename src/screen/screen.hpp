#pragma once

#include "input/input.hpp"
#include "screen/context.hpp"
#include "screen/shortcut.hpp"
#include "ui/canvas.hpp"

namespace rally86 {

/// What F1 shows for a screen, above its keys.
struct Help {
    /// The page is the strings "help.TOPIC.title" and "help.TOPIC".
    std::string_view topic;
    /// Draws an example in the top right of the page, if it is set.
    std::function<void(Canvas&, Rect)> picture = {};
    /// Stands in for "help.TOPIC" where that has blanks to fill.
    std::optional<Message> body = {};
    /// Who steers on the screen. Their keys win over its shortcuts, which are then not listed.
    People steering = {};
    /// Draws under the text, in the room that it leaves, if it is set.
    std::function<void(Canvas&, Rect)> legend = {};
};

/// How a screen treats a gamepad that takes a seat.
enum class Seating : std::uint8_t {
    /// A seat is announced. Only the first player's first press does anything more.
    menu,
    /// People are joining, so no first press does anything more.
    joining,
    /// Cars or snakes are moving: every press counts, and nothing may open over it unasked.
    live,
    /// One person plays with any device, so seats are not announced.
    solo,
    /// A gamepad is being set up, so no press takes a seat.
    setting_up
};

/// How the application presents a screen.
struct Traits {
    /// It is drawn over the screen below.
    bool overlay = false;
    /// The menus' tune plays. An overlay leaves that to the screen below.
    bool tune = true;
    /// Letters are typed on it, so none is a shortcut.
    bool typing = false;
    /// The pointer draws on it. So the right button does not go back, and a finger acts at once.
    bool drawing = false;
    /// Other machines depend on its ticks coming on time, even when nothing moves on it.
    bool punctual = false;
    /// `live` and `solo` hold for the screens above it too.
    Seating seating = Seating::menu;
};

/// A line of text that is being entered.
struct TextField {
    std::string text;
    /// The most letters that it takes.
    int longest = 0;
};

inline constexpr Rect bottom_row = whole_screen.row(screen_size.height - 1);

/// One thing on the stack of screens. Only the top one gets input.
///
/// In each tick, each press is offered to `take` and then to `shortcuts`, and each mouse event goes
/// to `point`. Then the top screen's `update` runs, and then every screen's `tick`. The stack is
/// brought up to date after each press, each mouse event and the `update`, and after the last
/// `tick`. So a screen that has closed gets no more input.
class Screen {
public:
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// The screen has just been put on the stack, and may now open others over itself.
    virtual void enter() {}
    /// Brings what the screen shows up to date with its state, such as a menu's items. It runs on
    /// the top screen after each press and each tick.
    virtual void refresh() {}
    /// The screen's one table of keys, as it stands now. Asking for it changes nothing.
    virtual Shortcuts shortcuts() = 0;
    /// Handles a player's own keys, and typing. Returns true to keep the press from the shortcuts.
    virtual bool take(const Press& /*press*/) { return false; }
    /// Handles one move, click or turn of the wheel.
    virtual void point(const MouseSignal& /*mouse*/) {}
    /// Runs once in each tick while the screen is on top, with the keys that are held.
    virtual void update(const Input& /*input*/) {}
    /// Runs once in each tick, even under other screens.
    virtual void tick() {}
    /// Runs on the top screen before a frame is drawn, with the part of a tick that has passed
    /// since the last one. It is for moving sprites evenly, whatever the display's rate is.
    virtual void interpolate(double /*part_of_tick*/) {}
    virtual void draw(Canvas& canvas) const = 0;
    /// True if the last tick changed nothing that `draw` shows, which spares a costly screen's
    /// drawing.
    virtual bool stood_still() const { return false; }
    /// The screen's own tune and engines, if it has any. They go on under the screens above it.
    virtual std::optional<Soundscape> soundscape() const { return std::nullopt; }
    /// Returns nullopt to use the help of the screen below.
    virtual std::optional<Help> help() const { return std::nullopt; }

    /// For a platform that edits text in a field of its own, as a phone's keyboard needs.
    virtual std::optional<TextField> text_field() const { return std::nullopt; }
    virtual void set_text(std::string_view /*text*/) {}

    /// The seats that a new gamepad should take before any other.
    virtual std::vector<Seat> seats_for_gamepads() const { return {}; }

    /// Whether the application draws the table of keys on the bottom row.
    virtual bool shows_key_row() const { return true; }

    /// The window has lost the focus or a player's gamepad, or help is about to cover the screen.
    virtual void interrupt() {}
    /// Runs twice a second, even under other screens: the time to store what a kill must not lose.
    virtual void autosave() {}
    /// The program may now end with no warning, or may go on, as when a browser's tab is hidden.
    /// This is the time to store what `leave` would.
    virtual void suspend() { autosave(); }
    /// The screen is closing, for whatever reason: the time to save.
    virtual void leave() {}

    Traits traits() const { return traits_; }

protected:
    explicit Screen(Context& context, Traits traits = {}) : context_(&context), traits_(traits) {}

    Context& context() const { return *context_; }

    template <typename... Arguments>
    std::string text(const Arguments&... arguments) const {
        return context_->text(arguments...);
    }

    /// Opens a screen over this one.
    template <typename Next, typename... Arguments>
    void open(Arguments&&... arguments) {
        context_->open(std::make_shared<Next>(*context_, std::forward<Arguments>(arguments)...));
    }
    /// Closes this screen and all above it.
    void close() { context_->transitions.push_back({Transition::Close::from, this}); }

    /// What the key for going back does.
    virtual void go_back() {
        context_->play(Cue::back);
        close();
    }
    Shortcut back_shortcut() {
        return {back_keys(), "keys.back", [this] { go_back(); }};
    }

    /// Clears the canvas, and puts a heading on a bar at the top.
    static void draw_page(Canvas& canvas, std::string_view heading) {
        canvas.clear();
        canvas.fill(whole_screen.row(0), Colour::panel);
        canvas.write(whole_screen.row(0), heading, {Colour::accent}, Align::centre);
    }

private:
    Context* context_;
    Traits traits_;
};

} // namespace rally86
