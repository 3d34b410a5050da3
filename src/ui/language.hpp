#pragma once

#include "core/message.hpp"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace rally86 {

/// Strings by their keys.
using StringTable = std::map<std::string, std::string, std::less<>>;

/// A language that the game can speak. A copy is cheap, and equals only its own original.
class Language {
public:
    /// The strings' blanks must be well formed. `fallback` gives those that are missing.
    Language(std::string code, StringTable strings, const Language* fallback = nullptr);

    /// Such as "ru" or "pt-br".
    const std::string& code() const { return words_->code; }
    /// Those that it has itself.
    const StringTable& strings() const { return words_->strings; }

    friend bool operator==(const Language&, const Language&) = default;
    friend std::string translate(const Message& message, const Language& language);

private:
    struct Words {
        std::string code;
        StringTable strings;
        std::shared_ptr<const Words> fallback;
    };

    std::shared_ptr<const Words> words_;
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

/// The language that suits the system's best, or else English. `wanted` may list several with
/// colons between them.
Language language_for_locale(std::string_view wanted, const std::vector<Language>& languages);

} // namespace rally86
