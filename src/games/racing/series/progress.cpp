#include "games/racing/series/progress.hpp"

namespace rally86 {

const CarResult* Leg::result_of(CompetitorId competitor) const {
    const auto finish = std::ranges::find(finishes, competitor, &Finish::competitor);
    return finish != finishes.end() ? &finish->result : nullptr;
}

bool Progress::has_raced(CompetitorId competitor) const {
    return std::ranges::any_of(
        legs, [competitor](const Leg& leg) { return leg.result_of(competitor) != nullptr; });
}

} // namespace rally86
