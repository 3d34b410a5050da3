#include "screen/glyph_check.hpp"

#include "core/text.hpp"
#include "ui/glyph.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// Collects the warnings for the texts of one file.
class GlyphCheck {
public:
    explicit GlyphCheck(const std::vector<Language>& languages) : languages_(&languages) {}

    void check(std::string_view key, const std::string& text) {
        constexpr std::size_t most_warnings = 10;
        const std::u32string letters = decode(printable(text));
        const auto missing = std::ranges::find_if_not(letters, font_has);
        if (missing != letters.end() && problems.size() < most_warnings) {
            problems.push_back(
                warning(Message{"problem.no_glyph", describe(*missing), key, shorten(text, 20)}));
        }
    }

    /// A translation into a language that the game lacks is never shown.
    void check(std::string_view key, const std::string& text, const Translations& translations) {
        check(key, text);
        for (const Language& language : *languages_) {
            check(key == "labels" ? std::string{key} : fmt::format("{}_{}", key, language.code()),
                  in_language("", translations, language.code()));
        }
    }

    Problems problems;

private:
    const std::vector<Language>* languages_;
};

} // namespace

Problems check_glyphs(const TrackDraft& draft, const std::vector<Language>& languages) {
    GlyphCheck glyphs{languages};
    glyphs.check("name", draft.name, draft.name_translations);
    glyphs.check("description", draft.description, draft.description_translations);
    glyphs.check("author", draft.author);
    for (const Label& label : draft.labels) {
        glyphs.check("labels", label.text, label.translations);
    }
    return glyphs.problems;
}

Problems check_glyphs(const PackDraft& draft, const std::vector<Language>& languages) {
    GlyphCheck glyphs{languages};
    glyphs.check("name", draft.name.text, draft.name.translations);
    glyphs.check("description", draft.description.text, draft.description.translations);
    glyphs.check("author", draft.author);
    glyphs.check("version", draft.version);
    const auto check_rivals = [&glyphs](const RaceKeys& keys) {
        for (const RivalDraft& rival : keys.rivals.value_or(std::vector<RivalDraft>{})) {
            glyphs.check("rivals", rival.name);
        }
    };
    check_rivals(draft.defaults);
    for (const RaceDraft& race : draft.races) {
        check_rivals(race);
        glyphs.check("note", race.note.text, race.note.translations);
    }
    return glyphs.problems;
}

} // namespace rally86
