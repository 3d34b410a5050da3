#include "track/generate/daily_circuit.hpp"

#include <fmt/format.h>

namespace rally86 {

SharedTrack daily_circuit(Date date) {
    const int digits = date.year * 10'000 + date.month * 100 + date.day;
    Track track =
        *generate_map(static_cast<Seed>(digits), {.features = true, .difficulty = 1 + digits % 3});
    track.draft.name = fmt::format("{}-{:02}-{:02}", date.year, date.month, date.day);
    track.draft.name_translations.clear();
    track.draft.laps = 3;
    return std::make_shared<const Track>(std::move(track));
}

} // namespace rally86
