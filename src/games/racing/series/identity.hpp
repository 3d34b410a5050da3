#pragma once

#include "drivers/skill.hpp"
#include "files/fields.hpp"
#include "screen/context.hpp"

#include <compare>
#include <variant>

namespace rally86 {

/// A name that a person has given. Letter case does not tell two names apart.
class PersonName {
public:
    explicit PersonName(std::string text);

    const std::string& text() const { return text_; }

    friend bool operator==(const PersonName& a, const PersonName& b) {
        return a.lower_case_ == b.lower_case_;
    }
    friend std::strong_ordering operator<=>(const PersonName& a, const PersonName& b) {
        return a.lower_case_.compare(b.lower_case_) <=> 0;
    }

private:
    std::string text_;
    std::string lower_case_;
};

/// The rival that moves up a level when a person beats it, and down when it beats every person.
struct MyMatch {
    friend auto operator<=>(MyMatch, MyMatch) = default;
};

/// A rival that a pack has named. It is one driver at whatever level it races.
struct RivalName {
    PersonName name;

    friend auto operator<=>(const RivalName&, const RivalName&) = default;
};

/// Who a driver is, in no language. A person who has given no name is known by a seat.
using Identity = std::variant<PersonName, Seat, Level, MyMatch, RivalName>;

/// The identity of the person in a seat, whose name may be empty.
Identity person_in(Seat seat, const std::string& name);

inline bool is_person(const Identity& identity) {
    return std::holds_alternative<PersonName>(identity) || std::holds_alternative<Seat>(identity);
}

std::string name_for(const Identity& identity, const Context& context);

/// The names with a number after each one that repeats an earlier one: "Anna", "Anna (2)".
std::vector<std::string> with_namesakes_numbered(std::vector<std::string> names);

/// An object with one key: "person", "seat", "rival" or "named_rival".
Json identity_json(const Identity& identity);
/// Throws a `Failure` if the object has none of those keys.
Identity read_identity(const Fields& fields);

/// Reads the ids of a file of format 1, such as "person anna", "seat first" and "rival 7". Throws a
/// `Failure` if one is of no such form.
std::vector<Identity> read_driver_ids(const std::vector<std::string>& ids);

} // namespace rally86
