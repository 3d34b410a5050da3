#include "screen/drop_ins/language_file.hpp"
#include "screen/drop_ins/theme_file.hpp"
#include "support/maps.hpp"
#include "support/monkey.hpp"
#include "support/session.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

/// The codes of the problems, but for those of what is missing.
std::string faults_among(Problems problems) {
    std::erase_if(problems,
                  [](const Problem& problem) { return problem.code().starts_with("missing_"); });
    return codes_of(problems);
}

} // namespace

TEST_CASE("a missing or faulty string falls back to English by itself, and is named") {
    const std::vector<std::pair<Json, std::string>> faulty{
        {"Runde: {1}", "wrong_blanks"},
        {"Runde", "wrong_blanks"},
        {"Runde: {0", "stray_brace"},
        {"Runde: {}", "stray_brace"},
        {"Runde: {0:>99999}", "stray_brace"},
        {"{0} {0|Zug}", "plural_forms"},
        {"{0} 周", "cannot_draw"},
        {"Runde\n{0}", "line_break"},
        {std::string(longest_string, 'x') + "{0}", "string_too_long"},
        {Json::array(), "bad_value"},
        {" ", ""},
        {nullptr, ""}};
    for (const auto& [text, code] : faulty) {
        Problems problems;
        const Language german =
            read_language("de", {{"map.lap_time", text}, {"menu.quit", "Beenden"}}, problems);
        CHECK(faults_among(problems) == code);
        CHECK(mentions(translate(problems.at(0).message, english()),
                       code.empty() ? "missing" : "map.lap_time"));
        CHECK(translate(Message{"map.lap_time", 1}, german) == "A quick lap takes 1 second");
        CHECK(translate(Message{"menu.quit"}, german) == "Beenden");
    }
}

TEST_CASE("a copy of the English has no error under any code, and its strings are listed") {
    const Json copy = parse_json(contents_of(in_checkout("assets/languages/en.json")));
    for (const std::string code : {"de", "fr", "uk", "ru", "pl", "sl", "lt", "pt-br"}) {
        CAPTURE(code);
        Problems problems;
        const Language language = read_language(code, copy, problems);
        CHECK(problems.size() > 1000);
        CHECK(std::ranges::all_of(problems, [](const Problem& problem) {
            return problem.code() == "same_as_english" && problem.severity == Severity::warning;
        }));
        CHECK(translate(Message{"menu.quit"}, language) == "Quit");
        CHECK(translate(Message{"language.name"}, language) != "English");
        if (code != "ru") {
            CHECK(translate(Message{"map.lap_time", 5}, language) == "A quick lap takes 5 seconds");
        }
    }
}

TEST_CASE("a string that has been renamed takes the translation under its old key") {
    Problems problems;
    const Language german = read_language("de",
                                          {{"game.short_trial", "Zeit"},
                                           {"options.glow", "Alt"},
                                           {"options.television.glow", "Neu"},
                                           {"store.bad_entry", "{0} hat einen Fehler."}},
                                          problems);
    CHECK(faults_among(problems) == "");
    CHECK(translate(Message{"game.short.trial"}, german) == "Zeit");
    CHECK(translate(Message{"options.television.glow"}, german) == "Neu");
    CHECK(translate(Message{"store.entry_left_out", "a", "b"}, german) == "a hat einen Fehler. b");
}

TEST_CASE("a language's file is named by its code, and one for Russian falls back to Russian") {
    Problems problems;
    const Language brazilian = read_language(
        "pt_BR", {{"menu.qiut", "Sair"}, {"menu.help", "Instruc\u0327o\u0303es"}}, problems);
    CHECK(brazilian.code() == "pt-br");
    CHECK(translate(Message{"language.name"}, brazilian) == "pt-br");
    CHECK(translate(Message{"menu.help"}, brazilian) == "Instruções");
    CHECK(mentions(translate(problems.at(0).message, english()), R"(Did you mean "menu.quit"?)"));
    problems.clear();
    CHECK(translate(Message{"menu.quit"}, read_language("ru", Json::object(), problems)) ==
          translate(Message{"menu.quit"}, russian()));
    CHECK(mentions(failure_of([&] { read_language("German", Json::object(), problems); }),
                   "de.json"));
    CHECK(mentions(failure_of([&] { read_language("de", {{"format", 2}}, problems); }),
                   "newer version"));
}

TEST_CASE("a theme takes a missing or faulty colour from the default, and faint ones are named") {
    Problems problems;
    const Theme theme =
        read_theme("Night", {{"accent", "#4AF"}, {"good", "green"}, {"dim", "222222"}}, problems);
    CHECK(theme.name == "night");
    CHECK(theme.look == Look::plain);
    CHECK(theme.palette[Colour::accent] == Rgba{0x44, 0xAA, 0xFF});
    CHECK(theme.palette[Colour::good] == default_theme().palette[Colour::good]);
    CHECK(theme.palette[Colour::wall] == default_theme().palette[Colour::wall]);
    CHECK(faults_among(problems) == "bad_value low_contrast");
    CHECK(mentions(translate(problems.at(1).message, english()),
                   R"("dim" on "ground" has a contrast of 1.0)"));
}

TEST_CASE("the built-in themes are sound examples") {
    for (const Theme& theme : built_in_themes()) {
        const DropIn file =
            load_drop_in(in_checkout("assets/themes/" + theme.name + ".json"), DropInKind::theme);
        CHECK(codes_of(file.problems) == "");
        CHECK(std::get<Theme>(file.content) == theme);
    }
}

TEST_CASE(
    "a dropped language and theme appear in Options, follow their files, and are remembered") {
    Session session;
    session.choose("Options");
    const auto drop = [&](const std::string& file, const std::string& text) {
        session.sandbox().write("data/rally86/" + file, text);
        session.wait(ticks_per_second / 2);
    };
    drop("themes/night.json", R"({"background": "#000010"})");
    drop("languages/de.json", R"({"language.name": "Deutsch", "options.music": "Musik"})");
    session.choose("Theme", Key::left);
    session.choose("Language", Key::left);
    CHECK_SHOWS(session, "Deutsch");
    CHECK_SHOWS(session, "Theme night");
    CHECK_SHOWS(session, "Musik");
    drop("languages/de.json", R"({"options.music": "Die Musik"})");
    CHECK_SHOWS(session, "Die Musik");
    session.restart();
    CHECK(session.text("options.music") == "Die Musik");
    CHECK(session.app().settings().theme.palette[Colour::background] == Rgba{0, 0, 0x10});

    // A slip in the middle of the work keeps the last good version, and after a restart the choice.
    drop("languages/de.json", R"({"options.music": "Ton",})");
    CHECK_SHOWS(session, "trailing comma");
    CHECK(session.text("options.music") == "Die Musik");
    session.restart();
    CHECK(session.text("options.music") == "Music");
    drop("languages/de.json", R"({"options.music": "Ton"})");
    session.restart();
    CHECK(session.text("options.music") == "Ton");
}

TEST_CASE("a broken language or theme is listed with its reason") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        session.sandbox().write("data/rally86/languages/de.json.txt", "{}");
        session.sandbox().write("data/rally86/languages/fr.json", R"({"map.lap_time": "{3}"})");
        session.sandbox().write("data/rally86/themes/list.json", "[]");
        session.restart();
        session.choose(session.text("game.options"));
        CHECK_SHOWS(session, "× 2");
        session.choose(session.text("options.drop_ins"));
        CHECK_SHOWS(session, "de.json.");
        CHECK_SHOWS(session, session.text("drop_ins.broken"));
        session.press(Key::down);
        CHECK_SHOWS(session, "map.lap_time");
        CHECK_SHOWS(session, "rally86 check");
        session.press(Key::down);
        CHECK_SHOWS(session, "JSON");
        session.press(Key::f1);
    }
}

TEST_CASE("only the file that was just saved has its fault announced") {
    Session session;
    session.sandbox().write("data/rally86/languages/fr.json", R"({"map.lap_time": "{3}"})");
    session.wait(ticks_per_second);
    CHECK_SHOWS(session, "fr.json");
    session.wait(30 * ticks_per_second);
    session.sandbox().write("data/rally86/languages/de.json", "{}");
    session.wait(ticks_per_second);
    CHECK_FALSE(session.shows("fr.json"));
}

TEST_CASE("the folders that the screens name are there") {
    Session session;
    const Folders folders = session.sandbox().folders();
    session.choose("Options");
    session.choose("Your languages and themes");
    CHECK(is_directory(folders.languages()));
    CHECK(is_directory(folders.themes()));
    session.restart();
    session.open("career");
    session.choose("Pack");
    CHECK(is_directory(folders.user_tracks()));
}

TEST_CASE("no screen fails on strings that are far too long or too short") {
    for (const int length : {1, 300}) {
        StringTable strings;
        for (const auto& entry : english().strings()) {
            strings[entry.first] = length == 1 ? "x" : entry.second + std::string(300, 'x');
        }
        Session session{Language{"xx", strings, &english()}};
        Random random{static_cast<Seed>(length)};
        Canvas canvas;
        int frames = 0;
        for (int tick = 0; tick < 12'000; ++tick) {
            if (!session.app().running() || tick % 300 == 0) {
                session.kill_and_restart();
            }
            session.send(random_signals(random));
            if (tick % 10 == 0) {
                session.app().draw(canvas);
                frames += canvas == Canvas{} ? 0 : 1;
            }
        }
        CHECK(frames > 1000);
    }
}

} // namespace rally86
