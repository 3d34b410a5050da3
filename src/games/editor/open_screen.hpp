#pragma once

#include "games/editor/drafts.hpp"
#include "screen/widgets/list_cursor.hpp"

#include <variant>

namespace rally86 {

/// The unsaved work that is waiting, and then every file of the tracks folders, broken or not.
class OpenScreen final : public Screen {
public:
    using Choice = std::variant<WaitingDraft, SharedEntry>;

    OpenScreen(Context& context, std::function<void(const Choice&)> chosen);

    Shortcuts shortcuts() override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void choose();

    std::function<void(const Choice&)> chosen_;
    std::vector<Choice> choices_;
    ListCursor cursor_{{2, 3, 32, 23}};
};

} // namespace rally86
