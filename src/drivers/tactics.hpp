#pragma once

#include "drivers/manoeuvres.hpp"

namespace rally86 {

/// `usual`, or another step that gains as much ground and keeps off oil, gets into a slipstream or
/// leads to a crate. In Rally it gives up a flag that is lost, and fetches a crate.
Point tactical_step(const Outlook& outlook, const Race& race, CarId id, Point usual);

/// Whether a car should use its item now. Always false for a boost, which is planned separately.
bool is_time_for_item(const Race& race, CarId id, int turns_held);

} // namespace rally86
