#pragma once

#include "support/process.hpp"

#include <csignal>
#include <memory>

namespace rally86 {

/// A private X server, with a home for the game in it.
class Desktop {
public:
    Desktop();

    const Sandbox& sandbox() const { return sandbox_; }
    const std::string& display() const { return display_; }
    Environment environment() const;
    /// Runs a tool such as xdotool to its end, and gives its output. Throws if it fails.
    std::string run(const std::vector<std::string>& command) const;
    /// Starts the real program, and waits until it is ready for keys.
    std::unique_ptr<Process> start_game(std::vector<std::string> arguments,
                                        Environment more = {}) const;
    /// The number of the game's window, once it is showing.
    std::string window() const;
    /// Waits for the first frame of the game's window, and gives it the focus. The window appears
    /// some time before that, and a key that goes down in between is lost.
    void focus() const;
    /// Ends the X server under whatever is running on it.
    void end_server() { server_.stop(SIGTERM); }
    /// The characters that the game shows.
    std::string screen() const;
    void wait_for(std::string_view text) const;

private:
    Sandbox sandbox_;
    Process server_;
    std::string display_;
};

} // namespace rally86
