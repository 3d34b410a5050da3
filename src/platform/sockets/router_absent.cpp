#include "platform/sockets/router.hpp"

namespace rally86 {

bool has_upnp() {
    return false;
}

std::unique_ptr<Router> find_router() {
    return nullptr;
}

} // namespace rally86
