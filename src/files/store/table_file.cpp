#include "files/store/table_file.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

std::vector<StoredEntry> TableFile::entries_in(const Json& document, std::string_view prefix,
                                               Problems& problems) const {
    const Fields fields{document, problems};
    const Json* found = section.empty() ? &document : fields.find(section);
    if (found == nullptr) {
        return {};
    }
    std::vector<StoredEntry> entries;
    if (layout == TableLayout::single) {
        entries.push_back({section, found});
    } else if (layout == TableLayout::listed && found->is_array()) {
        for (const Json& entry : *found) {
            entries.push_back({section + ' ' + std::to_string(entries.size() + 1), &entry});
        }
    } else if (layout == TableLayout::named && found->is_object()) {
        const auto& all = found->get_ref<const Json::object_t&>();
        for (auto entry = all.lower_bound(std::string{prefix});
             entry != all.end() && entry->first.starts_with(prefix); ++entry) {
            entries.push_back({entry->first, &entry->second});
        }
    } else {
        fields.reject(section,
                      Message{layout == TableLayout::listed ? "wanted.list" : "wanted.object"});
    }
    return entries;
}

bool TableFile::read_entry(const std::string& name, Problems& problems,
                           const std::function<void(Problems&)>& read) const {
    Problems own;
    try {
        read(own);
    } catch (const Failure& failure) {
        own.push_back({failure.message()});
    } catch (const Json::exception&) {
        own.push_back({Message{"store.misshapen_entry"}});
    }
    if (own.empty()) {
        return true;
    }
    const Message& cause = own.front().message;
    problems.push_back({layout == TableLayout::single
                            ? cause
                            : Message{"place.file", printable(shorten(name, 40)), cause}});
    return false;
}

Json TableFile::empty_section() const {
    if (layout == TableLayout::single) {
        return nullptr;
    }
    return layout == TableLayout::listed ? Json::array() : Json::object();
}

void TableFile::add_entry(Json& entries, const std::string& name, Json entry) const {
    switch (layout) {
    case TableLayout::named: entries[name] = std::move(entry); break;
    case TableLayout::listed: entries.push_back(std::move(entry)); break;
    case TableLayout::single: entries = std::move(entry); break;
    }
}

void TableFile::replace_section(Json& document, Json entries) const {
    if (section.empty()) {
        document = std::move(entries);
    } else if (entries.is_null()) {
        document.erase(section);
    } else {
        document[section] = std::move(entries);
    }
}

} // namespace rally86
