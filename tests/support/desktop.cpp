#include "support/desktop.hpp"

#include "core/text.hpp"
#include "support/x11_screen.hpp"

namespace rally86 {

// Without -noreset the server would forget its keyboard layout whenever its last client left.
Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nolisten",
               "tcp"}) {
    wait_until([this] { return server_.output().ends_with('\n'); });
    display_ = ':' + std::string{trim(server_.output())};
}

Environment Desktop::environment() const {
    Environment variables = environment_of(sandbox_);
    variables["DISPLAY"] = display_;
    return variables;
}

std::string Desktop::run(const std::vector<std::string>& command) const {
    const Outcome outcome = Process{command, environment()}.wait();
    if (outcome.status != 0) {
        throw std::runtime_error(command.front() + " failed: " + outcome.errors);
    }
    return std::string{trim(outcome.out)};
}

std::string Desktop::window() const {
    std::string found;
    wait_until([&] {
        found =
            trim(Process{{"xdotool", "search", "--onlyvisible", "--name", "Rally"}, environment()}
                     .wait()
                     .out);
        return !found.empty();
    });
    return found;
}

void Desktop::focus() const {
    wait_until([this] { return screen().find_first_not_of(" \n") != std::string::npos; });
    run({"xdotool", "windowfocus", "--sync", window()});
}

std::string Desktop::screen() const {
    return read_screen(display_);
}

void Desktop::wait_for(std::string_view text) const {
    try {
        wait_until([&] { return screen().find(text) != std::string::npos; });
    } catch (const std::runtime_error&) {
        throw std::runtime_error("no \"" + std::string{text} + "\" in\n" + screen());
    }
}

std::unique_ptr<Process> Desktop::start_game(std::vector<std::string> arguments,
                                             Environment more) const {
    arguments.insert(arguments.begin(), RALLY86_PROGRAM);
    more.merge(environment());
    auto game = std::make_unique<Process>(arguments, more);
    focus();
    return game;
}

} // namespace rally86
