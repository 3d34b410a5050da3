#pragma once

#include "games/editor/model/drafts.hpp"
#include "screen/widgets/list_screen.hpp"

#include <variant>

namespace rally86 {

/// The unsaved work that is waiting, and then every file of the tracks folders, broken or not.
class OpenScreen final : public ListScreen {
public:
    using Choice = std::variant<WaitingDraft, SharedEntry>;

    OpenScreen(Context& context, std::function<void(const Choice&)> chosen);

    void draw(Canvas& canvas) const override;

private:
    void draw_row(Canvas& canvas, int index, Rect row, Style style) const override;
    void choose() override;

    std::function<void(const Choice&)> chosen_;
    std::vector<Choice> choices_;
};

} // namespace rally86
