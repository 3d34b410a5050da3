#include "cli/commands.hpp"

namespace rally86 {

namespace {

Exit run(std::vector<std::string> arguments) {
    Options options;
    try {
        return run_command_line(std::move(arguments), options);
    } catch (const Failure& failure) {
        print_stderr("rally86: " + options.line(failure.message()));
    } catch (const std::exception& error) {
        print_stderr("rally86: " + options.line(Message{"cli.unexpected", error.what()}));
    }
    return Exit::failure;
}

} // namespace

} // namespace rally86

int main(int count, char** words) {
    return static_cast<int>(rally86::run(rally86::start_console(count, words)));
}
