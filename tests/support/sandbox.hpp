#pragma once

#include "files/folders.hpp"

#include <string>

namespace rally86 {

/// A path in the checkout, such as "tracks" or "tests/data/classic".
Path in_checkout(std::string_view relative);

std::string contents_of(const Path& path);

/// A temporary home for the game's files, which goes when this does.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    const Path& root() const { return root_; }
    Path operator/(std::string_view relative) const { return root_ / to_path(relative); }
    /// As the program finds them when its XDG variables are "config" and "data" in here.
    Folders folders() const {
        return {root_ / "config" / "rally86", root_ / "data" / "rally86", in_checkout("tracks")};
    }
    /// Writes a file, and gives its path.
    Path write(std::string_view relative, std::string_view bytes) const;

private:
    Path root_;
};

} // namespace rally86
