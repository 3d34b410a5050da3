#include "screen/drop_ins/drop_ins.hpp"

#include "core/text.hpp"
#include "files/library/track_finder.hpp"
#include "screen/drop_ins/language_file.hpp"
#include "screen/drop_ins/theme_file.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr std::size_t drop_in_limit = mebibyte;

/// Adds to a list, in place of the one of the same name if there is one.
template <typename T>
void add_or_replace(std::vector<T>& list, const T& added, const auto& name) {
    const auto same = std::ranges::find(list, std::invoke(name, added), name);
    if (same != list.end()) {
        *same = added;
    } else {
        list.push_back(added);
    }
}

} // namespace

std::optional<DropInKind> drop_in_kind(const Path& path) {
    Json document;
    if (std::error_code error;
        std::filesystem::is_regular_file(path, error)) { // A pipe can be read only once.
        try {
            document = parse_object(read_file(path, drop_in_limit));
        } catch (const Failure&) {
            return std::nullopt; // The fault is the same, whatever the file is.
        }
    }
    if (!document.is_object() || document.contains("map") || document.contains("pads") ||
        document.contains("races")) {
        return std::nullopt;
    }
    const Path folder = folder_of(path).filename();
    bool has_string = folder == Folders{}.languages();
    bool has_colour = folder == Folders{}.themes();
    for (const auto& entry : document.items()) {
        has_string = has_string || english().strings().contains(entry.key());
        has_colour = has_colour || from_name<Colour>(entry.key());
    }
    if (has_string) {
        return DropInKind::language;
    }
    return has_colour ? std::optional{DropInKind::theme} : std::nullopt;
}

DropIn load_drop_in(const Path& path, DropInKind kind) {
    if (const auto fault = fault_of_find(path)) {
        return {path, {}, {*fault}};
    }
    DropIn file{path};
    try {
        const Json document = parse_object(read_file(path, drop_in_limit));
        const std::string stem = to_utf8(path.stem());
        if (kind == DropInKind::language) {
            file.content = read_language(stem, document, file.problems);
        } else {
            file.content = read_theme(stem, document, file.problems);
        }
    } catch (const Failure& failure) {
        file.problems = {{failure.message()}};
    }
    return file;
}

bool DropIns::refresh(const Folders& folders) {
    const std::array found{std::pair{DropInKind::language, track_files_in(folders.languages())},
                           std::pair{DropInKind::theme, track_files_in(folders.themes())}};
    std::map<Path, FileStamp> stamps;
    for (const auto& [kind, paths] : found) {
        for (const Path& path : paths) {
            stamps[path] = stamp_of(path);
        }
    }
    if (stamps == stamps_) {
        return false;
    }
    const auto before = std::exchange(*this, {}).stamps_;
    stamps_ = std::move(stamps);
    for (const auto& [kind, paths] : found) {
        for (int index = 0; index < count_of(paths); ++index) {
            const Path& path = item(paths, index);
            add(path, kind, index + 1);
            files_.back().is_new = !before.contains(path) || before.at(path) != stamps_.at(path);
        }
    }
    return true;
}

void DropIns::add(const Path& path, DropInKind kind, int number) {
    files_.push_back(number <= most_files
                         ? load_drop_in(path, kind)
                         : DropIn{path, {}, {{Message{"problem.too_many_files", most_files}}}});
    if (const auto* language = std::get_if<Language>(&files_.back().content)) {
        add_or_replace(languages_, *language, &Language::code);
    } else if (const auto* theme = std::get_if<Theme>(&files_.back().content)) {
        add_or_replace(themes_, *theme, &Theme::name);
    }
}

std::vector<std::string> DropIns::language_codes() const {
    std::vector<std::string> codes(languages_.size());
    std::ranges::transform(languages_, codes.begin(), &Language::code);
    return codes;
}

std::vector<std::string> DropIns::theme_names() const {
    std::vector<std::string> names(themes_.size());
    std::ranges::transform(themes_, names.begin(), &Theme::name);
    return names;
}

std::optional<Language> DropIns::language_named(std::string_view code) const {
    const auto found = std::ranges::find(languages_, language_code(code), &Language::code);
    return found != languages_.end() ? std::optional{*found} : std::nullopt;
}

std::optional<Theme> DropIns::theme_named(std::string_view name) const {
    const auto found = std::ranges::find(themes_, to_lower(printable(trim(name))), &Theme::name);
    return found != themes_.end() ? std::optional{*found} : std::nullopt;
}

} // namespace rally86
