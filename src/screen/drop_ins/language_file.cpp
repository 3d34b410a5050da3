#include "screen/drop_ins/language_file.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"
#include "files/formats/unknown_keys.hpp"
#include "ui/blanks.hpp"
#include "ui/glyph.hpp"
#include "ui/plurals.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace rally86 {

namespace {

constexpr int language_format = 1;
constexpr std::string_view name_key = "language.name";

/// Two or three letters, and perhaps a region or a script after a hyphen.
bool is_code(std::string_view code) {
    const std::size_t letters = std::min(code.find('-'), code.size());
    return (letters == 2 || letters == 3) && code.size() <= 12 && !code.ends_with('-') &&
           code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") ==
               std::string_view::npos;
}

/// The blanks that a string uses, in order, such as "{0} {1}".
std::string blanks_in(const std::vector<StringPart>& parts) {
    std::set<int> numbers;
    for (const StringPart& part : parts) {
        if (part.blank) {
            numbers.insert(*part.blank);
        }
    }
    std::string list;
    for (const int number : numbers) {
        list += (list.empty() ? "{" : " {") + std::to_string(number) + '}';
    }
    return list;
}

/// The text made printable, with LF for every line break.
std::string tidied(std::string_view text) {
    std::string lines;
    for (const std::string_view line : split_lines(text)) {
        lines += printable(line) + '\n';
    }
    lines.pop_back();
    return lines;
}

/// Why a string cannot stand in for the English one, if it cannot.
std::optional<Message> fault_in_string(const std::string& key, const std::string& text,
                                       const PluralRule& plurals) {
    const std::string& original = english().strings().at(key);
    if (width_of(text) > longest_string) {
        return Message{"problem.string_too_long", key, longest_string};
    }
    if (text.find('\n') != std::string::npos && original.find('\n') == std::string::npos) {
        return Message{"problem.line_break", key};
    }
    const auto parts = parts_of(text);
    if (!parts) {
        return Message{"problem.stray_brace", key};
    }
    if (const std::string wanted = blanks_in(parts_of(original).value());
        blanks_in(*parts) != wanted) {
        return wanted.empty() ? Message{"problem.needless_blank", key}
                              : Message{"problem.wrong_blanks", key, wanted};
    }
    for (const StringPart& part : *parts) {
        if (!part.forms.empty() && count_of(part.forms) != plurals.forms) {
            return Message{"problem.plural_forms", key, plurals.forms, plurals.examples};
        }
    }
    for (const char32_t letter : decode(text)) {
        if (letter != U'\n' && !font_has(letter)) {
            return Message{"problem.cannot_draw", key, describe(letter)};
        }
    }
    return std::nullopt;
}

/// Screens have room for a little more than the built-in strings. The command line has no limit.
bool may_be_cut_off(const std::string& key, const std::string& text) {
    const int room =
        std::max(width_of(english().strings().at(key)), width_of(russian().strings().at(key)));
    return width_of(text) > room + room / 3 + 4 && key != name_key && !key.starts_with("usage.");
}

void warn_of_unknown_strings(const Json& document, Problems& problems) {
    std::vector<std::string_view> known{"format"};
    for (const auto& entry : english().strings()) {
        known.emplace_back(entry.first);
    }
    warn_of(keys_other_than(known, document), known, problems);
}

} // namespace

Language read_language(std::string_view file_stem, const Json& document, Problems& problems) {
    const std::string code = language_code(file_stem);
    if (!is_code(code) || file_stem.find('.') != std::string_view::npos) {
        throw Failure{"problem.not_a_language_code", shorten(file_stem, 30)};
    }
    const Fields fields{document, problems};
    fields.check_format(language_format);
    throw_first_error(problems);
    warn_of_unknown_strings(document, problems);

    const Language& fallback = code == russian().code() ? russian() : english();
    StringTable strings;
    Problems missing;
    for (const auto& entry : english().strings()) {
        const std::string& key = entry.first;
        const std::string typed = fields.text(key);
        if (trim(typed).empty()) {
            missing.push_back(warning(Message{"problem.missing_string", key}));
            continue;
        }
        const std::string text = tidied(typed);
        if (const auto fault = fault_in_string(key, text, plural_rule_of(code))) {
            problems.push_back({*fault});
            continue;
        }
        if (may_be_cut_off(key, text)) {
            problems.push_back(warning(Message{"problem.long_string", key}));
        }
        strings.emplace(key, text);
    }
    problems.insert(problems.end(), missing.begin(), missing.end());
    if (code != fallback.code()) {
        strings.emplace(name_key, code);
    }
    return {code, std::move(strings), &fallback};
}

bool is_untranslated(const Problem& problem) {
    return problem.code() == "missing_string" || problem.code() == "same_as_english";
}

} // namespace rally86
