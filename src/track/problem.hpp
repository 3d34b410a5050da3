#pragma once

#include "core/message.hpp"
#include "core/names.hpp"
#include "core/point.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace rally86 {

enum class Severity : std::uint8_t { error, warning };
template <>
inline constexpr auto names_of<Severity> = names("error", "warning");

/// Something wrong with a map, or with a file that people write.
struct Problem {
    /// Its key is "problem." and the code that `check --json` prints. Such a message may be
    /// wrapped in places, such as "place.line".
    Message message;
    /// The cell of the map that is at fault, if it is one cell.
    std::optional<Point> cell = {};
    Severity severity = Severity::error;
    /// The race of a pack that is at fault, counted from 1.
    std::optional<int> race = {};

    std::string code() const {
        const Message* cause = &message;
        while (cause->text().starts_with("place.")) {
            cause = &cause->arguments().back();
        }
        return cause->text().substr(cause->text().find('.') + 1);
    }
    /// The message with its place in front.
    Message in_full() const {
        if (race) {
            return Message{"place.race", *race, message};
        }
        return cell ? Message{"place.cell", cell->y + 1, cell->x + 1, message} : message;
    }
};

using Problems = std::vector<Problem>;

inline Problem warning(Message message, std::optional<Point> cell = {}) {
    return {std::move(message), cell, Severity::warning};
}

/// The first problem that is an error, or null.
inline const Problem* first_error(const Problems& problems) {
    const auto found = std::ranges::find(problems, Severity::error, &Problem::severity);
    return found == problems.end() ? nullptr : &*found;
}

} // namespace rally86
