#pragma once

#include "app/received_files.hpp"
#include "input/devices.hpp"
#include "screen/screen.hpp"

namespace rally86 {

/// The whole application without a window. Signals go in, and cells and sounds come out.
class App {
public:
    /// Begins at the title screen. Only later changes to the context's settings are saved.
    explicit App(Context context);
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// For opening a first screen over the title.
    Context& context() { return context_; }
    const Settings& settings() const { return context_.settings; }

    void tick(const Signals& signals);
    /// Runs the ticks that are due. The last takes the signals, since the others ended before those
    /// came. If none is due, the signals stay.
    void run_ticks(Ticks due, Signals& signals);
    /// Replaces what is in the top screen's text field.
    void set_text(std::string_view text) { screens_.back()->set_text(text); }
    /// Has the top screen stop what needs the player, as it does when the focus goes.
    void interrupt();
    /// Interrupts the top screen, and opens files over it. See `receive_files`.
    void open_files(std::span<const Path> files, FileOrigin origin);
    /// See `Screen::interpolate`.
    void interpolate(double part_of_tick);
    void draw(Canvas& canvas) const;
    /// Whether a tick since the last call may have changed the picture.
    bool take_change() { return std::exchange(changed_, false); }
    std::vector<Sound> take_sounds() { return std::exchange(context_.sounds, {}); }
    /// Whether a gamepad has been pressed or held since the last call.
    bool take_gamepad_activity() { return std::exchange(gamepad_active_, false); }
    Soundscape soundscape() const;
    bool may_rest() const;

    /// The top screen's table of keys, followed by those that work everywhere.
    const Shortcuts& shortcuts() const { return shortcuts_; }

    /// The screen that has the input, while it is running.
    const Screen& top() const { return *screens_.back(); }
    /// The seats that steer in the topmost race or other live game, even if it is paused.
    std::vector<Seat> seats_in_play() const;
    bool running() const { return !screens_.empty(); }
    /// See `Screen::suspend`.
    void suspend();
    /// Closes every screen, each saving what it saves.
    void close();

private:
    // Gamepads and their seats, in app_gamepads.cpp.
    DeviceOptions device_options() const;
    bool any_screen_is(Seating seating) const;
    void announce_seat(std::string_view key, Seat seat);
    void update_gamepads(const Input& input);
    /// Opens the set-up at an unknown gamepad's first button outside a race, and says if it did.
    bool offers_set_up(const Press& press);
    /// Gives a new gamepad its set-up or a free seat. Returns true if the press is spent on that.
    bool only_joins(const Press& press);

    void note_device(const Press& press);
    void handle(const Press& press);
    /// A right click goes back, and a click on a hint runs it. All else is for the top screen.
    void handle(const MouseSignal& mouse);
    /// The row of the top screen's table that has a chord, or that a press runs; or null.
    const Shortcut* shortcut_with(Chord chord) const;
    const Shortcut* shortcut_for(const Press& press) const;
    /// Carries out what the screens have asked for, refreshes the top one and reads its keys again.
    void settle();
    void close_from(std::size_t index);
    /// A screen's table of keys, followed by those that work everywhere and that it leaves free.
    Shortcuts shortcuts_of(Screen& screen);
    void open_help();
    void save_changes();
    /// Takes up changes to the files of the language and the theme that are in use.
    void reload_drop_ins();
    void update_notices();

    Context context_;
    Settings saved_;
    Devices devices_;
    std::vector<std::shared_ptr<Screen>> screens_;
    Shortcuts shortcuts_;
    /// The last key changed the screen or ran a shortcut, so what it types is not for a text field.
    bool key_was_command_ = false;
    /// The GUIDs of the gamepads that have had the offer since they were plugged in.
    std::vector<std::string> offered_set_up_;
    bool gamepad_active_ = false;
    bool changed_ = false;
    Ticks since_autosave_ = 0;
};

} // namespace rally86
