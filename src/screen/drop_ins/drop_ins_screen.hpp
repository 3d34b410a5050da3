#pragma once

#include "screen/widgets/list_cursor.hpp"

namespace rally86 {

/// The user's languages and themes, each with what is wrong with it, and where they go.
class DropInsScreen final : public Screen {
public:
    explicit DropInsScreen(Context& context);

    void refresh() override { cursor_.set(count_of(files()), cursor_.selected()); }
    Shortcuts shortcuts() override;
    void update(const Input& input) override { cursor_.point(input); }
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"drop_ins"}; }

private:
    const std::vector<DropIn>& files() const { return context().drop_ins.files(); }
    void draw_card(Canvas& canvas, const DropIn& file) const;

    ListCursor cursor_{{2, 3, 26, 18}};
};

} // namespace rally86
