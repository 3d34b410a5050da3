#include "files/zip/libzip_codec.hpp"

#include "core/text.hpp"
#include "files/share/bundle_path.hpp"
#include "files/zip/zip_directory.hpp"
#include "files/zip/zip_name.hpp"

#include <zip.h>

#include <memory>

namespace rally86 {

namespace {

using ZipSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;
using ZipArchive = std::unique_ptr<zip_t, void (*)(zip_t*)>;
using ZipStream = std::unique_ptr<zip_file_t, int (*)(zip_file_t*)>;

// An entry's attributes have those of DOS in their lower half, and a Unix mode in the upper.
constexpr zip_uint32_t dos_folder_attribute = 0x10;
constexpr zip_uint32_t unix_type_attributes = 0170000U << 16U;
constexpr zip_uint32_t unix_link_attributes = 0120000U << 16U;
constexpr zip_uint32_t unix_folder_attributes = 0040000U << 16U;
constexpr zip_uint32_t unix_file_attributes = 0100644U << 16U;

/// In bytes. macOS could hardly store a longer one.
constexpr std::size_t longest_zipped_path = 1000;

/// A file of a zip, as the central directory states it.
struct ZippedFile {
    std::string path;
    bool has_guessed_name = false;
    zip_stat_t stated = {};
};

/// The bytes must outlast the source.
ZipSource zip_source_of(std::string_view bytes) {
    ZipSource source{zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr),
                     zip_source_free};
    if (!source) {
        throw std::bad_alloc{};
    }
    return source;
}

ZipArchive open_zip_archive(const ZipSource& source, int flags) {
    ZipArchive archive{zip_open_from_source(source.get(), flags, nullptr), zip_discard};
    if (!archive) {
        throw Failure{"zip.damaged"};
    }
    zip_source_keep(source.get()); // The archive has taken the reference that was ours.
    return archive;
}

/// Gives nothing for a folder or for system litter.
std::optional<ZippedFile> zipped_file(zip_t* archive, zip_uint64_t index) {
    zip_stat_t stated{};
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    const char* by_specification = zip_get_name(archive, index, ZIP_FL_ENC_STRICT);
    if (by_specification == nullptr ||
        zip_stat_index(archive, index, ZIP_FL_ENC_RAW, &stated) != 0 ||
        zip_file_get_external_attributes(archive, index, 0, &system, &attributes) != 0) {
        throw Failure{"zip.damaged"};
    }
    if (std::string_view{stated.name}.size() > longest_zipped_path) {
        throw Failure{"zip.long_name", longest_zipped_path};
    }
    const DecodedName name = decode_name({stated.name, by_specification, system == ZIP_OPSYS_DOS});
    const std::optional<std::string> path = bundle_path(name.text);
    const zip_uint32_t type = attributes & unix_type_attributes;
    if (type == unix_link_attributes) {
        throw Failure{"zip.link", harmless(name.text)};
    }
    if (!path || type == unix_folder_attributes || (attributes & dos_folder_attribute) != 0) {
        return std::nullopt;
    }
    if (stated.encryption_method != ZIP_EM_NONE) {
        throw Failure{"zip.password"};
    }
    // Some builds of libzip know more methods, but a zip must open in every copy of the game.
    if (stated.comp_method != ZIP_CM_STORE && stated.comp_method != ZIP_CM_DEFLATE) {
        throw Failure{"zip.unknown_method", harmless(*path)};
    }
    return ZippedFile{*path, name.is_guessed, stated};
}

/// Makes every check that needs no unpacking.
std::vector<ZippedFile> checked_zipped_files(zip_t* archive, std::size_t zip_size) {
    std::vector<ZippedFile> files;
    std::vector<std::string> paths;
    zip_uint64_t unpacked_left = most_bundle_bytes;
    zip_uint64_t packed_left = zip_size;
    const auto entries = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
    for (zip_uint64_t index = 0; index < entries; ++index) {
        const std::optional<ZippedFile> file = zipped_file(archive, index);
        if (!file) {
            continue;
        }
        if (files.size() == most_bundle_files) {
            throw Failure{"zip.too_many_files", most_bundle_files};
        }
        if (file->stated.size > unpacked_left) {
            throw Failure{"zip.too_large", most_bundle_bytes / mebibyte};
        }
        if (file->stated.comp_size > packed_left) { // Then entries overlap.
            throw Failure{"zip.damaged"};
        }
        unpacked_left -= file->stated.size;
        packed_left -= file->stated.comp_size;
        files.push_back(*file);
        paths.push_back(file->path);
    }
    check_paths_differ(paths);
    return files;
}

/// Reads at most one byte more than the stated size, so a size that lies cannot break the limit.
std::string unpack_zipped_file(zip_t* archive, const ZippedFile& file) {
    const ZipStream stream{zip_fopen_index(archive, file.stated.index, 0), zip_fclose};
    std::string bytes(static_cast<std::size_t>(file.stated.size), '\0');
    char beyond = 0;
    // libzip compares the checksum when a read finds the end.
    if (!stream || zip_fread(stream.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(stream.get(), &beyond, 1) != 0) {
        throw Failure{"zip.damaged_file", harmless(file.path)};
    }
    return bytes;
}

Bundle unzip_bundle(std::string_view bytes) {
    check_zip_directory(bytes);
    const ZipArchive archive = open_zip_archive(zip_source_of(bytes), ZIP_RDONLY);
    Bundle bundle;
    for (const ZippedFile& file : checked_zipped_files(archive.get(), bytes.size())) {
        bundle.files[file.path] = unpack_zipped_file(archive.get(), file);
        bundle.has_guessed_names |= file.has_guessed_name;
    }
    return bundle;
}

void add_to_zip(zip_t* archive, const std::string& path, std::string_view bytes) {
    // Every file is dated noon on 1 January 1988, in the bit fields of DOS.
    constexpr zip_uint16_t time = 12U << 11U;
    constexpr zip_uint16_t date = (1988U - 1980U) << 9U | 1U << 5U | 1U;
    constexpr zip_uint32_t best_compression = 9;

    const ZipSource source = zip_source_of(bytes);
    const zip_int64_t added = zip_file_add(archive, path.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    if (added < 0) {
        throw Failure{"zip.bad_name", harmless(path)};
    }
    zip_source_keep(source.get()); // The archive has taken the reference that was ours.
    const auto index = static_cast<zip_uint64_t>(added);
    zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, best_compression);
    zip_file_set_dostime(archive, index, time, date, 0);
    zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, unix_file_attributes);
}

std::string bytes_of_zip_source(zip_source_t* source) {
    zip_stat_t stated{};
    zip_source_stat(source, &stated);
    std::string bytes(static_cast<std::size_t>(stated.size), '\0');
    zip_source_open(source);
    zip_source_read(source, bytes.data(), bytes.size());
    zip_source_close(source);
    return bytes;
}

std::string zip_bundle(const Bundle& bundle) {
    if (bundle.files.empty()) { // libzip would write nothing, where a zip has its end record.
        return "PK\5\6" + std::string(18, '\0');
    }
    const ZipSource target = zip_source_of({});
    ZipArchive archive = open_zip_archive(target, ZIP_TRUNCATE);
    for (const auto& [path, bytes] : bundle.files) {
        add_to_zip(archive.get(), path, bytes);
    }
    zip_t* const closing = archive.release();
    if (zip_close(closing) != 0) {
        zip_discard(closing);
        throw std::bad_alloc{}; // Nothing else stops a write to memory.
    }
    std::string bytes = bytes_of_zip_source(target.get());
    unzip_bundle(bytes); // It throws what would be thrown at whoever gets the zip.
    return bytes;
}

} // namespace

ZipCodec libzip_codec() {
    return {.unzip = unzip_bundle, .zip = zip_bundle};
}

} // namespace rally86
