#include "ui/strings.hpp"

#include "core/assets.hpp"
#include "core/text.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <unordered_map>

namespace rally86 {

namespace {

using Table = std::unordered_map<std::string, std::string>;

template <Language Which>
const Table& table_of() {
    static const auto table =
        nlohmann::json::parse(asset(fmt::format("strings/{}.json", name_of(Which)))).get<Table>();
    return table;
}

} // namespace

std::string translate(const Message& message, Language language) {
    if (message.is_literal()) {
        return harmless(message.text());
    }
    const Table& table = language == Language::russian ? table_of<Language::russian>()
                                                       : table_of<Language::english>();
    const auto found = table.find(message.text());
    if (found == table.end()) {
        return "⟦" + message.text() + "⟧";
    }
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const Message& argument : message.arguments()) {
        arguments.push_back(translate(argument, language));
    }
    return fmt::vformat(found->second, arguments);
}

std::string time_text(Ticks time, Precision precision) {
    const int seconds = time / ticks_per_second;
    const std::string whole = fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return precision == Precision::seconds
               ? whole
               : fmt::format("{}.{:02}", whole, time % ticks_per_second * 100 / ticks_per_second);
}

} // namespace rally86
