#pragma once

#include "core/grid.hpp"

#include <map>
#include <string_view>

namespace rally86 {

/// A text file of small pictures, in which each pixel is a letter.
///
/// A band of the file is a line that names each picture in brackets, then their rows side by side,
/// and then an empty line. A line such as "L l = leaves" tells what some letters mean.
struct ArtSheet {
    /// The two sides of each line of the legend.
    std::map<std::string_view, std::string_view> legend;
    std::map<std::string_view, Grid<char>> pictures;
};

/// The result points into the text.
ArtSheet read_art_sheet(std::string_view text);

} // namespace rally86
