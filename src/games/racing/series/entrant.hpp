#pragma once

#include "games/racing/maps/rival.hpp"
#include "games/racing/series/identity.hpp"

#include <optional>
#include <variant>

namespace rally86 {

/// Tells a guest's drivers from all others, for as long as the guest stays.
struct GuestKey {
    /// The number of the guest's ticket.
    std::uint64_t ticket = 0;
    /// Which of that machine's drivers it is, from 0.
    int driver = 0;

    friend bool operator==(GuestKey, GuestKey) = default;
};

/// A driver at another machine.
struct Remote {
    Identity identity = Seat::first;
    /// A guest does not know the other guests' keys.
    std::optional<GuestKey> key = {};

    bool operator==(const Remote&) const = default;
};

/// Who drives a car: the person in a seat, the computer, or someone elsewhere.
using Entrant = std::variant<Seat, Rival, MyMatch, Remote>;

/// What the set-up and the command line let one put in a seat. The nine rivals lie between `easy`
/// and `hard`.
enum class Player : std::uint8_t {
    human,
    easy,
    two,
    three,
    four,
    five,
    six,
    normal,
    eight,
    hard,
    my_match,
    nobody
};

template <>
inline constexpr auto names_of<Player> =
    names("human", "easy", "2", "3", "4", "5", "6", "normal", "8", "hard", "match", "none");

/// The level of a player that is one of the nine rivals.
constexpr std::optional<Level> level_of(Player player) {
    if (player < Player::easy || player > Player::hard) {
        return std::nullopt;
    }
    return static_cast<Level>(static_cast<int>(player) - static_cast<int>(Player::easy));
}

constexpr Player player_of(Level level) {
    return static_cast<Player>(static_cast<int>(level) + static_cast<int>(Player::easy));
}

/// The player of a name, or of a rival's number.
constexpr std::optional<Player> player_named(std::string_view name) {
    const auto level = from_name<Level>(name);
    return level ? player_of(*level) : from_name<Player>(name);
}

inline Entrant entrant_for(Player player, Seat seat) {
    if (const auto level = level_of(player)) {
        return Rival{*level};
    }
    return player == Player::my_match ? Entrant{MyMatch{}} : Entrant{seat};
}

inline Player player_of(const Entrant& entrant) {
    if (const Rival* rival = std::get_if<Rival>(&entrant)) {
        return player_of(rival->level);
    }
    return std::holds_alternative<MyMatch>(entrant) ? Player::my_match : Player::human;
}

} // namespace rally86
