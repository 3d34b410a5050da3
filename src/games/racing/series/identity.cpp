#include "games/racing/series/identity.hpp"

#include "core/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace rally86 {

namespace {

constexpr std::string_view my_match_word = "match";

/// `kind` is "person", "seat", "rival" or "named_rival".
std::optional<Identity> identity_named(std::string_view kind, std::string_view who) {
    if (kind == "person" && !who.empty()) {
        return PersonName{harmless(who)};
    }
    if (kind == "named_rival" && !who.empty()) {
        return RivalName{PersonName{harmless(who)}};
    }
    if (const auto seat = from_name<Seat>(who); seat && kind == "seat") {
        return *seat;
    }
    if (const auto level = from_name<Level>(who); level && kind == "rival") {
        return *level;
    }
    return kind == "rival" && who == my_match_word ? std::optional<Identity>{MyMatch{}}
                                                   : std::nullopt;
}

std::string capitalised(std::string_view text) {
    std::u32string letters = decode(text);
    if (!letters.empty()) {
        letters.front() = to_upper(letters.front());
    }
    return encode(letters);
}

} // namespace

PersonName::PersonName(std::string text) : text_(std::move(text)), lower_case_(to_lower(text_)) {}

Identity person_in(Seat seat, const std::string& name) {
    return name.empty() ? Identity{seat} : PersonName{name};
}

std::string name_for(const Identity& identity, const Context& context) {
    if (const auto* name = std::get_if<PersonName>(&identity)) {
        return name->text();
    }
    if (const auto* rival = std::get_if<RivalName>(&identity)) {
        return rival->name.text();
    }
    if (const Seat* seat = std::get_if<Seat>(&identity)) {
        return context.text(default_name(*seat));
    }
    const Level* level = std::get_if<Level>(&identity);
    return context.text(level != nullptr ? message_for("rival", *level)
                                         : Message{"driver.my_match"});
}

std::vector<std::string> with_namesakes_numbered(std::vector<std::string> names) {
    std::set<PersonName> taken;
    for (std::string& name : names) {
        const std::string plain = name;
        for (int number = 2; !taken.emplace(name).second; ++number) {
            const std::string mark = fmt::format(" ({})", number);
            name = shorten(plain, longest_name - width_of(mark)) + mark;
        }
    }
    return names;
}

Json identity_json(const Identity& identity) {
    if (const auto* name = std::get_if<PersonName>(&identity)) {
        return {{"person", name->text()}};
    }
    if (const auto* rival = std::get_if<RivalName>(&identity)) {
        return {{"named_rival", rival->name.text()}};
    }
    if (const Seat* seat = std::get_if<Seat>(&identity)) {
        return {{"seat", name_of(*seat)}};
    }
    const Level* level = std::get_if<Level>(&identity);
    return {{"rival", level != nullptr ? name_of(*level) : my_match_word}};
}

Identity read_identity(const Fields& fields) {
    for (const std::string_view kind : {"person", "seat", "rival", "named_rival"}) {
        if (auto identity = identity_named(kind, fields.text(kind))) {
            return std::move(*identity);
        }
    }
    throw Failure{"store.misshapen_entry"};
}

std::vector<Identity> read_driver_ids(const std::vector<std::string>& ids) {
    std::vector<Identity> identities;
    for (std::string id : ids) {
        // A namesake's id has a plus sign more than the id of the one before it.
        while (id.ends_with('+') && contains(ids, id.substr(0, id.size() - 1))) {
            id.pop_back();
        }
        const std::string kind = id.substr(0, id.find(' '));
        const std::string who = id.substr(std::min(kind.size() + 1, id.size()));
        auto identity = identity_named(kind, kind == "person" ? capitalised(who) : who);
        require_shape(identity.has_value());
        identities.push_back(std::move(*identity));
    }
    return identities;
}

} // namespace rally86
