#include "files/share/bundle_path.hpp"
#include "files/zip/libzip_codec.hpp"
#include "files/zip/zip_name.hpp"
#include "support/readers.hpp"
#include "support/sandbox.hpp"
#include "ui/language.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

std::string sample_zip(const std::string& name) {
    return contents_of(in_checkout("tests/data/zips/" + name + ".zip"));
}

/// The key of the `Failure` that an action throws, or nothing.
std::string zip_refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        CHECK(english().strings().contains(failure.message().text()));
        return failure.message().text();
    }
    return {};
}

std::string refusal_to_unzip(std::string_view bytes) {
    return zip_refusal([bytes] { libzip_codec().unzip(bytes); });
}

std::string refusal_to_zip(const Bundle& bundle) {
    return zip_refusal([&bundle] { libzip_codec().zip(bundle); });
}

std::string two_zip_bytes(std::size_t number) {
    return {static_cast<char>(number), static_cast<char>(number >> 8U)};
}

std::string four_zip_bytes(std::size_t number) {
    return two_zip_bytes(number) + two_zip_bytes(number >> 16U);
}

/// A zip of empty files as Windows would write it, whatever their names are.
std::string zip_of_names(const std::vector<std::string>& file_names) {
    std::string files;
    std::string directory;
    for (const std::string& name : file_names) {
        const std::string fields =
            two_zip_bytes(20) + std::string(20, '\0') + four_zip_bytes(name.size());
        directory.append("PK\1\2").append(two_zip_bytes(20)).append(fields).append(10, '\0');
        directory.append(four_zip_bytes(files.size())).append(name);
        files.append("PK\3\4").append(fields).append(name);
    }
    const std::string count = two_zip_bytes(file_names.size());
    return files + directory + "PK\5\6" + four_zip_bytes(0) + count + count +
           four_zip_bytes(directory.size()) + four_zip_bytes(files.size()) + two_zip_bytes(0);
}

std::string unzipped_name(const std::string& name) {
    const Bundle bundle = libzip_codec().unzip(zip_of_names({name}));
    REQUIRE(bundle.files.size() == 1);
    return bundle.files.begin()->first;
}

} // namespace

TEST_CASE("every program's zip of a pack gives the same files") {
    const Bundle pack = libzip_codec().unzip(sample_zip("good/python"));
    REQUIRE(pack.files.size() == 3);
    CHECK(pack.files.at("Зелёный остров.json").ends_with("]\n}\n"));

    int samples = 0;
    for (const auto& file :
         std::filesystem::directory_iterator{in_checkout("tests/data/zips/good")}) {
        const std::string name = to_utf8(file.path().stem());
        CAPTURE(name);
        const Bundle bundle = libzip_codec().unzip(contents_of(file.path()));
        Bundle without_folder;
        for (const auto& [path, bytes] : bundle.files) {
            without_folder.files[path.substr(name.ends_with("-folder") ? path.find('/') + 1 : 0)] =
                bytes;
        }
        CHECK(without_folder == pack);
        CHECK(bundle.has_guessed_names ==
              (name.starts_with("imitation-explorer") || name.starts_with("imitation-back")));
        CHECK(feed(Reader::zip, contents_of(file.path())));
        ++samples;
    }
    CHECK(samples >= 20);
}

TEST_CASE("a bad zip is refused with its cause") {
    const std::map<std::string, std::string> causes{{"absolute", "zip.leads_out"},
                                                    {"bzip2", "zip.unknown_method"},
                                                    {"cut-off", "zip.damaged"},
                                                    {"drive", "zip.leads_out"},
                                                    {"leads-out", "zip.leads_out"},
                                                    {"link", "zip.link"},
                                                    {"lying-size", "zip.damaged_file"},
                                                    {"not-a-zip", "zip.not_a_zip"},
                                                    {"overlapping", "zip.damaged"},
                                                    {"password", "zip.password"},
                                                    {"password-aes", "zip.password"},
                                                    {"same-path", "zip.same_path"},
                                                    {"too-large", "zip.too_large"},
                                                    {"too-many-files", "zip.too_many_files"},
                                                    {"wrong-checksum", "zip.damaged_file"}};
    for (const auto& cause : causes) {
        CAPTURE(cause.first);
        CHECK(refusal_to_unzip(sample_zip("bad/" + cause.first)) == cause.second);
    }
    CHECK(refusal_to_unzip("") == "zip.not_a_zip");
    CHECK(refusal_to_unzip(zip_of_names({std::string(1001, 'a')})) == "zip.long_name");
}

TEST_CASE("a zip that is cut off anywhere, or has a second directory, is damaged") {
    const std::string whole = sample_zip("good/info-zip");
    for (std::size_t size = 4; size < whole.size(); ++size) {
        CHECK(refusal_to_unzip(whole.substr(0, size)) == "zip.damaged");
    }
    CHECK(refusal_to_unzip(whole + whole.substr(whole.size() - 22)) == "zip.damaged");
}

TEST_CASE("a path that leads out is refused, however it is written") {
    for (const char* name : {"..", "../a", "a/../b", R"(a\..\..\b)", "a/.. /b", "../", "/a", "\\a",
                             R"(\\server\a)", "c:a", "./C:/a", "top/C:a", "__MACOSX/../../a"}) {
        CAPTURE(name);
        CHECK(refusal_to_unzip(zip_of_names({"pack.json", name})) == "zip.leads_out");
    }
    CHECK(bundle_path("./a\\.//..b/c..json") == "a/..b/c..json");
}

TEST_CASE("two files that would be one on some system are refused") {
    CHECK(refusal_to_unzip(zip_of_names({"a/b", "a\\b"})) == "zip.same_path");
    CHECK(refusal_to_unzip(zip_of_names({"Ёж", "ёж"})) == "zip.same_path");
    CHECK(refusal_to_unzip(zip_of_names({"й", "и\u0306"})) == "zip.same_path");
    CHECK(refusal_to_unzip(zip_of_names({"a", "a.json", "a/b"})) == "zip.same_path");
    CHECK(refusal_to_unzip(zip_of_names({"a/", "a/", "a.json", "a/b", "a/bc"})).empty());
}

TEST_CASE("system litter does not count as files, but a zip cannot have it without end") {
    std::vector<std::string> entries{"THUMBS.DB", "a/Desktop.ini", "a/Icon\r", "a/._b"};
    for (std::size_t number = 0; number < most_bundle_files; ++number) {
        entries.push_back(std::to_string(number));
        entries.push_back("__MACOSX/._" + std::to_string(number));
    }
    CHECK(libzip_codec().unzip(zip_of_names(entries)).files.size() == most_bundle_files);
    entries.resize(6000, ".DS_Store");
    CHECK(refusal_to_unzip(zip_of_names(entries)) == "zip.too_many_files");
}

TEST_CASE("a name from Windows is read as Russian or Western, and is always printable") {
    CHECK(unzipped_name("\x9F 2.json") == "Я 2.json");
    CHECK(unzipped_name("\xE1\xA0\xA4.json") == "сад.json"); // It is valid UTF-8 too.
    CHECK(unzipped_name("\x8A\xE3\xA1\xAE\xAAGT.json") == "КубокGT.json");
    CHECK(unzipped_name("Caf\x82.json") == "Café.json");
    CHECK(unzipped_name("Gr\x94\xE1"
                        "e.json") == "Größe.json");
    CHECK(unzipped_name("Café Ёж.json") == "Café Ёж.json");
    CHECK(unzipped_name("a\x1B[2J\n.json") == "a?[2J?.json");
    CHECK(decode_name({.bytes = "\xE1\xA0\xA4", .by_specification = "ßáñ"}).text == "\u1824");

    const Bundle misread = libzip_codec().unzip(sample_zip("bad/guessed-names"));
    CHECK(misread.has_guessed_names);
    CHECK_FALSE(misread.files.contains("Зелёный остров.json"));
}

TEST_CASE("a bundle is zipped with UTF-8 names and a fixed date, and comes back whole") {
    const Bundle bundle{{{"Ёж/пусто", ""},
                         {"Ёж/поле.json", std::string(100'000, 'X')},
                         {"old.zip", sample_zip("good/7-zip")}}};
    const std::string bytes = libzip_codec().zip(bundle);
    CHECK(libzip_codec().unzip(bytes) == bundle);
    CHECK(bytes == libzip_codec().zip(bundle));
    CHECK(bytes.size() < 3000);

    // The flags, Deflate, noon and 1 January 1988.
    CHECK(libzip_codec().zip({{{"ё", "text"}}}).substr(6, 8) ==
          two_zip_bytes(0x802) + two_zip_bytes(8) + two_zip_bytes(0x6000) + two_zip_bytes(0x1021));
    CHECK(libzip_codec().unzip(libzip_codec().zip({})) == Bundle{});
}

TEST_CASE("no zip is written that would be refused") {
    Bundle bundle{{{"a", std::string(most_bundle_bytes, '\0')}}};
    CHECK(refusal_to_zip(bundle).empty());
    bundle.files["b"] = "1";
    CHECK(refusal_to_zip(bundle) == "zip.too_large");
    CHECK(refusal_to_zip({{{"../a", ""}}}) == "zip.leads_out");
    CHECK(refusal_to_zip({{{"a", ""}, {"A", ""}}}) == "zip.same_path");
    CHECK(refusal_to_zip({{{"\xFF", ""}}}) == "zip.bad_name");
}

} // namespace rally86
