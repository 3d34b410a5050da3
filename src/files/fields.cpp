#include "files/fields.hpp"

#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

namespace rally86 {

std::optional<std::uint64_t> whole_number(const Json& value) {
    if (value.is_string()) {
        const std::string_view text = trim(value.get_ref<const std::string&>());
        const bool numeric =
            !text.empty() && text.find_first_not_of("0123456789.") == std::string_view::npos;
        const std::size_t zeros = std::min(text.find_first_not_of('0'), text.find('.') - 1);
        return numeric ? whole_number(Json::parse(text.substr(std::min(zeros, text.size() - 1)),
                                                  nullptr, false))
                       : std::nullopt;
    }
    if (value.is_number_unsigned() || (value.is_number_integer() && value >= 0)) {
        return value.get<std::uint64_t>();
    }
    constexpr double largest_exact = 9e15;
    const double number = value.is_number_float() ? value.get<double>() : -1;
    if (number >= 0 && number < largest_exact && std::floor(number) >= number) {
        return static_cast<std::uint64_t>(number);
    }
    return std::nullopt;
}

std::optional<int> whole_number(const Json& value, Range range) {
    const auto number = whole_number(value);
    if (number && std::cmp_greater_equal(*number, range.least) &&
        std::cmp_less_equal(*number, range.most)) {
        return static_cast<int>(*number);
    }
    return std::nullopt;
}

const Json* Fields::find(std::string_view key) const {
    const auto found = object_->find(std::string{key});
    return found == object_->end() || found->is_null() ? nullptr : &*found;
}

Fields Fields::inner(std::string_view key) const {
    static const Json nothing;
    const Json* value = find(key);
    return {value != nullptr ? *value : nothing, *problems_};
}

int Fields::number(std::string_view key, Range range, int fallback) const {
    const Json* value = find(key);
    const auto number = value != nullptr ? whole_number(*value, range) : fallback;
    if (!number) {
        reject(key, Message{"wanted.number", range.least, range.most});
    }
    return number.value_or(fallback);
}

int Fields::required_number(std::string_view key, Range range) const {
    if (find(key) == nullptr) {
        reject(key, Message{"wanted.number", range.least, range.most});
    }
    return number(key, range, range.least);
}

const Json& Fields::required_list(std::string_view key) const {
    const Json* list = find(key);
    if (list == nullptr || !list->is_array()) {
        reject(key, Message{"wanted.list"});
        throw Failure{problems_->back().message};
    }
    return *list;
}

std::vector<Fields> Fields::entries(std::string_view key) const {
    std::vector<Fields> all;
    for (const Json& entry : required_list(key)) {
        all.emplace_back(entry, *problems_);
    }
    return all;
}

bool Fields::flag(std::string_view key, bool fallback) const {
    const Json* value = find(key);
    if (value != nullptr && value->is_boolean()) {
        return value->get<bool>();
    }
    return choice(key, names("false", "true"), fallback ? 1 : 0) == 1;
}

std::string Fields::text(std::string_view key, std::string_view fallback) const {
    const Json* value = find(key);
    if (value != nullptr && value->is_structured()) {
        reject(key, Message{"wanted.text"});
    } else if (value != nullptr) {
        return value->is_string() ? value->get<std::string>() : value->dump();
    }
    return std::string{fallback};
}

std::size_t Fields::choice(std::string_view key, std::span<const std::string_view> choices,
                           std::size_t fallback) const {
    const Json* value = find(key);
    if (value == nullptr) {
        return fallback;
    }
    // The theme "1988" is often typed as a number.
    std::string word = to_lower(value->is_string() ? value->get<std::string>() : value->dump());
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '-'; });
    static const std::map<std::string, std::string> synonyms{{"anticlockwise", "counterclockwise"},
                                                             {"harbor", "harbour"}};
    const auto found =
        std::ranges::find(choices, synonyms.contains(word) ? synonyms.at(word) : word);
    if (found == choices.end()) {
        reject(key, Message{"wanted.one_of", fmt::format("\"{}\"", fmt::join(choices, "\", \""))});
        return fallback;
    }
    return static_cast<std::size_t>(found - choices.begin());
}

bool Fields::check_format(int known) const {
    const Json* value = find("format");
    const std::uint64_t format = value != nullptr ? whole_number(*value).value_or(0) : 1;
    if (format == 0) {
        reject("format", Message{"wanted.format", known});
    } else if (std::cmp_greater(format, known)) {
        problems_->push_back({Message{"problem.newer_format", format, known}});
    }
    return format > 0 && std::cmp_less_equal(format, known);
}

void Fields::reject(std::string_view key, const Message& wanted) const {
    const Json* value = find(key);
    problems_->push_back(
        {value != nullptr ? Message{"problem.bad_value", key, shorten(value->dump(), 30), wanted}
                          : Message{"problem.missing_key", key, wanted}});
}

void throw_if_too_new(const Problems& problems) {
    for (const Problem& problem : problems) {
        if (problem.code() == "newer_format") {
            throw TooNew{problem.message};
        }
    }
}

void throw_first_error(const Problems& problems) {
    throw_if_too_new(problems);
    if (const Problem* error = first_error(problems)) {
        throw Failure{error->in_full()};
    }
}

} // namespace rally86
