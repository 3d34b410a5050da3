#include "screen/widgets/glyph_check.hpp"

#include "core/text.hpp"
#include "ui/glyph.hpp"

namespace rally86 {

Problems check_glyphs(const TrackDraft& draft) {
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
    check("name_ru", draft.russian_name);
    check("author", draft.author);
    for (const Label& label : draft.labels) {
        check("labels", label.text);
    }
    return problems;
}

} // namespace rally86
