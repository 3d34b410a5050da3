#include "files/saving.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace rally86 {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = ".rally86-";

/// In a temporary folder, this holds the folder that is being replaced, under its own name.
constexpr std::string_view set_aside_name = "old";

/// True for the temporary file or folder of a process that was killed as it saved.
bool is_abandoned(const Path& path) {
    const std::string name = to_utf8(path.filename());
    if (!name.starts_with(temporary_prefix)) {
        return false;
    }
    int owner = 0;
    const char* end =
        std::from_chars(name.data() + temporary_prefix.size(), name.data() + name.size(), owner)
            .ptr;
    if (owner <= 0 || std::string_view{end} != ".tmp") {
        return false;
    }
    // No save takes an hour, so by then a running process has only inherited the number.
    std::error_code error;
    const auto an_hour_ago = fs::file_time_type::clock::now() - std::chrono::hours{1};
    return !process_is_running(owner) || fs::last_write_time(path, error) < an_hour_ago;
}

/// Deletes a temporary file or folder. A folder that was set aside in it, and whose place nothing
/// has taken, goes back first.
void clear_temporary(const Path& temporary) {
    std::error_code error;
    if (const fs::directory_iterator old{temporary / set_aside_name, error};
        old != fs::directory_iterator{}) {
        const Path place = temporary.parent_path() / old->path().filename();
        if (!file_exists(place) && rename_file(old->path(), place)) {
            return;
        }
    }
    fs::remove_all(temporary, error);
}

template <typename Iterator>
void clear_temporaries(const Path& folder) {
    std::vector<Path> abandoned;
    std::error_code error;
    for (Iterator entry{folder, fs::directory_options::skip_permission_denied, error};
         !error && entry != Iterator{}; entry.increment(error)) {
        if (is_abandoned(entry->path())) {
            abandoned.push_back(entry->path());
        }
    }
    std::ranges::for_each(abandoned, clear_temporary);
}

/// Lets `write` make `target` by way of a temporary path beside it, and then clears that path.
std::error_code with_temporary(const Path& target,
                               const std::function<std::error_code(const Path&)>& write) {
    std::error_code error;
    if (fs::create_directories(target.parent_path(), error); error) {
        return error;
    }
    clear_temporaries<fs::directory_iterator>(target.parent_path());
    const Path temporary =
        target.parent_path() / fmt::format("{}{}.tmp", temporary_prefix, process_id());
    clear_temporary(temporary); // A killed process may have had the same number.
    error = write(temporary);
    clear_temporary(temporary);
    return error;
}

bool write_all(const File& file, std::string_view bytes) {
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0;
}

/// Writes the file that is to take `target`'s place. It gets the old file's permissions before its
/// contents, so that a private file is never open to others.
std::error_code write_replacement(const Path& temporary, const Path& target,
                                  std::string_view bytes) {
    const File file = open_file(temporary, "wb");
    if (!file) {
        return last_error();
    }
    std::error_code ignored; // Some file systems have no permissions.
    if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
        fs::permissions(temporary, old.permissions(), ignored);
    }
    return write_all(file, bytes) && flush_to_disk(file) ? std::error_code{} : last_error();
}

std::error_code replace(const Path& path, std::string_view bytes) {
    std::error_code error;
    const Path target = fs::absolute(resolve_links(path), error);
    if (std::error_code ignored; fs::is_symlink(target, ignored)) {
        return std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    return error ? error : with_temporary(target, [&](const Path& temporary) {
        const std::error_code unwritten = write_replacement(temporary, target, bytes);
        return unwritten ? unwritten : rename_file(temporary, target);
    });
}

std::error_code write_new_folder(const Path& folder,
                                 const std::map<std::string, std::string>& files) {
    std::error_code error;
    for (auto file = files.begin(); !error && file != files.end(); ++file) {
        const Path path = folder / to_path(file->first);
        if (fs::create_directories(path.parent_path(), error); !error) {
            error = write_replacement(path, path, file->second);
        }
    }
    return error;
}

/// Puts `made`, which lies in a temporary folder, in the place of `target`.
std::error_code move_into_place(const Path& made, const Path& target) {
    if (!file_exists(target)) {
        return rename_file(made, target);
    }
    if (swap_folders(made, target)) {
        return {};
    }
    // It takes two steps here. After a kill between them, `clear_temporary` undoes the first.
    const Path aside = made.parent_path() / set_aside_name;
    std::error_code error;
    if (fs::create_directory(aside, error); !error) {
        error = rename_file(target, aside / target.filename());
    }
    return error ? error : rename_file(made, target);
}

/// Flushes the files of a folder to disk. Read-only ones are left out, since Windows can flush only
/// a file that is open for writing.
void flush_files_in(const Path& folder) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, error};
         !error && entry != fs::recursive_directory_iterator{}; entry.increment(error)) {
        std::error_code ignored;
        const bool is_file = fs::is_regular_file(entry->symlink_status(ignored));
        if (const File file = is_file ? open_file(entry->path(), "rb+") : nullptr) {
            flush_to_disk(file);
        }
    }
}

void throw_if_unsaved(const Path& path, std::error_code error) {
    if (error) {
        throw Failure{"disk.cannot_save", shown(path), reason_for(error)};
    }
}

} // namespace

Path resolve_links(Path path) {
    constexpr int most_links = 40; // They may form a cycle.
    std::error_code error;
    for (int count = 0; count < most_links && fs::is_symlink(path, error); ++count) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

bool is_write_protected(const Path& path) {
    constexpr fs::perms anyone =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    // The system lets root write to anything, but a file's owner has still asked for it to be kept.
    return fs::is_regular_file(status) &&
           ((status.permissions() & anyone) == fs::perms::none || !may_write(path));
}

void check_writable(const Path& path) {
    const bool names_folder =
        !path.has_filename() || path.filename() == "." || path.filename() == "..";
    if (names_folder || is_folder(path)) {
        throw Failure{"disk.cannot_save", shown(path), Message{"disk.needs_file_name"}};
    }
    if (is_write_protected(path)) {
        throw Failure{"disk.cannot_save", shown(path), Message{"disk.protected"}};
    }
}

void write_file(const Path& path, std::string_view bytes) {
    check_writable(path);
    std::error_code error;
    if (fs::is_other(path, error)) {
        // A device or a pipe, such as /dev/stdout, is written to and never renamed over.
        const File device = open_file(path, "wb");
        error = write_all(device, bytes) ? std::error_code{} : last_error();
    } else {
        error = replace(path, bytes);
    }
    throw_if_unsaved(path, error);
}

void write_folder(const Path& path, const std::map<std::string, std::string>& files) {
    const auto write = [&](const Path& temporary) {
        const Path made = temporary / "new";
        const std::error_code error = write_new_folder(made, files);
        return error ? error : move_into_place(made, path);
    };
    throw_if_unsaved(path, with_temporary(path, write));
}

void copy_whole(const Path& from, const Path& to) {
    const auto copy = [&](const Path& temporary) {
        const Path made = temporary / "new";
        std::error_code error;
        if (fs::create_directory(temporary, error); !error) {
            fs::copy(resolve_links(from), made,
                     fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
        }
        flush_files_in(temporary); // The original may be deleted next.
        return error ? error : rename_file(made, to);
    };
    throw_if_unsaved(to, with_temporary(to, copy));
}

void clear_abandoned_files(const Path& folder) {
    clear_temporaries<fs::recursive_directory_iterator>(folder);
}

} // namespace rally86
