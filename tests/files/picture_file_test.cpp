#include "core/text.hpp"
#include "files/import/import.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

using namespace std::string_literals;

std::string two_bytes(std::size_t number) {
    return {static_cast<char>(number / 256), static_cast<char>(number % 256)};
}

std::string jpeg_segment(char marker, const std::string& data) {
    return "\xFF"s + marker + two_bytes(data.size() + 2) + data;
}

/// A JPEG with no pixels, whose frame comes after some other segments.
std::string jpeg_of_size(std::size_t width, std::size_t height, const std::string& segments = "") {
    return "\xFF\xD8" + segments +
           jpeg_segment('\xC0', '\x08' + two_bytes(height) + two_bytes(width)) + "\xFF\xD9";
}

/// Exif data in both orders of bytes. The orientation is the second of two entries.
std::array<std::string, 2> exif_segments(char orientation) {
    const std::string other_entry(12, '\1');
    return {jpeg_segment('\xE1', "Exif\0\0MM\0*\0\0\0\x08\0\2"s + other_entry +
                                     "\1\x12\0\3\0\0\0\1\0"s + orientation + "\0\0"s),
            jpeg_segment('\xE1', "Exif\0\0II*\0\x08\0\0\0\2\0"s + other_entry +
                                     "\x12\1\3\0\1\0\0\0"s + orientation + "\0\0\0"s)};
}

/// Why a file is refused. It must not get as far as the decoder.
std::string refusal_of_file(const std::string& bytes) {
    const auto never = [](std::string_view /*bytes*/) -> Grid<Rgba> {
        throw std::logic_error{"decoded"};
    };
    const Sandbox home;
    return codes_of(import_file(home.write("map.png", bytes), never).problems);
}

const std::vector<std::string>& other_pictures() {
    static const std::vector<std::string> files{
        "GIF89a\1\0\1\0"s,
        "RIFF\x24\0\0\0WEBPVP8 "s,
        "BM\x3A\0\0\0"s,
        "\0\0\0\x1C"s + "ftypavif",
        "\0\0\0\x18"s + "ftypheic",
        "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n",
        R"(<svg xmlns="http://www.w3.org/2000/svg"><path d="M 1 1 L 9 1 L 9 9 Z"/></svg>)",
        "\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n<!-- A circuit -->\r\n<svg>\r\n</svg>\r\n"};
    return files;
}

} // namespace

TEST_CASE("a PNG that is too large or damaged is refused before it is decoded") {
    const std::string header = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s;
    CHECK(refusal_of_file(header + "\0\0\x17\x71\0\0\0\1"s) == "picture_too_large");
    CHECK(refusal_of_file(header + "\0\0\0\1\xFF\xFF\xFF\xFF"s) == "picture_too_large");
    CHECK(refusal_of_file(header) == "damaged_picture");
}

TEST_CASE("a JPEG that is too large or cut short is refused before it is decoded") {
    CHECK(refusal_of_file(jpeg_of_size(6001, 1)) == "picture_too_large");
    CHECK(refusal_of_file(jpeg_of_size(1, 65535)) == "picture_too_large");

    const std::string thumbnail = jpeg_segment('\xE1', jpeg_of_size(16, 16));
    CHECK(refusal_of_file(jpeg_of_size(7000, 9, thumbnail)) == "picture_too_large");
    CHECK(refusal_of_file(jpeg_of_size(7000, 9, thumbnail + "pad\xFF\xFF")) == "picture_too_large");

    const std::string whole = jpeg_of_size(6000, 6000, exif_segments(6).front() + thumbnail);
    CHECK_THROWS_WITH(refusal_of_file(whole), "decoded");
    for (std::size_t size = 3; size < whole.size(); ++size) {
        CHECK(refusal_of_file(whole.substr(0, size)) == "damaged_picture");
    }
}

TEST_CASE("a JPEG is turned as its Exif data says") {
    const auto decode = [](std::string_view /*bytes*/) {
        Grid<Rgba> pixels{{6, 5}, Rgba{0, 0, 0}};
        for (const Point at : pixels.area().inset(1, 1)) {
            pixels[at] = at == Point{1, 1} ? Rgba{0, 0, 0} : Rgba{255, 255, 255};
        }
        return pixels;
    };
    // The rows within the border, for the orientations from 0, which is none, to 8.
    constexpr auto insides = names("X...|....|....|", "X...|....|....|", "...X|....|....|",
                                   "....|....|...X|", "....|....|X...|", "X..|...|...|...|",
                                   "..X|...|...|...|", "...|...|...|..X|", "...|...|...|X..|");
    for (int orientation = 0; orientation < count_of(insides); ++orientation) {
        for (const std::string& exif : exif_segments(static_cast<char>(orientation))) {
            const TrackDraft draft =
                sure(import_picture_file(jpeg_of_size(6, 5, exif), decode).draft);
            std::string inside;
            for (const std::u32string& row :
                 std::span{draft.rows}.subspan(1, draft.rows.size() - 2)) {
                inside += encode(row.substr(1, row.size() - 2)) + '|';
            }
            std::ranges::replace(inside, ' ', '.');
            CHECK(inside == item(insides, orientation));
        }
    }
}

TEST_CASE("a picture in another format is named as one, and is not taken for a text") {
    for (const std::string& bytes : other_pictures()) {
        CHECK(refusal_of_file(bytes) == "not_png");
    }
    for (const std::string_view title : {"BMX park", "<--- this way", "MMXXVI"}) {
        CHECK(refusal_of_file(std::string{title} + '\n' + std::string{oval}).empty());
    }
}

TEST_CASE("a picture that is given in place of a track is sent to the import") {
    for (const std::string& bytes : other_pictures()) {
        CHECK(codes_of(parse_track(bytes).problems) == "import_first");
    }
    for (const std::string name : {"ring.png", "circuit.jpg"}) {
        const Path file = in_checkout("tests/data/samples/" + name);
        CHECK(codes_of(load_track(file).problems) == "import_first");
    }
}

} // namespace rally86
