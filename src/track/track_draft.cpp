#include "track/track_draft.hpp"

namespace rally86 {

Size TrackDraft::size() const {
    Size size{0, count_of(rows)};
    for (const std::u32string& row : rows) {
        size.width = std::max(size.width, count_of(row));
    }
    return size;
}

const std::string& in_language(const std::string& text, const Translations& translations,
                               std::string_view code) {
    auto found = translations.find(code);
    if (found == translations.end()) {
        found = translations.find(code.substr(0, code.find('-')));
    }
    return found != translations.end() && !found->second.empty() ? found->second : text;
}

TrackDraft without_extras(TrackDraft draft) {
    draft.author_run.clear();
    draft.comments.clear();
    draft.unknown_keys.clear();
    for (Label& label : draft.labels) {
        label.unknown_keys.clear();
    }
    return draft;
}

} // namespace rally86
