#pragma once

#include "core/names.hpp"
#include "core/range.hpp"
#include "files/json.hpp"
#include "track/problem.hpp"

#include <cstdint>
#include <optional>
#include <span>

namespace rally86 {

/// A whole number that is not negative, however it was typed: 5, 5.0 or "5".
std::optional<std::uint64_t> whole_number(const Json& value);
std::optional<int> whole_number(const Json& value, Range range);

/// Reads the keys of one JSON object as people type them. A key that is missing or null gives its
/// fallback. So does a bad one, which also adds a problem.
class Fields {
public:
    /// Anything but an object reads as an empty one.
    Fields(const Json& object, Problems& problems) : object_(&object), problems_(&problems) {}

    /// The value itself, and the list that its problems go to.
    const Json& json() const { return *object_; }
    Problems& problems() const { return *problems_; }
    /// The key's value, or null.
    const Json* find(std::string_view key) const;
    /// The fields of the object under a key.
    Fields inner(std::string_view key) const;

    int number(std::string_view key, Range range, int fallback) const;
    /// As `number`, but a missing key is a problem too.
    int required_number(std::string_view key, Range range) const;
    /// Throws a `Failure` unless the key holds a list.
    const Json& required_list(std::string_view key) const;
    /// The fields of each object in such a list.
    std::vector<Fields> entries(std::string_view key) const;
    bool flag(std::string_view key, bool fallback) const;
    std::string text(std::string_view key, std::string_view fallback = {}) const;

    template <typename Enum>
    Enum keyword(std::string_view key, Enum fallback) const {
        static constexpr auto choices = names_of<Enum>;
        return static_cast<Enum>(choice(key, choices, static_cast<std::size_t>(fallback)));
    }

    /// Adds a problem if "format" is bad or higher than `known`, and says whether it is fine.
    bool check_format(int known) const;
    /// Adds a problem: the key holds something other than what `wanted` describes.
    void reject(std::string_view key, const Message& wanted) const;

private:
    std::size_t choice(std::string_view key, std::span<const std::string_view> choices,
                       std::size_t fallback) const;

    const Json* object_;
    Problems* problems_;
};

/// A file that only a newer version of the game can read. It is not damaged, and is left alone.
class TooNew : public Failure {
public:
    using Failure::Failure;
};

/// Throws a `TooNew` if one of the problems is a newer format.
void throw_if_too_new(const Problems& problems);

/// Throws a `Failure` unless an entry of stored data has the shape that it should have.
inline void require_shape(bool holds) {
    if (!holds) {
        throw Failure{"store.misshapen_entry"};
    }
}
/// Throws the first error among the problems, if there is one.
void throw_first_error(const Problems& problems);

} // namespace rally86
