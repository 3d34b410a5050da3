#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace rally86 {

// What the standard library leaves to the operating system. system_posix.cpp and
// system_windows.cpp each define all of it.

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// `fopen` for a path in any script. Null, with `errno` set, if it fails.
File open_file(const std::filesystem::path& path, const char* mode);
bool flush_to_disk(const File& file);
/// Waits until no other process holds the file, and holds it until it is closed.
void lock_file(const File& file);
/// Holds the file as `lock_file` does, unless it is held already. Returns whether it is now ours.
bool try_lock_file(const File& file);
/// Whether the user may write to a file that exists.
bool may_write(const std::filesystem::path& path);
/// Renames a file, over any other of the new name.
std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// Swaps the names of two folders in one step. Returns false where the file system cannot.
bool swap_folders(const std::filesystem::path& a, const std::filesystem::path& b);

int process_id();
bool process_is_running(int id);

/// The user's folders for all programs' settings and data.
std::filesystem::path config_home();
std::filesystem::path data_home();
/// The running program's own file.
std::filesystem::path program_path();
/// The user's language as the system names it, such as "ru_RU.UTF-8".
std::string system_language();

/// Makes the standard streams carry UTF-8 and plain line feeds, and gives `main`'s arguments after
/// the program's name, in UTF-8.
std::vector<std::string> start_console(int count, char** words);
bool errors_go_to_terminal();
/// Runs `action` with standard error discarded.
void with_errors_unseen(const std::function<void()>& action);

} // namespace rally86
