#include "core/release.hpp"

namespace rally86 {

std::string release_number() {
    return RALLY86_VERSION;
}

} // namespace rally86
