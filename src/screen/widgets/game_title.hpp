#pragma once

#include "screen/widgets/menu.hpp"
#include "screen/widgets/new_record.hpp"

namespace rally86 {

/// A small game's own title screen: its name in large letters, a menu, and a table of records.
class GameTitle : public MenuScreen {
public:
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;

protected:
    /// `name` is the game's name in the catalog.
    GameTitle(Context& context, std::string_view name)
        : MenuScreen(context, {.seating = Seating::solo}), name_(name) {}

    /// The table to show, as the menu stands now.
    virtual RecordTable table() const = 0;
    /// Opens the game. The records are read again when it is over.
    void play(std::shared_ptr<Screen> game);

private:
    Rect menu_area() const final { return {4, 12, 34, 0}; }

    std::string name_;
    /// The id of the table that `records_` came from.
    std::string shown_;
    std::vector<Record> records_;
};

} // namespace rally86
