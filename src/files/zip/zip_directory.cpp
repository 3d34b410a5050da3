#include "files/zip/zip_directory.hpp"

#include "files/share/bundle.hpp"

#include <algorithm>

namespace rally86 {

namespace {

constexpr std::string_view zip_file_signature = "PK\3\4";
constexpr std::string_view zip_entry_signature = "PK\1\2";
constexpr std::string_view zip_end_signature = "PK\5\6";
constexpr std::string_view zip64_locator_signature = "PK\6\7";

/// Folders and system litter are entries too, and so are those of a zip that is stored within.
constexpr std::size_t most_zip_entries = 10 * most_bundle_files;

bool has_too_many_entries(std::string_view bytes) {
    std::size_t count = 0;
    for (std::size_t at = bytes.find(zip_entry_signature);
         at != std::string_view::npos && count <= most_zip_entries;
         at = bytes.find(zip_entry_signature, at + 1)) {
        ++count;
    }
    return count > most_zip_entries;
}

std::size_t little_endian_number(std::string_view bytes) {
    std::size_t number = 0;
    for (std::size_t place = 0; place < bytes.size(); ++place) {
        number |= std::size_t{static_cast<unsigned char>(bytes[place])} << (8 * place);
    }
    return number;
}

/// False for the end record of a zip that is stored within this one, whose offset points elsewhere.
bool ends_a_directory(std::string_view bytes, std::size_t record) {
    constexpr std::size_t locator_size = 20;
    const bool is_zip64 = record >= locator_size &&
                          bytes.substr(record - locator_size).starts_with(zip64_locator_signature);
    const std::size_t size = little_endian_number(bytes.substr(record + 12, 4));
    const std::size_t offset = little_endian_number(bytes.substr(record + 16, 4));
    return is_zip64 || size == 0 ||
           (offset < record && bytes.substr(offset).starts_with(zip_entry_signature));
}

int count_directories(std::string_view bytes) {
    constexpr std::size_t record_size = 22;
    // Only a comment of up to 64 KiB may follow the end record.
    constexpr std::size_t searched = std::size_t{65} * 1024;
    int count = 0;
    for (std::size_t at =
             bytes.find(zip_end_signature, std::max(bytes.size(), searched) - searched);
         at != std::string_view::npos && at + record_size <= bytes.size();
         at = bytes.find(zip_end_signature, at + 1)) {
        count += ends_a_directory(bytes, at) ? 1 : 0;
    }
    return count;
}

} // namespace

void check_zip_directory(std::string_view bytes) {
    if (has_too_many_entries(bytes)) {
        throw Failure{"zip.too_many_files", most_bundle_files};
    }
    const int directories = count_directories(bytes);
    if (directories == 0 && !bytes.starts_with(zip_file_signature)) {
        throw Failure{"zip.not_a_zip"};
    }
    if (directories != 1) {
        throw Failure{"zip.damaged"};
    }
}

} // namespace rally86
