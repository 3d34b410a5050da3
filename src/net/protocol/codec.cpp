#include "net/protocol/codec.hpp"

#include "files/formats/track_file.hpp"
#include "net/protocol/wire.hpp"
#include "race/session/replay.hpp"

namespace rally86 {

static_assert(protocol_version == 2 && latest_revision == Revision::third && track_format == 2,
              "An older game cannot race by new rules or on new cells: raise protocol_version.");

// Each `transfer` lists the fields of a type, for a `WireWriter` and a `WireReader` alike.
namespace {

constexpr Range serials{0, 1'000'000'000};
constexpr Range turn_numbers{0, most_replay_turns};
constexpr Range short_times{0, 10 * ticks_per_second};
constexpr Range race_times{0, most_replay_turns* turn_ticks(speeds.least)};

void transfer_flag(auto& wire, bool& flag) {
    int number = flag ? 1 : 0;
    wire.number(number, {0, 1});
    flag = number == 1;
}

template <typename Enum>
void transfer_enum(auto& wire, Enum& value) {
    int number = static_cast<int>(value);
    wire.number(number, {0, count_of(all_of<Enum>()) - 1});
    value = static_cast<Enum>(number);
}

/// Says whether there is a value, which the caller then transfers.
template <typename T>
bool transfer_presence(auto& wire, std::optional<T>& value) {
    bool present = value.has_value();
    transfer_flag(wire, present);
    if (!present) {
        value.reset();
    } else if (!value) {
        value = T{};
    }
    return present;
}

/// Sizes a list, whose elements the caller then transfers.
template <typename T>
std::vector<T>& transfer_size(auto& wire, std::vector<T>& list, Range sizes) {
    int size = count_of(list);
    wire.number(size, sizes);
    list.resize(static_cast<std::size_t>(sizes.clamp(size)));
    return list;
}

void transfer(auto& wire, CarInput& input) {
    constexpr std::array keys{CarInput{.left = true}, CarInput{.right = true}, CarInput{.up = true},
                              CarInput{.down = true}, CarInput{.action = true}};
    int bits = 0;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        bits += input.includes(keys[index]) ? 1 << index : 0;
    }
    wire.number(bits, {0, (1 << keys.size()) - 1});
    for (const CarInput key : keys) {
        input = bits % 2 == 1 ? input | key : input;
        bits /= 2;
    }
}

void transfer(auto& wire, PerCar<InputRun>& runs) {
    for (InputRun& run : runs.values) {
        for (CarInput& input : transfer_size(wire, run.inputs, {0, longest_run})) {
            transfer(wire, input);
        }
        if (!run.inputs.empty()) {
            wire.number(run.first, turn_numbers);
        }
    }
}

void transfer(auto& wire, GameVersion& version) {
    wire.magic("R86");
    wire.number(version.protocol, serials);
    wire.label(version.release, 12);
}

void transfer(auto& wire, Search& search) {
    transfer(wire, search.version);
    wire.pad_to(padded_request_size);
}

void transfer(auto& wire, Advert& advert) {
    transfer(wire, advert.version);
    wire.fixed64(advert.id);
    wire.number(advert.port, ports);
    wire.label(advert.name, longest_sent_name);
    wire.number(advert.free_seats, {0, 99});
    transfer_flag(wire, advert.racing);
    wire.pad_to(0); // A later version may add to it.
}

void transfer(auto& wire, Hello& hello) {
    transfer(wire, hello.version);
    if (hello.version.protocol == protocol_version) {
        auto ticket = static_cast<std::uint64_t>(hello.ticket);
        wire.fixed64(ticket);
        hello.ticket = Ticket{ticket};
        transfer_flag(wire, hello.returning);
        for (std::string& name : transfer_size(wire, hello.names, {1, most_people_at_a_guest})) {
            wire.label(name, longest_sent_name);
        }
        wire.number(hello.round_trip, short_times);
        transfer_enum(wire, hello.wish);
    }
    wire.pad_to(padded_request_size);
}

void transfer(auto& wire, Reply& reply) {
    transfer(wire, reply.version);
    transfer_enum(wire, reply.answer);
    wire.pad_to(0); // A later version may add to it.
}

void transfer(auto& wire, Goodbye& goodbye) {
    transfer_enum(wire, goodbye.parting);
}

void transfer(auto& wire, Offer& offer) {
    wire.number(offer.number, serials);
    transfer_flag(wire, offer.begins);
    wire.bytes(offer.replay, longest_offered_replay);
    for (std::optional<MachineId>& owner : offer.owners.values) {
        if (transfer_presence(wire, owner)) {
            transfer_enum(wire, *owner);
        }
    }
    wire.number(offer.input_delay, {0, longest_input_delay});
    wire.bytes(offer.series, longest_offered_series);
}

void transfer(auto& wire, Stamps& stamps) {
    wire.number(stamps.sent, serials);
    if (transfer_presence(wire, stamps.echo)) {
        wire.number(*stamps.echo, serials);
    }
}

void transfer(auto& wire, MachineRoster& roster) {
    for (std::optional<MachineStatus>& status : roster.values) {
        if (transfer_presence(wire, status)) {
            wire.number(status->ping, {0, 9999});
            wire.number(status->silence, short_times);
            transfer_flag(wire, status->away);
            transfer_flag(wire, status->ready);
        }
    }
}

void transfer(auto& wire, HostReport& report) {
    transfer_enum(wire, report.stage);
    transfer_enum(wire, report.paused_by);
    wire.number(report.clock.time, race_times);
    wire.number(report.clock.countdown, {0, countdown_length});
    wire.number(report.worst_latency, {0, ticks_per_second});
    wire.number(report.lease.number, serials);
    if (transfer_presence(wire, report.lease.from)) {
        wire.number(*report.lease.from, turn_numbers);
    }
    if (transfer_presence(wire, report.sync_check)) {
        wire.number(report.sync_check->car_turns, serials);
        wire.fixed64(report.sync_check->checksum);
        for (bool& stood_in : report.sync_check->stand_ins.values) {
            transfer_flag(wire, stood_in);
        }
    }
    transfer(wire, report.inputs);
    transfer_flag(wire, report.more);
}

void transfer(auto& wire, HostFrame& frame) {
    transfer(wire, frame.stamps);
    transfer_enum(wire, frame.you);
    wire.number(frame.offer, serials);
    if (transfer_presence(wire, frame.roster)) {
        transfer(wire, *frame.roster);
    }
    if (transfer_presence(wire, frame.race)) {
        transfer(wire, *frame.race);
    }
}

void transfer(auto& wire, GuestReport& report) {
    wire.number(report.lease, serials);
    for (int& count : report.has.values) {
        wire.number(count, turn_numbers);
    }
    transfer(wire, report.inputs);
    wire.number(report.pause.number, serials);
    transfer_flag(wire, report.pause.paused);
    transfer_flag(wire, report.desynced);
    transfer_flag(wire, report.finished);
}

void transfer(auto& wire, GuestFrame& frame) {
    transfer(wire, frame.stamps);
    wire.number(frame.offer, serials);
    transfer_flag(wire, frame.ready);
    if (transfer_presence(wire, frame.race)) {
        transfer(wire, *frame.race);
    }
}

constexpr Range packet_kinds{0, static_cast<int>(std::variant_size_v<Packet>) - 1};

/// A default message of the type that has index `kind` in `Packet`.
template <std::size_t Place = 0>
Packet blank_packet(std::size_t kind) {
    if constexpr (Place + 1 < std::variant_size_v<Packet>) {
        if (kind != Place) {
            return blank_packet<Place + 1>(kind);
        }
    }
    return Packet{std::in_place_index<Place>};
}

} // namespace

Bytes encode_packet(Packet packet) {
    WireWriter wire;
    wire.number(static_cast<int>(packet.index()), packet_kinds);
    std::visit([&wire](auto& message) { transfer(wire, message); }, packet);
    return wire.result();
}

std::optional<Packet> decode_packet(std::string_view bytes) {
    WireReader wire{bytes};
    int kind = 0;
    wire.number(kind, packet_kinds);
    Packet packet = blank_packet(static_cast<std::size_t>(kind));
    std::visit([&wire](auto& message) { transfer(wire, message); }, packet);
    return wire.is_valid() ? std::optional{std::move(packet)} : std::nullopt;
}

} // namespace rally86
