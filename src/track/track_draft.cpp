#include "track/track_draft.hpp"

namespace rally86 {

Size TrackDraft::size() const {
    Size size{0, count_of(rows)};
    for (const std::u32string& row : rows) {
        size.width = std::max(size.width, count_of(row));
    }
    return size;
}

std::optional<char32_t> map_sign(char32_t written) {
    switch (written) {
    case U' ':
    case U'.':
    case U'\u00A0': return sign::road;
    case U'X':
    case U'x':
    case U'\u0425': // Cyrillic, in both cases
    case U'\u0445':
    case U'#': return sign::wall;
    case U'Ж':
    case U'ж':
    case U'&': return sign_of(CarId::second);
    case sign_of(CarId::first):
    case sign::obstacle:
    case sign::wreck:
    case sign::finish: return written;
    default: return is_checkpoint(written) ? std::optional{written} : std::nullopt;
    }
}

} // namespace rally86
