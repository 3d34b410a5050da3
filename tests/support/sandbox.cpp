#include "support/sandbox.hpp"

#include <fmt/format.h>

#include <fstream>

namespace rally86 {

Path in_checkout(std::string_view relative) {
    return to_path(RALLY86_SOURCE_DIR) / to_path(relative);
}

std::string contents_of(const Path& path) {
    return read_file(path, 64 * mebibyte);
}

// Its name has Cyrillic and a space, so that every test of files is a test of such paths too.
Sandbox::Sandbox()
    : root_(unused_path(std::filesystem::temp_directory_path() /
                        to_path(fmt::format("rally86 проба {}", process_id())))) {
    std::filesystem::create_directories(root_);
    root_ = std::filesystem::canonical(root_);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

Path Sandbox::write(std::string_view relative, std::string_view bytes) const {
    Path path = *this / relative;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream{path, std::ios::binary} << bytes;
    return path;
}

} // namespace rally86
