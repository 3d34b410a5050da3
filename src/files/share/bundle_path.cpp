#include "files/share/bundle_path.hpp"

#include "core/message.hpp"
#include "core/range.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace rally86 {

namespace {

/// Takes a part of a path in lower case.
bool leads_out_of_bundle(std::string_view part) {
    // Windows drops the dots and spaces at the end of a name, so ".. " is as bad as "..".
    const bool goes_up =
        part.starts_with("..") && part.find_first_not_of(". ") == std::string::npos;
    const bool is_drive = part.find(':') == 1 && Range{'a', 'z'}.contains(part.front());
    return goes_up || is_drive;
}

/// Takes a part of a path in lower case. Finder's "Icon\r" has been made printable.
bool is_system_litter(std::string_view part) {
    constexpr auto litter = std::to_array<std::string_view>(
        {"__MACOSX", ".DS_Store", "Icon?", "Thumbs.db", "Desktop.ini"});
    return part.starts_with("._") || std::ranges::any_of(litter, [part](std::string_view name) {
               return to_lower(name) == part;
           });
}

} // namespace

std::optional<std::string> bundle_path(std::string_view name) {
    std::string slashed = printable(name);
    std::ranges::replace(slashed, '\\', '/');

    std::string path;
    bool is_wanted = !slashed.ends_with('/');
    for (std::size_t start = 0; start < slashed.size();) {
        const std::size_t end = std::min(slashed.find('/', start), slashed.size());
        const std::string part = slashed.substr(start, end - start);
        const std::string lower = to_lower(part);
        if (end == 0 || leads_out_of_bundle(lower)) {
            throw Failure{"zip.leads_out", harmless(name)};
        }
        is_wanted = is_wanted && !is_system_litter(lower);
        if (!part.empty() && part != ".") {
            path += path.empty() ? part : '/' + part;
        }
        start = end + 1;
    }
    return is_wanted && !path.empty() ? std::optional{path} : std::nullopt;
}

void check_paths_differ(const std::vector<std::string>& paths) {
    // With a slash at its end, a path comes just before any that equals it or lies in it.
    std::multimap<std::string, std::string_view> sorted;
    for (const std::string& path : paths) {
        sorted.emplace(to_lower(path) + '/', path);
    }
    const auto clash = std::ranges::adjacent_find(sorted, [](const auto& one, const auto& next) {
        return next.first.starts_with(one.first);
    });
    if (clash != sorted.end()) {
        throw Failure{"zip.same_path", harmless(clash->second)};
    }
}

} // namespace rally86
