#include "ui/art_sheet.hpp"

#include "core/range.hpp"
#include "core/text.hpp"

#include <span>

namespace rally86 {

namespace {

/// Reads the picture that begins at a column of a band's rows.
Grid<char> picture_in_band(std::span<const std::string_view> rows, std::size_t left) {
    std::vector<std::string_view> own_rows;
    for (const std::string_view row : rows) {
        if (left < row.size() && row[left] != ' ') {
            own_rows.push_back(row.substr(left, row.find(' ', left) - left));
        }
    }
    Grid<char> letters{{count_of(own_rows.front()), count_of(own_rows)}};
    for (const Point pixel : letters.area()) {
        letters[pixel] = cell_in(own_rows, pixel, ' ');
    }
    return letters;
}

} // namespace

ArtSheet read_art_sheet(std::string_view text) {
    constexpr std::string_view equals = " = ";
    ArtSheet sheet;
    const std::vector<std::string_view> lines = split_lines(text);
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (const auto middle = line->find(equals); middle != std::string_view::npos) {
            sheet.legend[line->substr(0, middle)] = line->substr(middle + equals.size());
        }
        for (auto left = line->find('['); left != std::string_view::npos;
             left = line->find('[', left + 1)) {
            const std::string_view name = line->substr(left + 1, line->find(']', left) - left - 1);
            sheet.pictures[name] =
                picture_in_band({line + 1, std::find(line, lines.end(), "")}, left);
        }
    }
    return sheet;
}

} // namespace rally86
