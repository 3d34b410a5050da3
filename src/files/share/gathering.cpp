#include "files/share/gathering.hpp"

#include "core/text.hpp"
#include "files/library/track_finder.hpp"

#include <array>

namespace rally86 {

namespace {

namespace fs = std::filesystem;

/// Compression can make a zip a little larger than its files, and each has a header.
constexpr std::size_t zip_file_limit = most_bundle_bytes + mebibyte;

std::vector<Path> files_to_gather(const Path& folder) {
    std::vector<Path> files;
    for (TrackFinder finder{folder}; !finder.done() && files.size() <= most_bundle_files;) {
        if (const auto found = finder.step(); found && !is_archive_name(*found)) {
            files.push_back(*found);
        }
    }
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        if (std::error_code ignored;
            is_readme_name(entry->path()) && entry->is_regular_file(ignored)) {
            files.push_back(entry->path());
        }
    }
    return files;
}

} // namespace

bool is_readme_name(const Path& path) {
    const std::string name = to_lower(to_utf8(path.filename()));
    return contains(names("", ".md", ".txt"), extension_of(path)) &&
           std::ranges::any_of(names("readme", "license", "licence", "copying", "changelog"),
                               [&name](std::string_view word) { return name.starts_with(word); });
}

Bundle gather_folder(const Path& folder) {
    Bundle bundle;
    std::size_t size = 0;
    for (const Path& file : files_to_gather(folder)) {
        const Path name = file.lexically_relative(folder);
        std::string& bytes = bundle.files[to_generic_utf8(name)];
        try {
            bytes = read_file(file, most_bundle_bytes);
        } catch (const Failure& failure) {
            throw Failure{"place.file", shown(name), failure.message()};
        }
        size += bytes.size();
        if (size > most_bundle_bytes || bundle.files.size() > most_bundle_files) {
            throw Failure{"problem.folder_too_large", most_bundle_files,
                          most_bundle_bytes / mebibyte};
        }
    }
    return bundle;
}

bool is_zip_file(const Path& path) {
    constexpr std::string_view signature = "PK\3\4";
    std::array<char, signature.size()> start{};
    std::error_code error;
    // A pipe can be read only once.
    if (const File file = fs::is_regular_file(path, error) ? open_file(path, "rb") : nullptr) {
        static_cast<void>(std::fread(start.data(), 1, start.size(), file.get()));
    }
    return std::ranges::equal(start, signature) || (is_zip_name(path) && !is_folder(path));
}

Bundle gather_zip(const Path& path, const ZipCodec& codec) {
    if (std::error_code error; fs::file_size(path, error) > zip_file_limit && !error) {
        throw Failure{"problem.file_too_large", most_bundle_bytes / mebibyte};
    }
    Bundle bundle = codec.unzip(read_file(path, zip_file_limit));
    std::erase_if(bundle.files, [](const auto& file) {
        return file.first.starts_with('.') || file.first.find("/.") != std::string::npos;
    });
    return bundle;
}

} // namespace rally86
