#pragma once

#include "core/message.hpp"
#include "files/folders.hpp"
#include "files/json.hpp"

#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace rally86 {

/// The player's stored JSON files. It never throws: what goes wrong becomes a notice, a damaged
/// file is set aside, and a file from a newer version is left alone. Files of many entries go
/// through a `Table`.
class Store {
public:
    explicit Store(Folders folders) : folders_(std::move(folders)) {}

    const Folders& folders() const { return folders_; }

    /// Hands a file's object to `use`, unless there is none. If `use` throws anything but a
    /// `TooNew`, the file is damaged.
    void read(const Path& path, const std::function<void(const Json&)>& use);

    /// The same for a file with its own format numbers, such as a replay. `use` must check them.
    void read_other_format(const Path& path, const std::function<void(const Json&)>& use);

    /// As `read`, for a file that is read again and again, and whose format is `version` or older.
    /// It is parsed anew only when its bytes have changed.
    void read_cached(const Path& path, int version, const std::function<void(const Json&)>& use);

    /// Reads, changes and writes a file while other copies of the game wait. If `change` throws,
    /// the file is damaged and `change` starts again on an empty object. Says whether it was saved.
    bool update(const Path& path, const std::function<void(Json&)>& change, int version = 1);

    /// Adds a notice, unless it has been reported before.
    void report(const Message& notice);
    /// Backs up a file whose bad entries are about to be dropped. Returns whether it could.
    bool keep_copy(const Path& path);

    /// Writes a whole file, and says whether it was saved.
    bool write(const Path& path, std::string_view bytes);
    void remove(const Path& path);

    /// What has gone wrong since the last call.
    std::vector<Message> take_notices() { return std::exchange(notices_, {}); }

private:
    struct Parsed {
        std::string text;
        std::shared_ptr<const Json> document;
    };

    /// Hands a file's text to `use`, unless there is none, and deals with what that throws. Returns
    /// whether the file may be written.
    bool open(const Path& path, const std::function<void(std::string&)>& use);
    bool set_aside(const Path& path, const Message& cause);

    Folders folders_;
    std::vector<Message> notices_;
    std::vector<Message> reported_;
    std::map<Path, Parsed> cache_;
};

} // namespace rally86
