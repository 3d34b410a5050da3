#pragma once

#include "files/disk.hpp"
#include "files/json.hpp"
#include "track/problem.hpp"

#include <functional>

namespace rally86 {

/// How a table's entries lie in its section of a file.
enum class TableLayout : std::uint8_t {
    /// The section is an object, with a name for each entry.
    named,
    /// The section is a list.
    listed,
    /// The section is itself the only entry.
    single
};

/// An entry of a parsed file, which must outlive it. In a list, it is named by its number.
struct StoredEntry {
    std::string name;
    const Json* json = nullptr;
};

/// Where a `Table` is stored, and the work on its JSON that does not depend on its types.
struct TableFile {
    Path path;
    /// The key of the file that holds the entries. If it is empty, the whole file does.
    std::string section = {};
    TableLayout layout = TableLayout::named;
    /// The file's format number.
    int version = 1;
    /// The string that reports a bad entry. Its blanks are the file's name and the cause.
    std::string_view notice = "store.entry_left_out";

    /// A section of the wrong kind has no entries, and adds a problem.
    std::vector<StoredEntry> entries_in(const Json& document, std::string_view prefix,
                                        Problems& problems) const;
    /// Runs `read`, and adds its first problem, or what it throws, under the entry's name. Returns
    /// true if there was none.
    bool read_entry(const std::string& name, Problems& problems,
                    const std::function<void(Problems&)>& read) const;

    Json empty_section() const;
    void add_entry(Json& entries, const std::string& name, Json entry) const;
    void replace_section(Json& document, Json entries) const;
};

} // namespace rally86
