#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <thread>

namespace rally86 {

namespace {

[[noreturn]] void become(std::vector<std::string> command, const Environment& environment,
                         const Sandbox& files) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(open((files / "out").c_str(), O_WRONLY), STDOUT_FILENO);
    dup2(open((files / "errors").c_str(), O_WRONLY), STDERR_FILENO);
    for (const auto& [name, value] : environment) {
        value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
    }
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    execvp(words.front(), words.data());
    std::perror(words.front());
    _exit(127);
}

} // namespace

Process::Process(const std::vector<std::string>& command, const Environment& environment) {
    files_.write("out", "");
    files_.write("errors", "");
    id_ = fork(); // NOLINT(cppcoreguidelines-prefer-member-initializer): the files come first.
    if (id_ == 0) {
        become(command, environment, files_);
    }
    if (id_ < 0) {
        throw std::runtime_error("cannot start " + command.front());
    }
}

Process::~Process() {
    if (id_ > 0) {
        kill(id_, SIGTERM);
        reap(usual_limit);
    }
}

int Process::reap(std::chrono::minutes limit) {
    using namespace std::chrono_literals;
    int status = 0;
    const auto give_up = std::chrono::steady_clock::now() + limit;
    for (; waitpid(id_, &status, WNOHANG) == 0; std::this_thread::sleep_for(1ms)) {
        if (std::chrono::steady_clock::now() > give_up) {
            kill(id_, SIGKILL);
        }
    }
    id_ = 0;
    return status;
}

Outcome Process::wait(std::chrono::minutes limit) {
    const int status = reap(limit);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output(),
            contents_of(files_ / "errors")};
}

Outcome Process::stop(int signal) {
    kill(id_, signal);
    return wait();
}

Environment environment_of(const Sandbox& sandbox) {
    return {{"XDG_CONFIG_HOME", sandbox / "config"},
            {"XDG_DATA_HOME", sandbox / "data"},
            {"LC_ALL", "C.UTF-8"},
            {"LANGUAGE", ""},
            {"DISPLAY", ""},
            {"ALSOFT_DRIVERS", "null"}};
}

Outcome run_program(const Sandbox& sandbox, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), RALLY86_PROGRAM);
    return Process{arguments, environment_of(sandbox)}.wait();
}

void wait_until(const std::function<bool()>& holds, std::chrono::seconds limit) {
    using namespace std::chrono_literals;
    for (const auto end = std::chrono::steady_clock::now() + limit; !holds();
         std::this_thread::sleep_for(10ms)) {
        if (std::chrono::steady_clock::now() > end) {
            throw std::runtime_error("waited in vain");
        }
    }
}

} // namespace rally86
