#include "files/disk.hpp"

#include "core/message.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <ctime>

namespace rally86 {

namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

constexpr std::string_view temporary_prefix = ".rally86-";

/// True for the temporary file of a process that was killed as it saved.
bool is_abandoned(const Path& path) {
    const std::string name = to_utf8(path.filename());
    if (!name.starts_with(temporary_prefix)) {
        return false;
    }
    int owner = 0;
    const char* end =
        std::from_chars(name.data() + temporary_prefix.size(), name.data() + name.size(), owner)
            .ptr;
    return owner > 0 && std::string_view{end} == ".tmp" && !process_is_running(owner);
}

template <typename Iterator>
void clear_temporaries(const Path& folder) {
    std::error_code error;
    for (Iterator entry{folder, fs::directory_options::skip_permission_denied, error};
         !error && entry != Iterator{}; entry.increment(error)) {
        if (std::error_code ignored; is_abandoned(entry->path())) {
            fs::remove(entry->path(), ignored);
        }
    }
}

bool write_all(const File& file, std::string_view bytes) {
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0;
}

/// Writes the file that is to take `target`'s place. It gets the old file's permissions before its
/// contents, so that a private file is never open to others.
std::error_code write_successor(const Path& temporary, const Path& target, std::string_view bytes) {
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
    const Path target = fs::absolute(behind_links(path), error);
    if (std::error_code ignored; fs::is_symlink(target, ignored)) {
        return std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    if (!error) {
        fs::create_directories(target.parent_path(), error);
    }
    if (error) {
        return error;
    }

    clear_temporaries<fs::directory_iterator>(target.parent_path());
    const Path temporary =
        target.parent_path() / fmt::format("{}{}.tmp", temporary_prefix, process_id());
    error = write_successor(temporary, target, bytes);
    if (!error) {
        error = rename_file(temporary, target);
    }
    if (error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
    }
    return error;
}

} // namespace

Message reason_for(std::error_code error) {
    if (error == std::errc::no_such_file_or_directory) {
        return Message{"disk.missing"};
    }
    if (error == std::errc::no_space_on_device) {
        return Message{"disk.full"};
    }
    if (error == std::errc::is_a_directory) {
        return Message{"disk.folder"};
    }
    if (error == std::errc::permission_denied) {
        return Message{"disk.denied"};
    }
    if (error == std::errc::read_only_file_system) {
        return Message{"disk.read_only"};
    }
    return Message::literal(error.message());
}

Path to_path(std::string_view utf8) {
    return std::u8string{utf8.begin(), utf8.end()};
}

std::string to_utf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string shown(const Path& path) {
    return harmless(to_utf8(path));
}

std::string extension_of(const Path& path) {
    return to_lower(to_utf8(path.extension()));
}

std::string read_file(const Path& path, std::size_t limit) {
    const File file = open_file(path, "rb");
    std::string bytes;
    if (std::error_code error; fs::is_regular_file(path, error)) {
        bytes.reserve(
            static_cast<std::size_t>(std::min<std::uintmax_t>(fs::file_size(path, error), limit)));
    }
    std::array<char, 16384> block{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (bytes.size() > limit) {
            throw Failure{Message{"problem.file_too_large", limit / mebibyte}};
        }
    }
    if (!file || std::ferror(file.get()) != 0) {
        const Message cause = reason_for(last_error());
        std::error_code error;
        const bool dangles = fs::is_symlink(path, error) &&
                             fs::status(path, error).type() == fs::file_type::not_found;
        throw Failure{Message{
            "problem.unreadable",
            dangles ? Message{"disk.dangling", shown(fs::read_symlink(path, error))} : cause}};
    }
    return bytes;
}

std::vector<Path> json_files_in(const Path& folder) {
    std::vector<Path> paths;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        if (std::error_code ignored;
            extension_of(entry->path()) == ".json" && entry->is_regular_file(ignored)) {
            paths.push_back(entry->path());
        }
    }
    return paths;
}

std::string date_of(const Path& path) {
    using Clock = std::chrono::system_clock;
    std::error_code error;
    const fs::file_time_type written = fs::last_write_time(path, error);
    if (error) {
        return {};
    }
    // Not every standard library converts between the two clocks, but a file's age is the same in
    // both.
    const auto age =
        std::chrono::duration_cast<Clock::duration>(fs::file_time_type::clock::now() - written);
    const std::time_t time = Clock::to_time_t(Clock::now() - age);
    const std::tm* local = std::localtime(&time);
    std::array<char, 32> text{};
    return {text.data(), local != nullptr
                             ? std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local)
                             : 0};
}

Path behind_links(Path path) {
    constexpr int most_links = 40; // They may form a ring.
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
    if (std::error_code error; names_folder || fs::is_directory(path, error)) {
        throw Failure{Message{"disk.cannot_save", shown(path), Message{"disk.needs_file_name"}}};
    }
    if (is_write_protected(path)) {
        throw Failure{Message{"disk.cannot_save", shown(path), Message{"disk.protected"}}};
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
    if (error) {
        throw Failure{Message{"disk.cannot_save", shown(path), reason_for(error)}};
    }
}

void clear_abandoned_files(const Path& folder) {
    clear_temporaries<fs::recursive_directory_iterator>(folder);
}

void make_private_folder(const Path& folder) {
    Path so_far;
    for (const Path& part : folder) {
        so_far /= part;
        if (std::error_code error; fs::create_directory(so_far, error)) {
            fs::permissions(so_far, fs::perms::owner_all, error);
        }
    }
}

File lock_folder(const Path& folder) {
    make_private_folder(folder);
    File lock = open_file(folder / ".lock", "ab");
    if (lock) {
        lock_file(lock);
    }
    return lock;
}

Path unused_path(const Path& path) {
    Path candidate = path;
    std::error_code error;
    for (int number = 2; fs::exists(fs::symlink_status(candidate, error)); ++number) {
        candidate.replace_filename(
            path.stem().concat(fmt::format("-{}", number)).concat(path.extension().native()));
    }
    return candidate;
}

} // namespace rally86
