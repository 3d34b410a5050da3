#include "audio/tune_sheet.hpp"

#include "core/assets.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <charconv>
#include <stdexcept>
#include <string>

namespace rally86 {

namespace {

using TuneWords = std::vector<std::string_view>;

TuneWords tune_words(std::string_view line) {
    constexpr std::string_view blanks = " \t";
    TuneWords words;
    for (std::size_t start = line.find_first_not_of(blanks); start != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(blanks, start);
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(blanks, end);
    }
    return words;
}

/// The pitch of a note such as C4, F#5 or Bb2.
std::optional<int> pitch_of_note(std::string_view note) {
    // Each letter stands at its number of semitones above C.
    constexpr std::string_view scale = "C D EF G A B";
    const std::size_t letter = scale.find(note.front());
    const int octave = note.back() - '0';
    if (letter == std::string_view::npos || !Range{0, 9}.contains(octave)) {
        return std::nullopt;
    }
    const int natural = 12 * (octave + 1) + static_cast<int>(letter);
    const std::string_view accidental = note.substr(1, note.size() - 2);
    if (accidental.empty()) {
        return natural;
    }
    if (accidental == "#" || accidental == "b") {
        return accidental == "#" ? natural + 1 : natural - 1;
    }
    return std::nullopt;
}

class TuneParser {
public:
    explicit TuneParser(std::string_view file_name) : file_name_(file_name) {}

    TuneSheet parse(std::string_view text);

private:
    struct NamedPattern {
        std::string_view name;
        std::vector<TuneRow> rows = {};
    };

    void read_setting(const TuneWords& words);
    void start_pattern(const TuneWords& words);
    TuneRow row_from(const TuneWords& words) const;
    TuneStep step_from(std::string_view word) const;
    int number_from(std::string_view word, Range range) const;
    template <typename Enum>
    Enum choice_from(std::string_view word) const;
    std::string_view value_of(const TuneWords& words) const;
    const NamedPattern* find_pattern(std::string_view name) const;
    void require_settings() const;
    void lay_out_patterns();
    [[noreturn]] void fail(const std::string& reason) const;

    std::string_view file_name_;
    int line_ = 0;
    TuneSheet sheet_;
    TuneWords settings_seen_;
    TuneWords order_;
    int order_line_ = 0;
    std::vector<NamedPattern> patterns_;
};

TuneSheet TuneParser::parse(std::string_view text) {
    for (const std::string_view line : split_lines(text)) {
        ++line_;
        const TuneWords words = tune_words(line);
        if (words.empty() || words.front().starts_with('#')) {
            continue;
        }
        if (words.front() == "pattern") {
            start_pattern(words);
        } else if (patterns_.empty()) {
            read_setting(words);
        } else {
            patterns_.back().rows.push_back(row_from(words));
        }
    }
    require_settings();
    lay_out_patterns();
    return sheet_;
}

void TuneParser::read_setting(const TuneWords& words) {
    constexpr Range tempos{30, 300};
    constexpr Range rows_per_beat{1, 8};
    const std::string_view name = words.front();
    if (contains(settings_seen_, name)) {
        fail(fmt::format("'{}' is set twice", name));
    }
    settings_seen_.push_back(name);

    if (name == "tempo") {
        sheet_.beats_per_minute = number_from(value_of(words), tempos);
    } else if (name == "rows") {
        sheet_.rows_per_beat = number_from(value_of(words), rows_per_beat);
    } else if (const auto part = from_name<TunePart>(name)) {
        sheet_.instruments[*part] = choice_from<Instrument>(value_of(words));
    } else if (name == "order") {
        order_.assign(words.begin() + 1, words.end());
        order_line_ = line_;
    } else {
        fail(fmt::format("'{}' is not a setting, and no pattern has begun", name));
    }
}

void TuneParser::start_pattern(const TuneWords& words) {
    require_settings();
    const std::string_view name = value_of(words);
    if (find_pattern(name) != nullptr) {
        fail(fmt::format("there is already a pattern '{}'", name));
    }
    patterns_.push_back({name});
}

TuneRow TuneParser::row_from(const TuneWords& words) const {
    if (words.size() != names_of<TunePart>.size() + 1) {
        fail("a row needs four columns: melody, harmony, bass and drums");
    }
    TuneRow row;
    for (const TunePart part : all_of<TunePart>()) {
        row.steps[part] = step_from(words[static_cast<std::size_t>(part)]);
    }
    if (words.back() != ".") {
        row.drum = choice_from<Drum>(words.back());
    }
    return row;
}

TuneStep TuneParser::step_from(std::string_view word) const {
    if (word == ".") {
        return {NoteAction::stop};
    }
    if (word == "|") {
        return {NoteAction::hold};
    }
    const std::optional<int> pitch = pitch_of_note(word);
    if (!pitch) {
        fail(fmt::format("'{}' is not a note such as C4, F#5 or Bb2, nor '|' or '.'", word));
    }
    if (!note_pitches.contains(*pitch)) {
        fail(fmt::format("'{}' is not between C1 and B6", word));
    }
    return {NoteAction::start, *pitch};
}

int TuneParser::number_from(std::string_view word, Range range) const {
    int number = 0;
    const char* end = std::from_chars(word.data(), word.data() + word.size(), number).ptr;
    if (end != word.data() + word.size() || !range.contains(number)) {
        fail(fmt::format("'{}' is not a number from {} to {}", word, range.least, range.most));
    }
    return number;
}

template <typename Enum>
Enum TuneParser::choice_from(std::string_view word) const {
    const std::optional<Enum> choice = from_name<Enum>(word);
    if (!choice) {
        std::string reason = fmt::format("'{}' is not one of:", word);
        for (const std::string_view name : names_of<Enum>) {
            reason.append(" ").append(name);
        }
        fail(reason);
    }
    return *choice;
}

std::string_view TuneParser::value_of(const TuneWords& words) const {
    if (words.size() != 2) {
        fail(fmt::format("'{}' needs one word after it", words.front()));
    }
    return words.back();
}

const TuneParser::NamedPattern* TuneParser::find_pattern(std::string_view name) const {
    for (const NamedPattern& pattern : patterns_) {
        if (pattern.name == name) {
            return &pattern;
        }
    }
    return nullptr;
}

void TuneParser::require_settings() const {
    for (const std::string_view name :
         names("tempo", "rows", "melody", "harmony", "bass", "order")) {
        if (!contains(settings_seen_, name)) {
            fail(fmt::format("'{}' must be set before the first pattern", name));
        }
    }
}

void TuneParser::lay_out_patterns() {
    line_ = order_line_;
    if (order_.empty()) {
        fail("the order names no pattern");
    }
    for (const std::string_view name : order_) {
        const NamedPattern* pattern = find_pattern(name);
        if (pattern == nullptr || pattern->rows.empty()) {
            fail(fmt::format("the pattern '{}' is missing or empty", name));
        }
        sheet_.rows.insert(sheet_.rows.end(), pattern->rows.begin(), pattern->rows.end());
    }
}

void TuneParser::fail(const std::string& reason) const {
    throw std::invalid_argument{fmt::format("{}:{}: {}", file_name_, line_, reason)};
}

} // namespace

TuneSheet parse_tune(std::string_view file_name, std::string_view text) {
    return TuneParser{file_name}.parse(text);
}

const TuneSheet& sheet_of(Tune tune) {
    static const auto sheets = [] {
        EnumMap<Tune, TuneSheet> all;
        for (const Tune each : all_of<Tune>()) {
            const std::string file_name = fmt::format("tunes/{}.txt", name_of(each));
            all[each] = parse_tune(file_name, asset(file_name));
        }
        return all;
    }();
    return sheets[tune];
}

} // namespace rally86
