#pragma once

#include "games/racing/archive.hpp"
#include "screen/list_cursor.hpp"

#include <map>

namespace rally86 {

/// The recent and the kept replays, to watch, keep or delete.
class ReplayList final : public Screen {
public:
    explicit ReplayList(Context& context);

    Shortcuts shortcuts() override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"replay"}; }

private:
    /// The columns of a row. A file that cannot be read has only the first.
    using Summary = std::array<std::string, 5>;

    void list();
    const Summary& summary(const Path& path) const;
    /// Hands the selected replay to `use`, or says why it cannot be read.
    void with_selected(const std::function<void(Replay)>& use);
    void watch();

    std::vector<StoredReplay> replays_;
    /// Files are read as they come into view.
    mutable std::map<Path, Summary> summaries_;
    ListCursor cursor_{{2, 3, 74, 21}};
};

} // namespace rally86
