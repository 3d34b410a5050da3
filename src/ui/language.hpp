#pragma once

#include "core/message.hpp"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace rally86 {

/// Strings by their keys.
using StringTable = std::map<std::string, std::string, std::less<>>;

/// A language's strings. A copy is cheap, and two are equal only if they share an original.
class Language {
public:
    /// The strings' blanks must be well formed. `fallback` gives those that are missing.
    Language(std::string code, StringTable strings, const Language* fallback = nullptr);

    /// Such as "ru" or "pt-br".
    const std::string& code() const { return data_->code; }
    /// The language's own strings, without the fallback's.
    const StringTable& strings() const { return data_->strings; }

    bool operator==(const Language&) const = default;
    friend std::string translate(const Message& message, const Language& language);

private:
    struct Data {
        std::string code;
        StringTable strings;
        std::shared_ptr<const Data> fallback;
    };

    std::shared_ptr<const Data> data_;
};

/// A message in words. Its literal parts are made safe to show, and a key that no table has comes
/// out between `⟦` and `⟧`.
std::string translate(const Message& message, const Language& language);

// The languages of assets/languages/.
const Language& english();
const Language& russian();
std::vector<Language> built_in_languages();

/// "pt-br" for "pt_BR", and for a system's name of it such as "pt_BR.UTF-8".
std::string language_code(std::string_view name);
/// "pt" for "pt-br".
std::string_view without_region(std::string_view code);

/// The language that best suits the system's locale, or else English. `wanted` may list several,
/// with colons between them.
Language language_for_locale(std::string_view wanted, const std::vector<Language>& languages);

} // namespace rally86
