#pragma once

#include "audio/sound.hpp"
#include "core/date.hpp"
#include "core/random.hpp"
#include "files/import/import.hpp"
#include "files/library/track_library.hpp"
#include "files/share/bundle.hpp"
#include "files/store/gamepad_mappings.hpp"
#include "files/store/store.hpp"
#include "input/controllers.hpp"
#include "net/protocol/network.hpp"
#include "screen/drop_ins/drop_ins.hpp"
#include "screen/key_hints.hpp"
#include "screen/livery.hpp"
#include "screen/notices.hpp"
#include "screen/settings.hpp"

#include <deque>
#include <future>
#include <memory>

namespace rally86 {

class Screen;

/// A change to the stack of screens, made once the screen that asked for it has returned.
struct Transition {
    enum class Close : std::uint8_t { nothing, above, from, all_but_title, all };

    Close close = Close::nothing;
    /// What `above` and `from` count from.
    const Screen* anchor = nullptr;
    std::shared_ptr<Screen> open = {};
};

/// The system's clipboard. Without a window there is none.
struct Clipboard {
    std::function<std::string()> read = [] { return std::string{}; };
    std::function<void(const std::string&)> write = [](const std::string& /*text*/) {};
};

/// Takes files in and out for a player who cannot reach the game's folders.
struct FileExchange {
    /// Lets the player choose files, which come to `App::open_files` later.
    Callback choose_files;
    std::function<void(const Path& name, std::string_view bytes)> download;
    Callback download_all_data;
    /// Takes the text of a track's file, and gives the player a link that races it.
    std::function<void(std::string_view)> copy_link;
};

/// True once a job has been started and has its result.
template <typename T>
bool is_ready(const std::shared_future<T>& job) {
    return job.valid() && job.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

/// The state and services that all screens share.
struct Context {
    Store store;
    TrackLibrary tracks;
    DropIns drop_ins = {};
    /// A change applies at once, and is saved at the end of the tick.
    Settings settings;
    Seats seats = {};
    Hardware hardware = {};
    /// The device that was last pressed, whose keys the screens show.
    Device device = Device::keyboard;
    GamepadId last_gamepad = 0;
    /// For seeds and for decoration, never for the rules.
    Random random;

    // Services that the platform provides.
    Clipboard clipboard = {};
    std::function<Date()> today = [] { return Date{}; };
    PictureDecoder decode_picture = {};
    ZipCodec zip_codec = {};
    /// Without it, no game over a network is offered.
    std::shared_ptr<Network> network = {};
    std::optional<FileExchange> file_exchange = {};
    /// False where only the player can end the program, such as by closing a browser's tab.
    bool can_quit = true;
    /// Runs a job that is too slow for a tick. Without a platform, it is run at once.
    std::function<void(Callback)> run_in_background = [](const auto& job) { job(); };

    // What screens hand to the application.
    std::vector<Sound> sounds = {};
    Notices notices = {};
    std::vector<Rumble> rumbles = {};
    std::vector<GamepadMapping> new_mappings = {};
    std::deque<Transition> transitions = {};
    /// A question that waits until the title is on top again.
    std::shared_ptr<Screen> question_for_title = {};
    bool wants_help = false;
    /// Failures to save, for the command line or on closing. They are printed at the exit.
    std::vector<Message> failures = {};

    std::string text(const Message& message) const { return translate(message, settings.language); }
    template <typename... Arguments>
    std::string text(std::string_view key, const Arguments&... arguments) const {
        return text(Message{key, arguments...});
    }

    /// For a string that speaks of folders or commands: its variant "KEY.no_folders", if it has one
    /// and files come through an exchange. Otherwise it is the key itself.
    std::string fitting_key(std::string_view key) const {
        const std::string variant = std::string{key} + ".no_folders";
        return file_exchange && english().strings().contains(variant) ? variant : std::string{key};
    }

    void play(Cue cue, Voice voice = Voice::low) { sounds.push_back({cue, voice}); }
    /// Rumbles the gamepad of the person in a seat. For a lone player, that is the device that was
    /// last pressed, if it is a gamepad.
    void rumble(Rumble::Kind kind, Seat seat, People people) {
        const auto in_hand = device == Device::gamepad ? std::optional{last_gamepad} : std::nullopt;
        const auto gamepad = head_count(people) > 1 ? seats.gamepad(seat) : in_hand;
        if (settings.rumble && people[seat] && gamepad) {
            rumbles.push_back({*gamepad, kind});
        }
    }

    /// Tells the player at once why what they asked for cannot be done. Like `notify`, it takes a
    /// `Message`, or a key and its arguments.
    void refuse(const auto&... reason) {
        play(Cue::refuse);
        notices.show_now(Message{reason...});
    }
    /// Shows a message for a few seconds, over whatever screen is up.
    void notify(const auto&... message) { notices.add(Message{message...}); }

    void open(std::shared_ptr<Screen> screen) {
        transitions.push_back({.open = std::move(screen)});
    }
    void close_above(const Screen& screen) {
        transitions.push_back({Transition::Close::above, &screen});
    }
    void go_to_title() { transitions.push_back({Transition::Close::all_but_title}); }
    void quit() { transitions.push_back({Transition::Close::all}); }

    /// Starts a job in the background. The job must own all that it uses. Never wait for its
    /// result, since it may run later on this same thread. Ask `is_ready` in each tick.
    template <typename Job>
    auto start_job(Job job) const {
        auto task = std::make_shared<std::packaged_task<decltype(job())()>>(std::move(job));
        auto result = task->get_future().share();
        run_in_background([task] { (*task)(); });
        return result;
    }

    /// A seed short enough to read out.
    Seed fresh_seed() { return static_cast<Seed>(random.within({1, 999'999})); }
    Controllers controllers(People people) const {
        return {settings.bindings, seats, hardware, people};
    }
    /// The hints for a table of keys, on the device that was last pressed.
    std::vector<KeyHint> hints(const Shortcuts& shortcuts,
                               Listed listed = Listed::on_screen) const {
        return hints_for(shortcuts, listed, device, item(hardware.gamepads, last_gamepad),
                         settings.language);
    }
    bool shows_effects() const { return settings.effects && settings.theme.look != Look::original; }
    /// The name that a seat's records are signed with.
    std::string player_name(Seat seat) const {
        return settings.names[seat].empty() ? text(default_name(seat)) : settings.names[seat];
    }
};

} // namespace rally86
