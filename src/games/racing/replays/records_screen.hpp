#pragma once

#include "games/racing/storage/race_records.hpp"
#include "screen/widgets/list_screen.hpp"

namespace rally86 {

/// The best times for each map, speed and goal that has been raced.
class RecordsScreen final : public ListScreen {
public:
    explicit RecordsScreen(Context& context);

    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"records"}; }

private:
    void draw_row(Canvas& canvas, int index, Rect row, Style style) const override;
    struct Table {
        RecordKey key;
        std::string title;
        /// The map's cells have changed since these times were set.
        bool is_earlier_layout = false;
        std::vector<Record> records;
    };

    std::vector<Table> tables_;
};

} // namespace rally86
