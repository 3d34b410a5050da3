#pragma once

#include "screen/context.hpp"

namespace rally86 {

/// Returns a function that runs each job on a thread of its own. Destroying the function waits
/// for the jobs that it has started.
inline std::function<void(Callback)> background_threads() {
    return [jobs = std::vector<std::shared_future<void>>{}](Callback job) mutable {
        std::erase_if(jobs, is_ready<void>);
        jobs.emplace_back(std::async(std::launch::async, std::move(job)));
    };
}

} // namespace rally86
