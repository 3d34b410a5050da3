#include "files/store/claim.hpp"

namespace rally86 {

std::optional<Claim> Claim::take(const Path& lock_path) {
    make_private_folder(lock_path.parent_path());
    File lock = open_file(lock_path, "ab");
    if (lock && !try_lock_file(lock)) {
        return std::nullopt;
    }
    return Claim{lock_path, std::move(lock)};
}

bool Claim::is_held(const Path& lock_path) {
    const File lock = open_file(lock_path, "r+b");
    return lock && !try_lock_file(lock);
}

Claim& Claim::operator=(Claim&& other) noexcept {
    path_.swap(other.path_);
    lock_.swap(other.lock_);
    return *this;
}

Claim::~Claim() {
    if (std::error_code ignored; lock_) {
        lock_.reset();
        std::filesystem::remove(path_, ignored);
    }
}

} // namespace rally86
