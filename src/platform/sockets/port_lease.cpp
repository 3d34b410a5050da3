#include "platform/sockets/port_lease.hpp"

#include "files/saving.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr std::chrono::seconds lease_time = std::chrono::hours{1};
constexpr std::chrono::seconds time_between_retries = std::chrono::minutes{1};
constexpr int most_ports_tried = 10;

Path note_path(const Path& notes, Port outside) {
    return notes / (std::to_string(outside) + ".json");
}

Path lock_of_note(Path note) {
    return note.replace_extension(".lock");
}

void delete_note(const Path& note) {
    std::error_code ignored;
    std::filesystem::remove(note, ignored);
}

/// Returns false if the port may still be open.
bool close_noted_port(Router& router, const Path& note) {
    try {
        const auto json = nlohmann::json::parse(read_file(note, mebibyte));
        // On another network the router knows nothing of it, and the note must wait.
        const std::optional<Ipv4> noted = parse_ipv4(json.at("to").get<std::string>());
        const std::optional<Ipv4> own = parse_ipv4(router.own_ip());
        const auto network_of = [](Ipv4 ip) { return static_cast<std::uint32_t>(ip) >> 8U; };
        return !noted || (own && network_of(*own) == network_of(*noted) &&
                          router.close(json.at("port").get<Port>(), ip_text(*noted)));
    } catch (const Failure&) {
        return false;
    } catch (const nlohmann::json::exception&) {
        return true;
    }
}

} // namespace

PortLease::~PortLease() {
    const bool closed = outside_ && router_.close(*outside_, router_.own_ip());
    if (closed && claim_) {
        delete_note(note_path(notes_, *outside_));
    }
}

std::optional<std::chrono::seconds> PortLease::renew(std::chrono::seconds now) {
    const bool has_time_left = outside_ && (is_permanent_ || now < ends_at_);
    if (has_time_left ? ask_for(*outside_) == RouterAnswer::granted : open()) {
        ends_at_ = now + lease_time;
        return lease_time / 2;
    }
    return has_time_left ? std::optional{time_between_retries} : std::nullopt;
}

bool PortLease::open() {
    const Port first = std::exchange(outside_, std::nullopt).value_or(inside_);
    for (Port port = first; port < first + most_ports_tried && ports.contains(port); ++port) {
        RouterAnswer answer = ask_for(port);
        if (answer == RouterAnswer::only_permanent && !is_permanent_) {
            is_permanent_ = true;
            answer = ask_for(port);
        }
        if (answer == RouterAnswer::granted) {
            outside_ = port;
        }
        if (answer != RouterAnswer::port_taken) {
            break;
        }
    }
    return outside_.has_value();
}

RouterAnswer PortLease::ask_for(Port outside) {
    const RouterAnswer answer =
        router_.open(outside, inside_, is_permanent_ ? std::chrono::seconds{0} : lease_time);
    if (answer == RouterAnswer::granted && is_permanent_ && !claim_) {
        note(outside);
    }
    return answer;
}

void PortLease::note(Port outside) {
    const Path path = note_path(notes_, outside);
    claim_ = Claim::take(lock_of_note(path));
    try {
        write_file(path, nlohmann::json{{"port", outside}, {"to", router_.own_ip()}}.dump());
    } catch (const Failure&) {
        claim_.reset(); // The next renewal tries again.
    }
}

bool has_forgotten_ports(const Path& notes) {
    return std::ranges::any_of(
        json_files_in(notes), [](const Path& note) { return !Claim::is_held(lock_of_note(note)); });
}

void close_forgotten_ports(Router& router, const Path& notes) {
    for (const Path& note : json_files_in(notes)) {
        if (const auto claim = Claim::take(lock_of_note(note));
            claim && close_noted_port(router, note)) {
            delete_note(note);
        }
    }
}

} // namespace rally86
