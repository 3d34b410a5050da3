#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace rally86 {

/// Keeps the game running from a second thread while the system blocks the main one. Xwayland does
/// that for a second with each frame of a hidden window, and Windows for as long as a title bar is
/// held. The two threads never run the game at the same time.
class BackupTicker {
public:
    /// `tick` runs the ticks that are due.
    explicit BackupTicker(std::function<void()> tick) : tick_(std::move(tick)) {}
    BackupTicker(const BackupTicker&) = delete;
    BackupTicker& operator=(const BackupTicker&) = delete;
    ~BackupTicker() { set_wanted(false); }

    /// The second thread lives only while it is wanted.
    void set_wanted(bool wanted);

    /// Makes a call that may block, and that must not touch the game. Returns its result.
    bool during(const std::function<bool()>& call);

private:
    using Time = std::chrono::steady_clock::time_point;

    void run();
    void set_call_began(std::optional<Time> time);

    std::function<void()> tick_;
    std::atomic<bool> wanted_ = false;
    std::thread thread_;
    /// It guards `call_began_`, and is held for each `tick_`.
    std::mutex mutex_;
    std::optional<Time> call_began_;
};

} // namespace rally86
