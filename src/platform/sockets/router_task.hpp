#pragma once

#include "net/protocol/network.hpp"

#include <condition_variable>
#include <mutex>

namespace rally86 {

/// What the game and the thread that talks to the router share.
class RouterTask {
public:
    MappingStatus status() const {
        const std::scoped_lock lock{mutex_};
        return status_;
    }
    void report(MappingStatus status) {
        const std::scoped_lock lock{mutex_};
        status_ = status;
    }

    void cancel() {
        const std::scoped_lock lock{mutex_};
        cancelled_ = true;
        changed_.notify_all();
    }
    /// Waits at most so long for the task to be cancelled, and returns whether it has been.
    bool is_cancelled_within(std::chrono::seconds time) {
        std::unique_lock lock{mutex_};
        return changed_.wait_for(lock, time, [this] { return cancelled_; });
    }

private:
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    MappingStatus status_;
    bool cancelled_ = false;
};

} // namespace rally86
