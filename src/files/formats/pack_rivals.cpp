#include "files/formats/pack_rivals.hpp"

#include "core/text.hpp"
#include "files/formats/unknown_keys.hpp"
#include "race/setup/race_setup.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr int most_rivals = count_of(all_cars) - 1;

/// These belong to the format, so a pack means the same in every language.
constexpr auto rivals_in_english =
    names("tortoise", "hedgehog", "badger", "goat", "fox", "wolf", "hare", "cheetah", "falcon");
constexpr auto rivals_in_russian =
    names("черепаха", "еж", "барсук", "коза", "лиса", "волк", "заяц", "гепард", "сокол");

std::optional<int> level_of_own_rival(std::string_view name) {
    std::u32string letters = decode(to_lower(printable(trim(name))));
    std::ranges::replace(letters, U'ё', U'е');
    const std::string word = encode(letters);
    for (int index = 0; index < count_of(rivals_in_english); ++index) {
        if (word == item(rivals_in_english, index) || word == item(rivals_in_russian, index)) {
            return rival_numbers.least + index;
        }
    }
    return std::nullopt;
}

std::optional<int> read_level(const Json& value) {
    const std::optional<int> number = whole_number(value, rival_numbers);
    return !number && value.is_string() ? level_of_own_rival(value.get<std::string>()) : number;
}

std::optional<RivalDraft> read_rival(const Json& entry, Problems& problems) {
    if (!entry.is_object()) {
        const std::optional<int> level = read_level(entry);
        return level ? std::optional{RivalDraft{*level}} : std::nullopt;
    }
    warn_of(keys_other_than(rival_keys, entry), rival_keys, problems);
    const Fields fields{entry, problems};
    const std::string name = printable(trim(fields.text("name")));
    const std::optional<int> own_level = level_of_own_rival(name);
    const Json* stated = fields.find("level");
    const std::optional<int> level = stated != nullptr ? read_level(*stated) : own_level;
    if (!level) {
        return std::nullopt;
    }
    if (width_of(name) > longest_rival_name) {
        problems.push_back(
            warning(Message{"problem.long_rival_name", shorten(name, 40), longest_rival_name}));
    }
    return RivalDraft{*level, level == own_level ? "" : shorten(name, longest_rival_name)};
}

} // namespace

std::optional<std::vector<RivalDraft>> read_rivals(const Fields& fields) {
    const Json* stated = fields.find("rivals");
    if (stated == nullptr) {
        return std::nullopt;
    }
    const Json list = stated->is_array() ? *stated : Json::array({*stated});
    if (count_of(list) > most_rivals) {
        fields.reject("rivals", Message{"wanted.rivals"});
        return std::nullopt;
    }
    std::vector<RivalDraft> rivals;
    for (const Json& entry : list) {
        const auto rival = read_rival(entry, fields.problems());
        if (!rival) {
            const Message found{"found.list_with", shorten(entry.dump(), 50)};
            fields.problems().push_back(
                {Message{"problem.bad_value", "rivals", found, Message{"wanted.rivals"}}});
            return std::nullopt;
        }
        rivals.push_back(*rival);
    }
    return rivals;
}

} // namespace rally86
