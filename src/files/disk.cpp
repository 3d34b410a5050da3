#include "files/disk.hpp"

#include "core/message.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>

namespace rally86 {

namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

Message reason(std::error_code error) {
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

enum class Durability : std::uint8_t { buffered, on_disk };

std::error_code write_in_place(const Path& path, std::string_view bytes, Durability durability) {
    const File file = open_file(path, "wb");
    const bool written =
        file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
        std::fflush(file.get()) == 0 && (durability == Durability::buffered || flush_to_disk(file));
    return written ? std::error_code{} : last_error();
}

std::error_code replace(const Path& path, std::string_view bytes) {
    std::error_code error;
    // Through a link, it is the file behind it that is replaced.
    const Path target =
        fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : fs::absolute(path, error);
    if (!error) {
        fs::create_directories(target.parent_path(), error);
    }
    if (error) {
        return error;
    }

    const Path temporary = target.parent_path() / fmt::format(".rally86-{}.tmp", process_id());
    error = write_in_place(temporary, bytes, Durability::on_disk);
    if (!error) {
        fs::rename(temporary, target, error);
    }
    if (error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
    }
    return error;
}

} // namespace

Path to_path(std::string_view utf8) {
    return std::u8string{utf8.begin(), utf8.end()};
}

std::string to_utf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string shown(const Path& path) {
    return printable(to_utf8(path));
}

std::string extension_of(const Path& path) {
    return to_lower(to_utf8(path.extension()));
}

std::string read_file(const Path& path, std::size_t limit) {
    const File file = open_file(path, "rb");
    std::string bytes;
    std::array<char, 16384> block{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (bytes.size() > limit) {
            throw Failure{Message{"problem.file_too_large", limit / mebibyte}};
        }
    }
    if (!file || std::ferror(file.get()) != 0) {
        throw Failure{Message{"problem.unreadable", reason(last_error())}};
    }
    return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
    std::error_code error;
    // A device or a pipe, such as /dev/stdout, is written to and never renamed over.
    error = fs::is_other(path, error) ? write_in_place(path, bytes, Durability::buffered)
                                      : replace(path, bytes);
    if (error) {
        throw Failure{Message{"disk.cannot_save", shown(path), reason(error)}};
    }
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
    for (int number = 2; fs::exists(candidate, error); ++number) {
        candidate.replace_filename(
            path.stem().concat(fmt::format("-{}", number)).concat(path.extension().native()));
    }
    return candidate;
}

} // namespace rally86
