#pragma once

#include "games/racing/replays/race_records.hpp"
#include "screen/widgets/list_cursor.hpp"

namespace rally86 {

/// The best times for each map, speed and goal that has been raced.
class RecordsScreen final : public Screen {
public:
    explicit RecordsScreen(Context& context);

    Shortcuts shortcuts() override;
    void update(const Input& input) override { cursor_.point(input); }
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"records"}; }

private:
    struct Table {
        RecordKey key;
        std::string title;
        /// The map's cells have changed since these times were set.
        bool is_earlier_layout = false;
        std::vector<Record> records;
    };

    std::vector<Table> tables_;
    ListCursor cursor_{{2, 4, 42, 22}};
};

} // namespace rally86
