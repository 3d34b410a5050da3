#include "files/share/pasted_paths.hpp"

#include "core/range.hpp"
#include "core/text.hpp"

#include <charconv>

namespace rally86 {

namespace {

std::string percent_decoded(std::string_view text) {
    constexpr int hexadecimal = 16;
    std::string bytes;
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool is_escape =
            text.size() >= 3 && text.front() == '%' &&
            std::from_chars(text.data() + 1, text.data() + 3, byte, hexadecimal).ptr ==
                text.data() + 3;
        bytes += is_escape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(is_escape ? 3 : 1);
    }
    return bytes;
}

/// The paths that a line may stand for, the likeliest first.
std::vector<std::string> spellings_of(std::string_view line) {
    constexpr std::string_view scheme = "file://";
    if (line.size() > 2 && contains(std::string_view{"\"'"}, line.front()) &&
        line.back() == line.front()) {
        line = line.substr(1, line.size() - 2);
    }
    if (line.starts_with(scheme) && line.find('/', scheme.size()) != std::string_view::npos) {
        const std::string path = percent_decoded(line.substr(line.find('/', scheme.size())));
        // A path on Windows has a slash before its drive here.
        return {path.size() > 2 && path[2] == ':' ? path.substr(1) : path};
    }
    std::string unescaped{line};
    std::erase(unescaped, '\\');
    return {std::string{line}, unescaped};
}

} // namespace

std::vector<Path> pasted_paths(std::string_view text) {
    constexpr std::size_t most_lines = 100;
    const std::vector<std::string_view> lines = split_lines(text);
    std::vector<Path> paths;
    for (std::size_t index = 0; index < std::min(lines.size(), most_lines); ++index) {
        for (const std::string& spelling : spellings_of(trim(lines[index]))) {
            // A line of other text may well be "/" or ".", or the name of a device.
            const Path path = is_utf8(spelling) ? to_path(spelling) : Path{};
            if (std::error_code error;
                path.is_absolute() && path.has_relative_path() &&
                (std::filesystem::is_regular_file(path, error) || is_folder(path))) {
                paths.push_back(path);
                break;
            }
        }
    }
    return paths;
}

} // namespace rally86
