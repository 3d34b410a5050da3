#include "screen/drop_ins/language_file.hpp"
#include "screen/shipped_texts.hpp"
#include "support/session.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace rally86 {

namespace {

/// A language whose every shipped text is its key.
Language keys_for_shipped_texts() {
    StringTable strings;
    for (const auto& entry : english().strings()) {
        if (entry.first.starts_with("shipped.")) {
            strings.emplace(entry.first, entry.first);
        }
    }
    return {"de", strings, &english()};
}

} // namespace

TEST_CASE("each text of the shipped maps and packs is a string, and no such string is left over") {
    const Language keys = keys_for_shipped_texts();
    std::set<std::string> used;
    const auto look_up_text = [&](const std::string& text, const Translations& translations) {
        CAPTURE(text);
        CHECK(translate(text, translations, english()) == text);
        CHECK(translate(text, translations, russian()) == translations.at("ru"));
        const std::string key = translate(text, translations, keys);
        CHECK(keys.strings().contains(key));
        used.insert(key);
    };
    const Sandbox sandbox;
    TrackLibrary library{sandbox.folders()};
    library.refresh();
    for (const SharedEntry& entry : library.entries()) {
        const TrackDraft draft = sure(entry->draft());
        look_up_text(draft.name, draft.name_translations);
        look_up_text(draft.description, draft.description_translations);
        for (const Label& label : draft.labels) {
            if (!label.translations.empty()) {
                look_up_text(label.text, label.translations);
            }
        }
    }
    for (const TrackFolder& folder : library.folders()) {
        if (folder.is_pack) {
            look_up_text(folder.draft.name.text, folder.draft.name.translations);
            look_up_text(folder.draft.description.text, folder.draft.description.translations);
        }
        for (const RaceDraft& race : folder.draft.races) {
            look_up_text(race.note.text, race.note.translations);
        }
    }
    for (const Game game : all_of<Game>()) {
        const SharedTrack random = generate_map(12, {.game = game});
        look_up_text(random->draft.name, random->draft.name_translations);
    }
    CHECK(used.size() == keys.strings().size());
}

TEST_CASE("a modder's own words are not taken for a shipped text") {
    const Language deutsch{
        "de", {{"shipped.map.oval", "Ei"}, {"shipped.random.circuit", "Kurs {0}"}}, &english()};
    CHECK(translate("Oval", {{"ru", "Овал"}}, deutsch) == "Ei");
    CHECK(translate("Circuit 7", {{"ru", "Трасса 7"}}, deutsch) == "Kurs 7");
    CHECK(translate("Oval", {}, deutsch) == "Oval");
    CHECK(translate("Oval", {}, russian()) == "Oval");
    CHECK(translate("Oval", {{"ru", "Овал"}, {"de", "Rund"}}, deutsch) == "Rund");
    CHECK(translate("Circuit 7", {}, deutsch) == "Circuit 7");
    CHECK(translate("1988", {}, deutsch) == "1988");
}

TEST_CASE("one language file translates the career, in the letter case that it has") {
    Problems problems;
    Session session{read_language("de",
                                  {{"shipped.pack.first_wheels", "Erste Räder"},
                                   {"shipped.pack.first_wheels.about", "Fünf leichte Rennen."},
                                   {"shipped.pack.first_wheels.note_1", "Immer im Kreis."},
                                   {"shipped.map.oval", "Eirund"},
                                   {"game.track", "Rundkurs"}},
                                  problems)};
    session.open("career");
    for (const char* words :
         {"Erste Räder", "Fünf leichte Rennen.", "1 Eirund Rundkurs", "Immer im Kreis."}) {
        CHECK_SHOWS(session, words);
    }
}

} // namespace rally86
