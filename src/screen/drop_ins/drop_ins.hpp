#pragma once

#include "files/folders.hpp"
#include "track/problem.hpp"
#include "ui/language.hpp"
#include "ui/theme.hpp"

#include <variant>

namespace rally86 {

enum class DropInKind : std::uint8_t { language, theme };

/// The result of reading a language's or a theme's file.
struct DropIn {
    Path path;
    /// Nothing if the file cannot be used at all.
    std::variant<std::monostate, Language, Theme> content = {};
    Problems problems = {};
    /// The file is new or has changed since the folders were last read.
    bool is_new = true;

    bool usable() const { return !std::holds_alternative<std::monostate>(content); }
};

/// A language or a theme is known by its keys, wherever it lies, or else by its folder.
std::optional<DropInKind> drop_in_kind(const Path& path);
DropIn load_drop_in(const Path& path, DropInKind kind);

/// The languages and themes: those that are built in, and those of the data folder, which add to
/// them or replace them.
class DropIns {
public:
    /// The most languages that are read, and the most themes.
    static constexpr int most_files = 100;

    /// Reads the folders again if a file has come, gone or changed, and returns whether one has.
    bool refresh(const Folders& folders);

    const std::vector<Language>& languages() const { return languages_; }
    const std::vector<Theme>& themes() const { return themes_; }
    const std::vector<DropIn>& files() const { return files_; }

    std::vector<std::string> language_codes() const;
    std::vector<std::string> theme_names() const;
    std::optional<Language> language_named(std::string_view code) const;
    std::optional<Theme> theme_named(std::string_view name) const;

private:
    void add(const Path& path, DropInKind kind, int number);

    std::vector<Language> languages_ = built_in_languages();
    std::vector<Theme> themes_ = built_in_themes();
    std::vector<DropIn> files_;
    std::map<Path, FileStamp> stamps_;
};

} // namespace rally86
