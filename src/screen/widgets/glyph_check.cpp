#include "screen/widgets/glyph_check.hpp"

#include "core/text.hpp"
#include "ui/glyph.hpp"
#include "ui/strings.hpp"

#include <fmt/format.h>

namespace rally86 {

Problems check_glyphs(const TrackDraft& draft, const std::vector<Language>& languages) {
    constexpr std::size_t most_warnings = 10;
    Problems problems;
    const auto check = [&problems](std::string_view key, const std::string& text) {
        const std::u32string letters = decode(printable(text));
        const auto missing = std::ranges::find_if_not(letters, font_has);
        if (missing != letters.end() && problems.size() < most_warnings) {
            problems.push_back(
                warning(Message{"problem.no_glyph", describe(*missing), key, shorten(text, 20)}));
        }
    };
    check("name", draft.name);
    check("description", draft.description);
    check("author", draft.author);
    for (const Label& label : draft.labels) {
        check("labels", label.text);
    }
    // A translation into a language that the game does not speak is never shown.
    for (const Language& language : languages) {
        const std::string& code = language.code();
        check(fmt::format("name_{}", code), in_language("", draft.name_translations, code));
        check(fmt::format("description_{}", code),
              in_language("", draft.description_translations, code));
        for (const Label& label : draft.labels) {
            check("labels", in_language("", label.translations, code));
        }
    }
    return problems;
}

} // namespace rally86
