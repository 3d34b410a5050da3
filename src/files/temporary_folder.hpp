#pragma once

#include "files/disk.hpp"

namespace rally86 {

/// A new, private folder among the system's temporary files. It goes when this does.
class TemporaryFolder {
public:
    /// Throws a `Failure` if it cannot be made.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const Path& path() const { return path_; }

private:
    Path path_;
};

} // namespace rally86
