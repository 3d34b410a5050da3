#pragma once

#include <string_view>

namespace rally86 {

/// Throws a `Failure` unless the bytes have one central directory, and it is a short one. libzip
/// loads every directory that it finds before it can be asked how long they are, which for a
/// million entries takes seconds and hundreds of megabytes.
void check_zip_directory(std::string_view bytes);

} // namespace rally86
