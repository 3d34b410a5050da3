#include "platform/sockets/router.hpp"

namespace rally86 {

// For a build without miniupnpc.
void keep_port_mapped(Port /*port*/, RouterErrand& errand) {
    errand.report({MappingStatus::State::unsupported});
}

} // namespace rally86
