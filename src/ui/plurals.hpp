#pragma once

#include <string_view>

namespace rally86 {

/// How a language's words follow a number.
struct PluralRule {
    /// The codes of the languages that count this way, each between spaces.
    std::string_view languages;
    /// A number for each form, in their order, to show a translator.
    std::string_view examples;
    int forms = 2;
    /// The form for a number, counted from 0.
    int (*form_for)(int number) = nullptr;
};

/// The rule of a language such as "pl" or "pt-br". One that is not known counts as English does.
const PluralRule& plural_rule_of(std::string_view code);

} // namespace rally86
