#include "web/shell.hpp"

namespace rally86 {

Clipboard Shell::clipboard() const {
    return {.read = [shell = shell_] { return shell.call<std::string>("readClipboard"); },
            .write = [shell = shell_](
                         const std::string& text) { shell.call<void>("writeClipboard", text); }};
}

FileExchange Shell::file_exchange() const {
    const auto download = [shell = shell_](const Path& name, std::string_view bytes) {
        shell.call<void>("download", to_utf8(name), view_of<char>(bytes));
    };
    return {.choose_files = [shell = shell_] { shell.call<void>("chooseFiles"); },
            .download = download,
            .download_all_data = [shell = shell_] { shell.call<void>("downloadAllData"); },
            .copy_link =
                [shell = shell_](std::string_view track) {
                    shell.call<void>("copyLink", std::string{track});
                }};
}

void Shell::rumble(Rumble wanted) const {
    const auto [slow, fast, milliseconds] = wanted.motors();
    shell_.call<void>("rumble", wanted.gamepad, slow, fast, milliseconds);
}

} // namespace rally86
