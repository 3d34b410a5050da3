#pragma once

#include "core/random.hpp"
#include "loopback/loopback.hpp"

#include <atomic>
#include <chrono>
#include <deque>
#include <map>
#include <thread>

namespace rally86 {

/// A relay on loopback between guests and a host. It delays and loses datagrams, and silently drops
/// those that would make a packet of over 1,280 bytes.
class BadLink {
public:
    BadLink(Port host, std::chrono::milliseconds round_trip, int lost_in_a_hundred)
        : host_(host), delay_(round_trip / 2), lost_(lost_in_a_hundred),
          thread_([this] { run(); }) {}
    BadLink(const BadLink&) = delete;
    BadLink& operator=(const BadLink&) = delete;
    ~BadLink() {
        running_ = false;
        thread_.join();
    }

    /// Where guests connect.
    Port port() const { return front_.port(); }

private:
    using Clock = std::chrono::steady_clock;

    struct Delayed {
        Clock::time_point due;
        const LoopbackSocket* from = nullptr;
        Port to = 0;
        std::string bytes;
    };

    void carry(std::string bytes, const LoopbackSocket& from, Port to) {
        constexpr std::size_t ip_and_udp_headers = 28;
        if (bytes.size() + ip_and_udp_headers <= 1280 && !random_.chance(lost_)) {
            delayed_.push_back({Clock::now() + delay_, &from, to, std::move(bytes)});
        }
    }

    void run() {
        for (; running_; std::this_thread::sleep_for(std::chrono::milliseconds{1})) {
            Port sender = 0;
            for (std::string bytes; !(bytes = front_.receive(sender)).empty();) {
                carry(bytes, backs_[sender], host_);
            }
            for (const auto& [guest, back] : backs_) {
                for (std::string bytes; !(bytes = back.receive()).empty();) {
                    carry(bytes, front_, guest);
                }
            }
            for (; !delayed_.empty() && delayed_.front().due <= Clock::now();
                 delayed_.pop_front()) {
                delayed_.front().from->send(delayed_.front().to, delayed_.front().bytes);
            }
        }
    }

    Port host_;
    std::chrono::milliseconds delay_;
    int lost_;
    Random random_{1};
    LoopbackSocket front_;
    /// One towards the host for each port of a guest.
    std::map<Port, LoopbackSocket> backs_;
    std::deque<Delayed> delayed_;
    std::atomic<bool> running_ = true;
    std::thread thread_;
};

} // namespace rally86
