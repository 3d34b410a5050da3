#pragma once

#include "net/protocol/messages.hpp"
#include "net/protocol/network.hpp"

namespace rally86 {

/// The room in an offer for its replay.
inline constexpr std::size_t longest_offered_replay = 58'000;
/// The room in an offer for its series.
inline constexpr std::size_t longest_offered_series = 24'000;

/// `Search` and `Hello` are padded to this size. No answer is longer, so a forged sender's address
/// cannot be used to amplify traffic.
inline constexpr std::size_t padded_request_size = 200;

Bytes encode_packet(Packet packet);

/// Returns nullopt unless the bytes are one whole message with every value in its range.
std::optional<Packet> decode_packet(std::string_view bytes);

} // namespace rally86
