#include "ui/language.hpp"

#include "core/assets.hpp"
#include "core/range.hpp"
#include "core/text.hpp"
#include "ui/blanks.hpp"
#include "ui/plurals.hpp"

#include <nlohmann/json.hpp>

#include <charconv>

namespace rally86 {

namespace {

Language built_in_language(const std::string& code) {
    return {code, nlohmann::json::parse(asset("languages/" + code + ".json")).get<StringTable>()};
}

/// The plural form for an argument. Anything but a whole number takes the last form.
std::string_view form_for(const StringPart& part, const std::string& argument,
                          std::string_view code) {
    int number = 0;
    const char* end = argument.data() + argument.size();
    const auto read = std::from_chars(argument.data(), end, number);
    const bool counts = read.ec == std::errc{} && read.ptr == end && number >= 0;
    return counts ? item(part.forms, plural_rule_of(code).form_for(number)) : part.forms.back();
}

} // namespace

Language::Language(std::string code, StringTable strings, const Language* fallback)
    : data_(std::make_shared<const Data>(Data{std::move(code), std::move(strings),
                                              fallback != nullptr ? fallback->data_ : nullptr})) {}

std::string translate(const Message& message, const Language& language) {
    if (message.is_literal()) {
        return harmless(message.text());
    }
    for (auto* data = language.data_.get(); data != nullptr; data = data->fallback.get()) {
        const auto found = data->strings.find(message.text());
        if (found == data->strings.end()) {
            continue;
        }
        const std::vector<StringPart> parts = parts_of(found->second).value();
        std::string text;
        for (const StringPart& part : parts) {
            text += part.words;
            if (part.blank) {
                const std::string argument = translate(
                    message.arguments().at(static_cast<std::size_t>(*part.blank)), language);
                text += part.forms.empty() ? argument : form_for(part, argument, data->code);
            }
        }
        return text;
    }
    return "⟦" + message.text() + "⟧";
}

const Language& english() {
    static const Language language = built_in_language("en");
    return language;
}

const Language& russian() {
    static const Language language = built_in_language("ru");
    return language;
}

std::vector<Language> built_in_languages() {
    return {english(), russian()};
}

std::string language_code(std::string_view name) {
    std::string code = to_lower(trim(name.substr(0, name.find_first_of(".@"))));
    std::ranges::replace(code, '_', '-');
    return code;
}

std::string_view without_region(std::string_view code) {
    return code.substr(0, code.find('-'));
}

Language language_for_locale(std::string_view wanted, const std::vector<Language>& languages) {
    for (std::size_t start = 0; start < wanted.size();) {
        const std::size_t end = std::min(wanted.find(':', start), wanted.size());
        const std::string code = language_code(wanted.substr(start, end - start));
        // An exact match is best, then the language with no region, then any other region.
        const auto fit = [&code](const Language& language) {
            const std::string_view general = without_region(code);
            return std::tuple{language.code() == code, language.code() == general,
                              without_region(language.code()) == general};
        };
        if (const Language best = std::ranges::max(languages, {}, fit); std::get<2>(fit(best))) {
            return best;
        }
        start = end + 1;
    }
    const auto own_english = std::ranges::find(languages, english().code(), &Language::code);
    return own_english != languages.end() ? *own_english : english();
}

} // namespace rally86
