#include "files/folders.hpp"

#include "files/system.hpp"

namespace rally86 {

namespace {

Path shipped_tracks() {
    const Path beside = program_path().parent_path();
    std::error_code error;
    if (std::filesystem::equivalent(beside, to_path(RALLY86_BUILD_DIR), error)) {
        return to_path(RALLY86_SOURCE_DIR) / "tracks";
    }
    return (beside / RALLY86_TRACKS_FROM_PROGRAM).lexically_normal();
}

} // namespace

Folders standard_folders() {
    return {config_home() / "rally86", data_home() / "rally86", shipped_tracks()};
}

} // namespace rally86
