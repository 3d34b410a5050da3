#pragma once

#include "support/sandbox.hpp"

#include <sys/types.h>

#include <chrono>
#include <map>
#include <vector>

namespace rally86 {

/// Changes to the environment. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

struct Outcome {
    /// The exit status, or 128 plus the signal that ended it.
    int status = 0;
    std::string out;
    std::string errors;
};

/// Another program, which is killed if it outlives this.
class Process {
public:
    explicit Process(const std::vector<std::string>& command, const Environment& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return id_; }
    /// What it has printed so far.
    std::string output() const { return contents_of(files_ / "out"); }
    /// One that is still running at the limit is killed.
    Outcome wait(std::chrono::minutes limit = usual_limit);
    Outcome stop(int signal);

private:
    static constexpr std::chrono::minutes usual_limit{2};

    /// Waits for its end and returns the raw status.
    int reap(std::chrono::minutes limit);

    Sandbox files_;
    pid_t id_ = 0;
};

/// The environment that keeps the game inside a sandbox, in English, with no display and no sound.
Environment environment_of(const Sandbox& sandbox);

/// Runs the real program to its end.
Outcome run_program(const Sandbox& sandbox, std::vector<std::string> arguments);

/// Waits until something holds. Throws at the limit.
void wait_until(const std::function<bool()>& holds,
                std::chrono::seconds limit = std::chrono::seconds{30});

} // namespace rally86
