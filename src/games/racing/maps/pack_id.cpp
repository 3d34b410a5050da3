#include "games/racing/maps/pack_id.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {

constexpr std::string_view shipped_origin = "shipped";
constexpr std::string_view own_origin = "own";
constexpr std::string_view before_author = "by ";

} // namespace

PackId pack_id(const TrackFolder& folder) {
    PackId id{folder.shipped, to_lower(folder.name())};
    if (!folder.shipped) {
        id.author = to_lower(printable(trim(folder.draft.author)));
        std::ranges::replace(*id.author, '/', ' '); // In the id's text, a slash ends the author.
    }
    return id;
}

bool may_be_same_pack(const PackId& a, const PackId& b) {
    return a.shipped == b.shipped && a.name == b.name &&
           (!a.author || !b.author || a.author == b.author);
}

std::string pack_id_text(const PackId& id) {
    const std::string origin = id.author ? std::string{before_author} + *id.author
                                         : std::string{id.shipped ? shipped_origin : own_origin};
    return origin + '/' + id.name;
}

std::optional<PackId> read_pack_id(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view origin = text.substr(0, slash);
    PackId id{origin == shipped_origin, std::string{text.substr(slash + 1)}};
    if (origin.starts_with(before_author)) {
        id.author = origin.substr(before_author.size());
    }
    return id.shipped || id.author || origin == own_origin ? std::optional{id} : std::nullopt;
}

} // namespace rally86
