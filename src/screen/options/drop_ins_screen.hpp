#pragma once

#include "screen/widgets/list_screen.hpp"

namespace rally86 {

/// The user's languages and themes, each with what is wrong with it, and where they go.
class DropInsScreen final : public ListScreen {
public:
    explicit DropInsScreen(Context& context);

    void refresh() override { set_rows(count_of(files()), selected()); }
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"drop_ins"}; }

private:
    void draw_row(Canvas& canvas, int index, Rect row, Style style) const override;
    const std::vector<DropIn>& files() const { return context().drop_ins.files(); }
    void draw_card(Canvas& canvas, const DropIn& file) const;
};

} // namespace rally86
