#pragma once

#include "core/text.hpp"
#include "files/formats/replay_file.hpp"
#include "games/racing/flow/flows.hpp"
#include "games/racing/storage/archive.hpp"
#include "support/session.hpp"

#include <deque>

namespace rally86 {

/// A host and its friends, each with a real application, on one network in memory.
class Evening {
public:
    explicit Evening(Language language = english()) : language_(std::move(language)) {
        add("Anna");
    }

    Session& host() { return sessions_.front(); }
    MemoryWorld& world() { return neighbours_->world; }
    void wait(int seconds) { host().wait(seconds * ticks_per_second); }

    /// Starts another machine, at its title.
    Session& add(const std::string& name) {
        Session& session =
            sessions_.emplace_back(language_, 100 * sessions_.size() + 1, neighbours_);
        session.context().settings.names[Seat::first] = name;
        return session;
    }

    /// Another machine asks to join the first game in its list.
    Session& knock(const std::string& name) {
        Session& guest = add(name);
        guest.press(Key::j);
        wait(1);
        guest.press(Key::enter);
        if (name.empty()) {
            guest.press({Key::down, Key::enter}); // It is asked for a name, and gives none.
        }
        wait(1);
        return guest;
    }

    Session& admit(const std::string& name) {
        Session& guest = knock(name);
        host().press(Key::enter);
        wait(1);
        return guest;
    }

    /// Hosts as the command line does, with the computer at the wheel.
    void host_by_computer(Event event, Choices choices, int guests = 1) {
        choices.seats = {{{{Player::hard}, {Player::nobody}, {Player::nobody}, {Player::nobody}}}};
        const HostOptions options{.first_race = {{event, choices, 1}}, .guests = guests};
        host().context().open(host_races(host().context(), options));
    }

    Session& join_by_computer(Level level = Level::normal) {
        Session& guest = add("");
        const JoinOptions options{address_of({host().network().ip}), {level}};
        guest.context().open(join_races(guest.context(), options));
        return guest;
    }

private:
    Language language_;
    std::shared_ptr<Neighbourhood> neighbours_ = std::make_shared<Neighbourhood>();
    std::deque<Session> sessions_;
};

/// The texts of a machine's replays, the newest first.
inline std::vector<std::string> replays_of(Session& session) {
    std::vector<std::string> texts;
    for (const StoredReplay& replay : stored_replays(session.context().store)) {
        texts.push_back(contents_of(replay.path));
    }
    return texts;
}

/// Whether the screen shows all the words of a message, wherever its lines break.
inline bool tells(Session& session, const Message& message) {
    const std::string screen = session.screen();
    std::size_t at = 0;
    for (const std::string& line : wrap_text(session.context().text(message), 1000)) {
        for (std::size_t start = 0; start < line.size() && at != std::string::npos;) {
            const std::size_t end = std::min(line.find(' ', start), line.size());
            at = screen.find(line.substr(start, end - start), at);
            start = end + 1;
        }
    }
    return at != std::string::npos;
}

#define CHECK_TELLS(session, ...)                                                                  \
    CHECK_MESSAGE(tells(session, Message{__VA_ARGS__}), (session).screen())

} // namespace rally86
