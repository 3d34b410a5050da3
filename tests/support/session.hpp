#pragma once

#include "app/app.hpp"
#include "support/maps.hpp"
#include "support/memory_network.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

namespace rally86 {

class Session;

/// Sessions on one network in memory. Time passes for all of them at once.
struct Neighbourhood {
    MemoryWorld world;
    std::vector<Session*> sessions = {};
};

struct Exchanged {
    int files_asked_for = 0;
    int copies_of_all_data = 0;
    std::map<Path, std::string> downloads;
    /// The track of the last link.
    std::string linked;
};

/// Plays the real application without a window, as a person would: by keys, and by reading the
/// screen. Every look at the screen also fails the test on a missing string or glyph, on cut-off
/// text, on text too faint to read in any theme, and on two shortcuts with one key.
class Session {
public:
    explicit Session(Language language = english(), Seed seed = 1,
                     std::shared_ptr<Neighbourhood> neighbours = std::make_shared<Neighbourhood>());
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    const Sandbox& sandbox() const { return sandbox_; }
    MemoryNetwork& network() { return *network_; }
    App& app() { return *app_; }
    Context& context() { return app_->context(); }
    /// Starts it again as in a browser: with a file exchange, no network and no way to quit.
    void move_to_browser();
    /// What has gone out through the file exchange.
    const Exchanged& exchanged() const { return exchanged_; }
    /// Closes the game as its close button does, and starts it again.
    void restart();
    /// Starts it again with no chance to save.
    void kill_and_restart();

    void wait(Ticks ticks);
    void send(const Signals& signals);
    /// Presses and releases each key in turn.
    void press(std::initializer_list<Chord> chords);
    void press(Chord chord) { press({chord}); }
    void type(std::string_view text);
    void click(Point cell);
    void plug_in(GamepadId gamepad, const GamepadModel& model, const GamepadState& state = {});
    /// Presses and releases a button or a direction of a gamepad, plugging it in if need be.
    void press_on(GamepadId gamepad, Key key);
    /// Opens a row of the catalog from the front of the title, by the digits.
    void open(std::string_view name);

    /// Moves down a menu to the item with this label, and confirms it, or presses `key` on it.
    void choose(std::string_view label, Key key = Key::enter);
    void wait_for_countdown() { wait(9 * ticks_per_second / 4); }
    /// Waits until the screen shows a text, and fails the test after ten minutes of game time.
    void wait_for(std::string_view text);
    /// The same for a sound, in any voice.
    void wait_to_hear(Cue cue);

    const Canvas& canvas();
    std::string screen() { return canvas().text(); }
    /// What the last look saw. It checks nothing, since doctest hangs on a failure within a
    /// message.
    std::string last_screen() const { return canvas_.text(); }
    std::string top_row() {
        const std::string all = screen();
        return all.substr(0, all.find('\n'));
    }
    bool shows(std::string_view text);
    /// The cell of a car or the flag that is a sprite, or else the first between the top and bottom
    /// rows that shows a character.
    std::optional<Point> find(char32_t character);
    /// The sounds since the last call.
    std::vector<Sound> heard() { return app_->take_sounds(); }
    std::string text(std::string_view key) { return context().text(key); }

private:
    Sandbox sandbox_;
    Language language_;
    Seed seed_;
    std::shared_ptr<Neighbourhood> neighbours_;
    std::shared_ptr<MemoryNetwork> network_;
    bool is_in_browser_ = false;
    Exchanged exchanged_;
    std::unique_ptr<App> app_;
    Canvas canvas_;
};

/// Whether a canvas shows a text, in which one space stands for any run of them.
bool canvas_shows(const Canvas& canvas, std::string_view text);

/// Checks that the screen shows a text, and prints the screen if it does not.
#define CHECK_SHOWS(session, words) CHECK_MESSAGE((session).shows(words), (session).last_screen())

} // namespace rally86
