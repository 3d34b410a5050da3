#include "core/text.hpp"
#include "files/formats/track_file.hpp"
#include "files/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace rally86 {

namespace {

/// The first format that has all of a map's cells. The keys for its looks need no later format,
/// since an older version only warns of them.
int format_needed(const TrackDraft& draft) {
    int format = 1;
    for (const std::u32string& row : draft.rows) {
        for (const char32_t written : row) {
            if (const CellType* type = type_of(written)) {
                format = std::max(format, type->format);
            }
        }
    }
    return format;
}

/// The entries of a JSON object, in the order in which they are added.
class Entries {
public:
    /// `value` is JSON text. The first value for a key is the one that counts.
    void add(std::string_view key, const auto& value) {
        if (keys_.emplace(key).second) {
            lines_.push_back(fmt::format("{}: {}", in_quotes(key), value));
        }
    }

    void add_if(bool wanted, std::string_view key, const auto& value) {
        if (wanted) {
            add(key, value);
        }
    }

    void add_translations(std::string_view key, const Translations& translations) {
        for (const auto& [code, text] : translations) {
            add_if(!text.empty(), fmt::format("{}_{}", key, code), in_quotes(text));
        }
    }

    void add_unknown(const UnknownKeys& unknown) {
        for (const auto& [key, value] : unknown) {
            add(key, value);
        }
    }

    std::string joined(std::string_view separator) const {
        return fmt::format("{}", fmt::join(lines_, separator));
    }

private:
    std::set<std::string, std::less<>> keys_;
    std::vector<std::string> lines_;
};

std::string label_text(const Label& label) {
    Entries entries;
    entries.add("x", label.at.x);
    entries.add("y", label.at.y);
    entries.add("text", in_quotes(label.text));
    entries.add_translations("text", label.translations);
    entries.add_unknown(label.unknown_keys);
    return '{' + entries.joined(", ") + '}';
}

std::string colours_text(const Looks& looks) {
    Entries entries;
    for (const auto& [tint, colour] : looks.colours) {
        entries.add(tint, in_quotes(colour));
    }
    return '{' + entries.joined(", ") + '}';
}

std::string row_text(const std::u32string& row) {
    return in_quotes(encode(row));
}

std::string list_text(const auto& entries, auto entry_text, std::string_view indent) {
    std::string text;
    for (const auto& entry : entries) {
        text += fmt::format("{}\n{}    {}", text.empty() ? "" : ",", indent, entry_text(entry));
    }
    return fmt::format("[{}\n{}  ]", text, indent);
}

} // namespace

std::string track_text(const TrackDraft& draft, std::string_view indent) {
    const TrackDraft usual;
    const bool circuit = draft.is_circuit();
    const Looks& looks = draft.looks;
    Entries entries;
    entries.add("format", format_needed(draft));
    entries.add_if(!draft.name.empty(), "name", in_quotes(draft.name));
    entries.add_translations("name", draft.name_translations);
    entries.add_if(!draft.author.empty(), "author", in_quotes(draft.author));
    entries.add_if(!draft.description.empty(), "description", in_quotes(draft.description));
    entries.add_translations("description", draft.description_translations);
    entries.add("game", in_quotes(name_of(draft.game)));
    entries.add_if(circuit || draft.laps != usual.laps, "laps", draft.laps);
    entries.add_if(circuit || draft.direction != usual.direction, "direction",
                   in_quotes(name_of(draft.direction)));
    entries.add_if(!circuit || draft.flags != usual.flags, "flags", draft.flags);
    entries.add_if(!circuit || draft.obstacles != usual.obstacles, "obstacles", draft.obstacles);
    entries.add_if(!circuit || draft.obstacles_per_flag != usual.obstacles_per_flag,
                   "obstacles_per_flag", draft.obstacles_per_flag);
    if (looks.scenery) {
        entries.add("scenery", in_quotes(name_of(*looks.scenery)));
    }
    entries.add_if(!looks.colours.empty(), "colours", colours_text(looks));
    UnknownKeys unknown = draft.unknown_keys;
    if (!looks.decor.empty()) {
        unknown.erase("decor");
    }
    if (!draft.author_run.empty()) {
        unknown.erase("run");
    }
    entries.add_unknown(unknown);
    entries.add_if(!draft.labels.empty(), "labels", list_text(draft.labels, label_text, indent));
    entries.add("map", list_text(draft.rows, row_text, indent));
    entries.add_if(!looks.decor.empty(), "decor", list_text(looks.decor, row_text, indent));
    entries.add_if(!draft.author_run.empty(), "run", draft.author_run);

    const std::string new_line = fmt::format("\n{}  ", indent);
    std::string text = "{";
    for (const std::string& comment : draft.comments) {
        text += new_line + comment;
    }
    return fmt::format("{}{}{}\n{}}}", text, new_line, entries.joined(',' + new_line), indent);
}

} // namespace rally86
