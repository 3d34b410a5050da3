#include "files/temporary_folder.hpp"

#include <fmt/format.h>

#include <random>

namespace rally86 {

TemporaryFolder::TemporaryFolder() {
    namespace fs = std::filesystem;
    std::error_code error;
    const Path parent = fs::weakly_canonical(fs::temp_directory_path(error), error);
    for (bool is_made = false; !is_made && !error;) {
        path_ = parent / fmt::format("rally86-{:08x}", std::random_device{}());
        is_made = fs::create_directory(path_, error);
    }
    if (error) {
        throw Failure{"disk.cannot_save", shown(path_), reason_for(error)};
    }
    fs::permissions(path_, fs::perms::owner_all, error);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace rally86
