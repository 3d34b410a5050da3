#include "track/track_draft.hpp"

namespace rally86 {

Size TrackDraft::size() const {
    Size size{0, count_of(rows)};
    for (const std::u32string& row : rows) {
        size.width = std::max(size.width, count_of(row));
    }
    return size;
}

} // namespace rally86
