#include "screen/drop_ins/theme_file.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"
#include "files/formats/unknown_keys.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace rally86 {

namespace {

constexpr int theme_format = 1;

Theme theme_to_fall_back_on(const std::string& name) {
    const auto built_in = std::ranges::find(built_in_themes(), name, &Theme::name);
    return built_in != built_in_themes().end() ? *built_in
                                               : Theme{name, Look::plain, default_theme().palette};
}

} // namespace

Theme read_theme(std::string_view file_stem, const Json& document, Problems& problems) {
    const Fields fields{document, problems};
    fields.check_format(theme_format);
    throw_first_error(problems);
    static constexpr auto colour_keys = names_of<Colour>;
    std::vector<std::string_view> known{"format", "look"};
    known.insert(known.end(), colour_keys.begin(), colour_keys.end());
    warn_of(keys_other_than(known, document), known, problems);

    Theme theme = theme_to_fall_back_on(to_lower(printable(file_stem)));
    theme.look = fields.keyword("look", theme.look);
    Problems missing;
    for (const Colour colour : all_of<Colour>()) {
        const std::string_view key = name_of(colour);
        const Json* value = fields.find(key);
        if (value == nullptr) {
            missing.push_back(warning(Message{"problem.missing_colour", key}));
        } else if (const auto read =
                       value->is_string() ? rgba_from_hex(fields.text(key)) : std::nullopt) {
            theme.palette[colour] = *read;
        } else {
            fields.reject(key, Message{"wanted.colour"});
        }
    }
    std::ranges::move(check_contrast(theme), std::back_inserter(problems));
    problems.insert(problems.end(), missing.begin(), missing.end());
    return theme;
}

Problems check_contrast(const Theme& theme) {
    using enum Colour;
    Problems problems;
    for (const Colour ink :
         {text, dim, accent, good, danger, flag, first, second, third, fourth, obstacle}) {
        const auto contrast_on = [&](Colour paper) {
            return contrast(theme.palette[ink], theme.palette[paper]);
        };
        const Colour worst = std::ranges::min({background, panel, ground}, {}, contrast_on);
        if (contrast_on(worst) < readable_contrast) {
            const std::string figure =
                fmt::format("{:.1f}", std::floor(contrast_on(worst) * 10) / 10);
            problems.push_back(
                warning(Message{"problem.low_contrast", name_of(ink), name_of(worst), figure}));
        }
    }
    if (theme.look == Look::scenic && luminance(theme.palette[background]) > lightest_road) {
        problems.push_back(warning(Message{"problem.light_scenic"}));
    }
    return problems;
}

} // namespace rally86
