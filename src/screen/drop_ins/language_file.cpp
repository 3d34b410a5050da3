#include "screen/drop_ins/language_file.hpp"

#include "core/assets.hpp"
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

/// The text made printable, with LF for every line break.
std::string tidied(std::string_view text) {
    std::string lines;
    for (const std::string_view line : split_lines(text)) {
        lines += printable(line) + '\n';
    }
    lines.pop_back();
    return lines;
}

/// By today's key: the key that a string had in a released version, and what the string has gained
/// at its end since then.
const Json& renamed_strings() {
    static const Json table = parse_object(asset("renamed_strings.json"));
    return table;
}

/// What a file has for a string, under its key or else under its old one. Empty if it has nothing.
std::string typed_string(const Fields& fields, const std::string& key) {
    std::string typed = fields.text(key);
    if (const auto renamed = renamed_strings().find(key);
        trim(typed).empty() && renamed != renamed_strings().end()) {
        typed = fields.text(renamed->at("was").get<std::string>());
        typed += trim(typed).empty() ? "" : renamed->value("gained", "");
    }
    return trim(typed).empty() ? "" : tidied(typed);
}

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

/// True for a string that has been copied and not translated. Some have no words to translate, as
/// the Russian shows.
bool is_still_english(const std::string& key, const std::string& text) {
    return text == english().strings().at(key) && text != russian().strings().at(key);
}

void warn_of_unknown_strings(const Json& document, Problems& problems) {
    std::vector<std::string_view> known{"format"};
    for (const auto& entry : english().strings()) {
        known.emplace_back(entry.first);
    }
    std::vector<std::string_view> accepted = known;
    for (const Json& renamed : renamed_strings()) {
        accepted.emplace_back(renamed.at("was").get_ref<const std::string&>());
    }
    warn_of(keys_other_than(accepted, document), known, problems);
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
    Problems untranslated;
    for (const auto& entry : english().strings()) {
        const std::string& key = entry.first;
        const std::string text = typed_string(fields, key);
        if (text.empty()) {
            untranslated.push_back(warning(Message{"problem.missing_string", key}));
            continue;
        }
        const auto fault = fault_in_string(key, text, plural_rule_of(code));
        if (without_region(code) != english().code() && is_still_english(key, text)) {
            untranslated.push_back(warning(Message{"problem.same_as_english", key}));
            // English plurals do not suit every language, and no other is called "English".
            if (fault || key == name_key) {
                continue;
            }
        } else if (fault) {
            problems.push_back({*fault});
            continue;
        } else if (may_be_cut_off(key, text)) {
            problems.push_back(warning(Message{"problem.long_string", key}));
        }
        strings.emplace(key, text);
    }
    problems.insert(problems.end(), untranslated.begin(), untranslated.end());
    if (code != fallback.code()) {
        strings.emplace(name_key, code);
    }
    return {code, std::move(strings), &fallback};
}

bool is_untranslated(const Problem& problem) {
    return problem.code() == "missing_string" || problem.code() == "same_as_english";
}

} // namespace rally86
