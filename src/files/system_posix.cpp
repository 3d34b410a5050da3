#include "files/system.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>
#ifdef __APPLE__
#include <CoreFoundation/CoreFoundation.h>
#include <mach-o/dyld.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace rally86 {

namespace {

namespace fs = std::filesystem;

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

fs::path home() {
    const passwd* user = variable("HOME").empty() ? getpwuid(getuid()) : nullptr;
    return user != nullptr ? user->pw_dir : variable("HOME");
}

// The XDG specification says to ignore a relative path, like an empty one.
fs::path base_folder(const char* name, [[maybe_unused]] const char* under_home) {
    if (fs::path chosen = variable(name); chosen.is_absolute()) {
        return chosen;
    }
#ifdef __APPLE__
    return home() / "Library/Application Support";
#else
    return home() / under_home;
#endif
}

#ifdef __APPLE__
/// The languages that are chosen in the System Settings, as a list like "ru-RU:en-GB".
std::string preferred_languages() {
    const std::unique_ptr<std::remove_pointer_t<CFArrayRef>, void (*)(CFTypeRef)> languages{
        CFLocaleCopyPreferredLanguages(), CFRelease};
    std::string list;
    for (CFIndex index = 0; index < CFArrayGetCount(languages.get()); ++index) {
        const auto language =
            static_cast<CFStringRef>(CFArrayGetValueAtIndex(languages.get(), index));
        std::array<char, 64> name{};
        if (CFStringGetCString(language, name.data(), std::ssize(name), kCFStringEncodingUTF8)) {
            list += list.empty() ? "" : ":";
            list += name.data();
        }
    }
    return list;
}
#endif

} // namespace

File open_file(const fs::path& path, const char* mode) {
    return File{std::fopen(path.c_str(), mode)};
}

bool flush_to_disk(const File& file) {
    return fsync(fileno(file.get())) == 0;
}

void lock_file(const File& file) {
    flock(fileno(file.get()), LOCK_EX);
}

bool try_lock_file(const File& file) {
    // A file system without locks gives another error, and there the file counts as free.
    return flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool may_write(const fs::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

std::error_code rename_file(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

bool swap_folders([[maybe_unused]] const fs::path& a, [[maybe_unused]] const fs::path& b) {
#ifdef RENAME_EXCHANGE
    return renameat2(AT_FDCWD, a.c_str(), AT_FDCWD, b.c_str(), RENAME_EXCHANGE) == 0;
#elif defined(RENAME_SWAP)
    return renamex_np(a.c_str(), b.c_str(), RENAME_SWAP) == 0;
#else
    return false;
#endif
}

int process_id() {
    return getpid();
}

bool process_is_running(int id) {
    return kill(id, 0) == 0 || errno == EPERM;
}

fs::path config_home() {
    return base_folder("XDG_CONFIG_HOME", ".config");
}

fs::path data_home() {
    return base_folder("XDG_DATA_HOME", ".local/share");
}

fs::path program_path() {
    std::error_code error;
#ifdef __APPLE__
    std::array<char, 4096> name{};
    auto size = static_cast<std::uint32_t>(name.size());
    _NSGetExecutablePath(name.data(), &size);
    return fs::canonical(name.data(), error);
#else
    return fs::read_symlink("/proc/self/exe", error);
#endif
}

std::string system_language() {
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (std::string value = variable(name); !value.empty()) {
            return value;
        }
    }
#ifdef __APPLE__
    return preferred_languages(); // Finder sets none of those variables.
#else
    return {};
#endif
}

std::vector<std::string> start_console(int count, char** words) {
    // A limit on the size of files then fails a write, as a full disk does, and kills nothing.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    return {words + std::min(count, 1), words + count};
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

void with_errors_unseen(const std::function<void()>& action) {
    const int usual = dup(STDERR_FILENO);
    if (const File nowhere = open_file("/dev/null", "w")) {
        dup2(fileno(nowhere.get()), STDERR_FILENO);
    }
    action();
    dup2(usual, STDERR_FILENO);
    close(usual);
}

} // namespace rally86
