#pragma once

#include "files/disk.hpp"

#include <optional>

namespace rally86 {

/// Marks something as belonging to this running copy of the game, by a lock on a file of its own.
/// The system releases the lock if the game is killed.
class Claim {
public:
    /// Returns nullopt if the claim is held already. In a folder that refuses the file, every claim
    /// succeeds.
    static std::optional<Claim> take(const Path& lock_path);
    static bool is_held(const Path& lock_path);

    Claim(Claim&&) = default;
    Claim& operator=(Claim&& other) noexcept;
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    /// Deletes the lock's file.
    ~Claim();

private:
    Claim(Path lock_path, File lock) : path_(std::move(lock_path)), lock_(std::move(lock)) {}

    Path path_;
    File lock_;
};

} // namespace rally86
