#include "files/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdlib>
#include <cstring>

namespace rally86 {

namespace fs = std::filesystem;

namespace {

bool lock_first_byte(const File& file, DWORD flags) {
    OVERLAPPED from_start{};
    return LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file.get()))),
                      LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &from_start) != 0;
}

/// rally86.exe has no console of its own. Started from a terminal, it prints there, unless the
/// stream has been redirected.
void attach_parent_console() {
    const bool out_is_unset = _fileno(stdout) < 0 || _get_osfhandle(_fileno(stdout)) < 0;
    const bool errors_are_unset = _fileno(stderr) < 0 || _get_osfhandle(_fileno(stderr)) < 0;
    // With no terminal either, what is printed goes nowhere, and that is no failure.
    const char* device = AttachConsole(ATTACH_PARENT_PROCESS) != 0 ? "CONOUT$" : "NUL";
    if (out_is_unset) {
        static_cast<void>(std::freopen(device, "w", stdout));
    }
    if (errors_are_unset) {
        static_cast<void>(std::freopen(device, "w", stderr));
    }
}

} // namespace

File open_file(const fs::path& path, const char* mode) {
    const std::wstring wide_mode(mode, mode + std::strlen(mode));
    return File{_wfopen(path.c_str(), wide_mode.c_str())};
}

bool flush_to_disk(const File& file) {
    return _commit(_fileno(file.get())) == 0;
}

void lock_file(const File& file) {
    lock_first_byte(file, 0);
}

bool try_lock_file(const File& file) {
    return lock_first_byte(file, LOCKFILE_FAIL_IMMEDIATELY) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

bool may_write(const fs::path& path) {
    constexpr int write_access = 2;
    return _waccess(path.c_str(), write_access) == 0;
}

// A virus scanner or the search index holds a new file for a moment, and a rename fails meanwhile.
std::error_code rename_file(const fs::path& from, const fs::path& to) {
    constexpr int attempts = 20;
    constexpr DWORD pause_milliseconds = 25;
    for (int attempt = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == 0;
         ++attempt) {
        const DWORD error = GetLastError();
        const bool held = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
        if (!held || attempt == attempts) {
            return {static_cast<int>(error), std::system_category()};
        }
        Sleep(pause_milliseconds);
    }
    return {};
}

bool swap_folders(const fs::path& /*a*/, const fs::path& /*b*/) {
    return false;
}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

bool process_is_running(int id) {
    const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id));
    if (process == nullptr) {
        return GetLastError() == ERROR_ACCESS_DENIED;
    }
    const bool running = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return running;
}

fs::path config_home() {
    const wchar_t* folder = _wgetenv(L"APPDATA");
    return folder != nullptr ? folder : L"";
}

fs::path data_home() {
    return config_home();
}

fs::path program_path() {
    std::wstring name(32768, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
}

std::string system_language() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    return fs::path{name.data()}.string();
}

// `main` gets its arguments in the system's code page, which may lack their letters.
std::vector<std::string> start_console(int /*count*/, char** /*words*/) {
    attach_parent_console();
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        const std::u8string text = fs::path{words[index]}.u8string();
        arguments.emplace_back(text.begin(), text.end());
    }
    LocalFree(words);
    return arguments;
}

bool errors_go_to_terminal() {
    return _isatty(_fileno(stderr)) != 0;
}

// Windows's sound libraries write nothing to standard error, so there is nothing to discard.
void with_errors_unseen(const std::function<void()>& action) {
    action();
}

} // namespace rally86
