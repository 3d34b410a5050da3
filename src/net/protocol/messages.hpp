#pragma once

#include "core/message.hpp"
#include "core/release.hpp"
#include "core/ticks.hpp"
#include "net/protocol/input_log.hpp"
#include "net/protocol/network.hpp"
#include "race/session/results.hpp"

#include <string>
#include <variant>

namespace rally86 {

// Every message that machines send each other. docs/network.md tells how they are used.

/// It goes up when a message changes, and with each new rules revision or track format.
inline constexpr int protocol_version = 2;

/// The host, or a guest's place with it. A guest with no car in a race is a *watcher* of that race.
enum class MachineId : std::uint8_t {
    host,
    first_guest,
    second_guest,
    third_guest,
    fourth_guest,
    fifth_guest,
    sixth_guest,
    seventh_guest
};
template <>
inline constexpr auto names_of<MachineId> =
    names("host", "first_guest", "second_guest", "third_guest", "fourth_guest", "fifth_guest",
          "sixth_guest", "seventh_guest");

template <typename T>
using PerMachine = EnumMap<MachineId, T>;

inline constexpr std::array guest_machines{MachineId::first_guest,  MachineId::second_guest,
                                           MachineId::third_guest,  MachineId::fourth_guest,
                                           MachineId::fifth_guest,  MachineId::sixth_guest,
                                           MachineId::seventh_guest};

inline constexpr int most_driving_guests = 3;
inline constexpr int most_watchers = count_of(guest_machines) - most_driving_guests;

/// The machine that drives each car. There is none for the computer's rivals.
using CarOwners = PerCar<std::optional<MachineId>>;

/// The host keeps a car for itself.
inline constexpr int most_people_at_a_guest = 3;
/// In cells. A longer name is cut short on its way.
inline constexpr int longest_sent_name = 12;

/// It begins each message to or from a peer with no seat, and keeps its form in every version.
struct GameVersion {
    int protocol = protocol_version;
    std::string release = release_number();

    bool operator==(const GameVersion&) const = default;
};

inline Message version_words(const GameVersion& version) {
    return Message{"net.version", version.release, version.protocol};
}

// Finding a game. These two keep their form in every version.

struct Search {
    GameVersion version = {};

    bool operator==(const Search&) const = default;
};

struct Advert {
    GameVersion version = {};
    /// Identifies a game, even if it answers from several addresses.
    std::uint64_t id = 0;
    Port port = default_port;
    std::string name = {};
    int free_seats = 0;
    bool racing = false;

    bool operator==(const Advert&) const = default;
};

// Joining and leaving.

/// A newcomer with so long a round trip gets no seat, since the race would keep waiting for it.
inline constexpr Ticks too_long_round_trip = ticks_per_second / 2;

/// What a guest has come for.
enum class Wish : std::uint8_t { drive, drive_or_watch, watch };
template <>
inline constexpr auto names_of<Wish> = names("drive", "drive_or_watch", "watch");

/// A guest repeats it until it gets a frame or a final reply. If the protocol differs, only the
/// version is read.
struct Hello {
    GameVersion version = {};
    Ticket ticket = {};
    /// It has had a seat, and wants no new one.
    bool returning = false;
    /// One for each person. It is empty for one who has not set a name.
    std::vector<std::string> names = {};
    /// The time that it took to connect.
    Ticks round_trip = 0;
    Wish wish = Wish::drive;

    bool operator==(const Hello&) const = default;
};

/// Why a machine has no seat. These keep their numbers in every version.
enum class Answer : std::uint8_t {
    wrong_version,
    // The guest asks again.
    asking,
    racing,
    ticket_in_use,
    // It gives up.
    full,
    refused,
    removed,
    misbehaved,
    seat_lost,
    host_left,
    // It reconnects a few times, and then gives up.
    too_slow,
    // The host's window has closed. The guest waits for it to come back.
    host_closed
};
template <>
inline constexpr auto names_of<Answer> =
    names("wrong_version", "asking", "racing", "ticket_in_use", "full", "refused", "removed",
          "misbehaved", "seat_lost", "host_left", "too_slow", "host_closed");

struct Reply {
    GameVersion version = {};
    Answer answer = Answer::asking;

    bool operator==(const Reply&) const = default;
};

/// A last message is not acknowledged or resent later, so it is sent several times at once.
inline constexpr int goodbye_copies = 3;

/// Why a machine goes. One whose window has closed may be back soon.
enum class Parting : std::uint8_t { for_good, window_closed };
template <>
inline constexpr auto names_of<Parting> = names("for_good", "window_closed");

struct Goodbye {
    Parting parting = Parting::for_good;

    friend bool operator==(Goodbye, Goodbye) = default;
};

// The set-up.

inline constexpr Ticks longest_input_delay = 4;

/// A race to look at in the lobby, or to begin. It alone is sent reliably.
struct Offer {
    /// Offers are numbered from 1.
    int number = 0;
    bool begins = false;
    /// The set-up, the map and the names: the text of a replay with no inputs.
    std::string replay = {};
    CarOwners owners = {};
    Ticks input_delay = 0;
    /// The series that the race belongs to, in a form that only the screens read.
    std::string series = {};

    bool operator==(const Offer&) const = default;
};

// Frames. Each carries the current state and not a change, so a lost one need not be resent.

/// Timestamps, which put frames in order and measure the round-trip time.
struct Stamps {
    Ticks sent = 0;
    /// The peer's last stamp, plus the time since it came.
    std::optional<Ticks> echo = {};

    friend bool operator==(Stamps, Stamps) = default;
};

struct MachineStatus {
    /// The round trip to the host, in milliseconds.
    int ping = 0;
    /// For how long it has been silent or has held up the race, up to the time of a takeover.
    Ticks silence = 0;
    /// The computer has its cars.
    bool away = false;
    bool ready = false;

    friend bool operator==(MachineStatus, MachineStatus) = default;
};

/// The machines that have seats.
using MachineRoster = PerMachine<std::optional<MachineStatus>>;

enum class RaceStage : std::uint8_t { gathering, running, paused, desynced };
template <>
inline constexpr auto names_of<RaceStage> = names("gathering", "running", "paused", "out_of_step");

/// A guest's right to drive its cars. The host accepts inputs only under the latest lease.
struct Lease {
    int number = 0;
    /// The turn from which it drives. There is none while the computer does.
    std::optional<int> from = 0;

    friend bool operator==(Lease, Lease) = default;
};

/// The checksum of the host's race after so many car turns, by which a guest detects a desync.
struct SyncCheck {
    int car_turns = 0;
    std::uint64_t checksum = 0;
    /// The cars whose results would be a stand-in's, if the race ended there.
    StandIns stand_ins = {};

    bool operator==(const SyncCheck&) const = default;
};

struct ClockReading {
    Ticks time = 0;
    Ticks countdown = 0;

    friend bool operator==(ClockReading, ClockReading) = default;
};

struct HostReport {
    RaceStage stage = RaceStage::gathering;
    MachineId paused_by = MachineId::host;
    ClockReading clock = {};
    /// The highest one-way latency to any guest.
    Ticks worst_latency = 0;
    Lease lease = {};
    std::optional<SyncCheck> sync_check = {};
    /// The final inputs that the guest has not acknowledged.
    PerCar<InputRun> inputs = {};
    /// True if there are more final inputs than this report holds.
    bool more = false;

    bool operator==(const HostReport&) const = default;
};

struct HostFrame {
    Stamps stamps = {};
    MachineId you = MachineId::first_guest;
    /// The number of the offer that `race` is about.
    int offer = 0;
    std::optional<MachineRoster> roster = {};
    std::optional<HostReport> race = {};

    bool operator==(const HostFrame&) const = default;
};

/// A guest's request to pause or resume. The host acts on each number once.
struct PauseRequest {
    int number = 0;
    bool paused = false;

    friend bool operator==(PauseRequest, PauseRequest) = default;
};

struct GuestReport {
    int lease = 0;
    /// The acknowledgement: how many final inputs the guest has for each car.
    PerCar<int> has = {};
    /// Its pending inputs.
    PerCar<InputRun> inputs = {};
    PauseRequest pause = {};
    bool desynced = false;
    /// It has shown the end of the race.
    bool finished = false;

    bool operator==(const GuestReport&) const = default;
};

struct GuestFrame {
    Stamps stamps = {};
    /// The number of the latest offer that it has.
    int offer = 0;
    bool ready = false;
    std::optional<GuestReport> race = {};

    bool operator==(const GuestFrame&) const = default;
};

/// A message begins with the index of its type in this list.
using Packet = std::variant<Search, Advert, Hello, Reply, Goodbye, Offer, HostFrame, GuestFrame>;

} // namespace rally86
