#include "files/disk.hpp"

#include "core/message.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>

namespace rally86 {

namespace fs = std::filesystem;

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

std::string to_generic_utf8(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

bool lies_in(const Path& path, const Path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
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
            throw Failure{"problem.file_too_large", limit / mebibyte};
        }
    }
    if (!file || std::ferror(file.get()) != 0) {
        const Message cause = reason_for(last_error());
        std::error_code error;
        const bool dangles = fs::is_symlink(path, error) &&
                             fs::status(path, error).type() == fs::file_type::not_found;
        throw Failure{"problem.unreadable",
                      dangles ? Message{"disk.dangling", shown(fs::read_symlink(path, error))}
                              : cause};
    }
    return bytes;
}

bool file_exists(const Path& path) {
    std::error_code error;
    return fs::exists(path, error);
}

bool is_folder(const Path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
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

FileStamp stamp_of(const Path& path) {
    std::error_code error;
    return {fs::last_write_time(path, error), fs::file_size(path, error)};
}

Date local_date() {
    const std::time_t now = std::time(nullptr);
    const std::tm* local = std::localtime(&now);
    return local != nullptr ? Date{local->tm_year + 1900, local->tm_mon + 1, local->tm_mday}
                            : Date{};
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
